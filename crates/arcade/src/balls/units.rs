//! What a scene's numbers mean, and how they are written.

use follet::physics::DVec2;

/// Figures are written in full between these, and with a power of ten beyond.
const PLAIN_RANGE: std::ops::Range<f64> = 1e-4..1e7;
const FIGURES: i32 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Units {
    /// Pixels and seconds, with y downward. Mass has a unit of the scene's own, written u.
    #[default]
    Pixels,
    /// Metres, kilograms and seconds, with y upward as in a textbook.
    Si,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quantity {
    Length,
    Mass,
    Speed,
    Acceleration,
    Momentum,
    Energy,
}

impl Units {
    pub fn of(self, quantity: Quantity) -> &'static str {
        let [pixels, si] = match quantity {
            Quantity::Length => ["px", "m"],
            Quantity::Mass => ["u", "kg"],
            Quantity::Speed => ["px/s", "m/s"],
            Quantity::Acceleration => ["px/s²", "m/s²"],
            Quantity::Momentum => ["u·px/s", "kg·m/s"],
            Quantity::Energy => ["u·px²/s²", "J"],
        };
        if self == Self::Si { si } else { pixels }
    }

    /// A no-break space keeps the unit with its number.
    pub fn write(self, value: f64, quantity: Quantity) -> String {
        format!("{}\u{a0}{}", figure(value), self.of(quantity))
    }

    /// `scale` is how large the vector's parts could be, as for [`tidy`].
    pub fn write_vector(self, vector: DVec2, scale: f64, quantity: Quantity) -> String {
        let [x, y] = vector.to_array().map(|part| figure(tidy(part, scale)));
        format!("({x},\u{a0}{y})\u{a0}{}", self.of(quantity))
    }

    pub fn down(self) -> DVec2 {
        if self == Self::Si { DVec2::NEG_Y } else { DVec2::Y }
    }

    /// About how many pixels a unit of length takes, in a world of this size.
    pub fn pixels_each(self, size: DVec2) -> f64 {
        if self == Self::Si { 800.0 / size.max_element() } else { 1.0 }
    }
}

/// A number in four figures, or as many as it has before the point.
pub fn figure(value: f64) -> String {
    if value == 0.0 {
        return "0".into();
    }
    let text = if PLAIN_RANGE.contains(&value.abs()) {
        let decimals = (FIGURES - 1 - libm::log10(value.abs()).floor() as i32).max(0) as usize;
        format!("{value:.decimals$}")
    } else {
        format!("{value:.3e}")
    };
    let (digits, power) = text.split_at(text.find('e').unwrap_or(text.len()));
    let digits = if digits.contains('.') {
        digits.trim_end_matches('0').trim_end_matches('.')
    } else {
        digits
    };
    format!("{digits}{power}")
}

/// Zero for the crumb that rounding leaves where numbers of the size of `scale` cancel.
pub fn tidy(value: f64, scale: f64) -> f64 {
    if value.abs() <= 1e-9 * scale { 0.0 } else { value }
}

/// The least of 1, 2 and 5 times a power of ten that is not below `value`.
pub fn round_up(value: f64) -> f64 {
    let power = libm::pow(10.0, libm::log10(value).floor());
    let mut round = [1.0, 2.0, 5.0].into_iter().map(|step| step * power);
    round.find(|&round| round >= value * (1.0 - 1e-9)).unwrap_or(10.0 * power)
}
