use std::fmt;

/// The result of anything in follet that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, where, and what to do about it.
///
/// It prints as a plain sentence, also when `main` returns it.
#[derive(Clone, PartialEq, Eq)]
pub struct Error(String);

impl Error {
    /// An error with this message.
    pub fn new(message: impl fmt::Display) -> Self {
        Self(message.to_string())
    }

    /// The same error, led by the file or place that it is about.
    pub fn at(self, place: impl fmt::Display) -> Self {
        Self(format!("{place}: {}", self.0))
    }

    /// The same error, led by the line of `text` that holds the byte at `offset`. If the line has
    /// a slip that is hard to see, such as a curly quote or a decimal comma, it names that too.
    pub fn at_line(self, text: &str, offset: usize) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let line_start = before.rfind('\n').map_or(0, |index| index + 1);
        let line = text[line_start..].lines().next().unwrap_or_default();
        let number = 1 + before.matches('\n').count();
        self.noting_slips_in(line).at(format_args!("line {number}"))
    }

    pub(crate) fn noting_slips_in(self, line: &str) -> Self {
        match slip_in(line) {
            Some(slip) => Self(format!("{} ({slip})", self.0)),
            None => self,
        }
    }

    /// An error for a misspelt `name`, which offers the nearest of the `known` names.
    pub fn unknown<'a>(kind: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        // A stray binary file must not flood the terminal.
        let name: String = name.chars().take(80).collect();
        let typed = name.to_lowercase();
        let likeness = |other: &str| {
            let other = other.to_lowercase();
            let spelling = strsim::normalized_damerau_levenshtein(&typed, &other);
            let is_short_for =
                other.ends_with(&typed) || (typed.len() > 2 && other.starts_with(&typed));
            // Names that it is short for tie, so that "Up" means the first: "ArrowUp", not "PadUp".
            if is_short_for { spelling.max(0.8) } else { spelling }
        };
        let nearest = known
            .into_iter()
            .map(|other| (likeness(other), other))
            .filter(|(likeness, _)| *likeness >= 0.6)
            .min_by(|a, b| b.0.total_cmp(&a.0));
        Self(match nearest {
            Some((_, other)) => format!("there is no {kind} {name:?}; did you mean {other:?}?"),
            None => format!("there is no {kind} {name:?}"),
        })
    }
}

/// What a word processor, Windows or another language's habits did to a typed line, and the cure.
fn slip_in(line: &str) -> Option<&'static str> {
    let line = line.split(" #").next().unwrap_or_default();
    // Every second piece is in quotes, where any character may stand.
    let bare: String = line.split('"').step_by(2).collect();
    let is_decimal_comma =
        |three: &[u8]| three[0].is_ascii_digit() && three[1] == b',' && three[2].is_ascii_digit();
    let is_tight_pair = bare.contains('[') && bare.matches(',').count() == 1;
    if line.contains([char::REPLACEMENT_CHARACTER, '\0']) {
        Some("the file is not UTF-8; save it with that encoding")
    } else if bare.contains(['“', '”', '„', '‘', '’', '«', '»']) {
        Some("these are curly quotes; type straight ones: \"")
    } else if bare.contains(['\u{a0}', '\u{202f}']) {
        Some("this line has a no-break space; type a plain space in its place")
    } else if line.split('"').skip(1).step_by(2).any(|quoted| quoted.contains('\\')) {
        Some("a backslash in quotes starts an escape; write a path with / in its place")
    } else if bare.as_bytes().windows(3).any(is_decimal_comma) && !is_tight_pair {
        Some("if that is a decimal comma, write a point in its place, as in 0.5")
    } else {
        None
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

// `main` prints its error with `Debug`.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // A page has no standard error. It shows this if `main` ends with no window open.
        #[cfg(target_arch = "wasm32")]
        crate::files::page::note_error(&self.0);
        #[cfg(follet_ship)]
        crate::files::shipped::add_last_words(&self.0);
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
