//! What tells one version of a player from another.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

/// The start of a SHA-256.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fingerprint(pub u64);

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for Fingerprint {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

serde_plain::derive_serialize_from_display!(Fingerprint);
serde_plain::derive_deserialize_from_fromstr!(Fingerprint, "a fingerprint");
