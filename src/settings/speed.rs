use super::typed;
use std::fmt;

/// Steps a second. It is kept in hundredths, since reading and printing floats is heavy in wasm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Speed {
    hundredths: u32,
}

impl Speed {
    pub const SLOWEST: Speed = Speed { hundredths: 5 };
    pub const NORMAL: Speed = Speed { hundredths: 100 };
    pub const FASTEST: Speed = Speed { hundredths: 100_000_000 };
    const PRESETS: [u32; 10] = [25, 50, 100, 200, 400, 1000, 3000, 10_000, 100_000, 1_000_000];

    /// Reads `2`, `0.5`, `0,5`, `1,000` or `2x`. `None` outside the limits.
    pub fn read(text: &str) -> Option<Speed> {
        let text = typed::clean(text);
        let text = text.trim_end_matches(['x', '×']);
        let hundredths = match typed::number(text).filter(|_| !text.starts_with("0,")) {
            Some(whole) => whole.checked_mul(100)?,
            None => {
                let (whole, fraction) = text.rsplit_once(['.', ','])?;
                let whole = if whole.is_empty() { 0 } else { typed::number(whole)? };
                let all_digits = fraction.bytes().all(|byte| byte.is_ascii_digit());
                let padded = [fraction, "00"].concat();
                let fraction = typed::number(padded.get(..2).filter(|_| all_digits)?)?;
                whole.checked_mul(100)?.checked_add(fraction)?
            }
        };
        let speed = Speed { hundredths: hundredths.try_into().ok()? };
        (Speed::SLOWEST..=Speed::FASTEST).contains(&speed).then_some(speed)
    }

    /// The speeds to offer in a menu, this one among them.
    pub fn menu(self) -> Vec<Speed> {
        let mut speeds = Speed::PRESETS.map(|hundredths| Speed { hundredths }).to_vec();
        if let Err(place) = speeds.binary_search(&self) {
            speeds.insert(place, self);
        }
        speeds
    }

    pub fn hundredths(self) -> u32 {
        self.hundredths
    }

    pub fn millis_per_step(self) -> f64 {
        100_000.0 / f64::from(self.hundredths)
    }
}

impl Default for Speed {
    fn default() -> Speed {
        Speed::NORMAL
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match (self.hundredths / 100, self.hundredths / 10 % 10, self.hundredths % 10) {
            (whole, 0, 0) => write!(out, "{whole}"),
            (whole, tenths, 0) => write!(out, "{whole}.{tenths}"),
            (whole, tenths, rest) => write!(out, "{whole}.{tenths}{rest}"),
        }
    }
}
