//! Amounts of memory as people write them.

use std::fmt;
use std::str::FromStr;

use bytesize::{ByteSize, MB};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    pub bytes: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a size has a unit and is from 1MB to 1TB, such as 512MB or 1GB")]
pub struct ParseSizeError;

impl Size {
    pub const fn of_megabytes(megabytes: u64) -> Self {
        Self { bytes: megabytes * MB }
    }

    pub fn megabytes(self) -> u64 {
        self.bytes / MB
    }
}

impl FromStr for Size {
    type Err = ParseSizeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim().parse() {
            Ok(ByteSize(bytes)) if (MB..=bytesize::TB).contains(&bytes) => Ok(Self { bytes }),
            _ => Err(ParseSizeError),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}MB", self.megabytes())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_size_needs_a_unit_in_any_case() {
        let megabytes = |text: &str| text.parse().ok().map(Size::megabytes);
        assert_eq!(["1GB", " 1 gb", "1000M"].map(megabytes), [Some(1000); 3]);
        assert_eq!(["512", "0GB", "-1GB", "2TB", "much", ""].map(megabytes), [None; 6]);
    }

    proptest! {
        #![proptest_config(crate::game::testing::seeded())]

        #[test]
        fn a_size_reads_back(megabytes in 1..=1_000_000u64) {
            let size = Size::of_megabytes(megabytes);
            prop_assert_eq!(size.to_string().parse(), Ok(size));
        }
    }
}
