//! The networks' weights, as `selfplay` made them.

/// A file holds whole numbers of two bytes each, the low byte first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WeightFile {
    /// For Ultimate as CodinGame plays it.
    UltimateMajority,
    /// For Ultimate where only a line of boards wins.
    Ultimate,
    /// For every grid on which a line wins.
    Grid,
}

impl WeightFile {
    /// In the order in which they are made.
    pub const ALL: [Self; 3] = [Self::UltimateMajority, Self::Ultimate, Self::Grid];

    /// Without its `.bin`.
    pub fn name(self) -> &'static str {
        match self {
            Self::UltimateMajority => "ultimate-majority",
            Self::Ultimate => "ultimate",
            Self::Grid => "grid",
        }
    }

    pub(super) fn weights(self) -> Vec<i16> {
        let bytes: &[u8] = match self {
            Self::UltimateMajority => include_bytes!("../../assets/weights/ultimate-majority.bin"),
            Self::Ultimate => include_bytes!("../../assets/weights/ultimate.bin"),
            Self::Grid => include_bytes!("../../assets/weights/grid.bin"),
        };
        bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect()
    }

    pub(super) fn bytes(weights: &[i16]) -> Vec<u8> {
        weights.iter().flat_map(|weight| weight.to_le_bytes()).collect()
    }
}
