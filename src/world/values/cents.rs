//! Money as whole cents.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::ValueError;

/// Far below where an `f64` stops telling cents apart.
const MOST_DOLLARS: f64 = 1e12;

/// An amount of dollars, never negative. Files and calls write it as a number such as `49.99`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Cents(pub u64);

impl Cents {
    /// The sum, which cannot wrap around.
    pub fn plus(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl TryFrom<f64> for Cents {
    type Error = ValueError;

    fn try_from(dollars: f64) -> Result<Self, ValueError> {
        if !(0.0..=MOST_DOLLARS).contains(&dollars) {
            return Err(ValueError("must be above zero and at most a trillion"));
        }
        // The margin admits float noise, as in 0.1 + 0.2, and no fraction that a person would write.
        let exact = dollars * 100.0;
        let cents = exact.round();
        if (exact - cents).abs() > 1e-9 + exact * f64::EPSILON * 4.0 {
            return Err(ValueError("must be a whole number of cents"));
        }
        Ok(Self(cents as u64))
    }
}

impl From<Cents> for f64 {
    fn from(cents: Cents) -> Self {
        cents.0 as f64 / 100.0
    }
}

impl fmt::Display for Cents {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "${}.{:02}", self.0 / 100, self.0 % 100)
    }
}
