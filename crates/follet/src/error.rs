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

    /// An error for a misspelt `name`, which offers the nearest of the `known` names.
    pub fn unknown<'a>(kind: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        // A stray binary file must not flood the terminal.
        let name: String = name.chars().take(80).collect();
        let typed = name.to_lowercase();
        let likeness = |other: &str| {
            let other = other.to_lowercase();
            let abbreviated = if other.ends_with(&typed) { 0.6 } else { 0.0 };
            abbreviated + strsim::normalized_damerau_levenshtein(&typed, &other)
        };
        let nearest = known
            .into_iter()
            .map(|other| (likeness(other), other))
            .filter(|(likeness, _)| *likeness >= 0.6)
            .max_by(|a, b| a.0.total_cmp(&b.0));
        Self(match nearest {
            Some((_, other)) => format!("there is no {kind} {name:?}; did you mean {other:?}?"),
            None => format!("there is no {kind} {name:?}"),
        })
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
        crate::host::note_error(&self.0);
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
