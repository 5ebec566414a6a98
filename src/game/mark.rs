use std::fmt;
use std::ops::{Index, IndexMut};

/// One of the two sides. X always moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "screens", derive(serde::Serialize, serde::Deserialize))]
pub enum Mark {
    /// The side that moves first.
    X,
    /// The side that moves second.
    O,
}

impl Mark {
    pub(crate) const BOTH: [Self; 2] = [Self::X, Self::O];

    /// The other side.
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// Whose turn it is after this many moves.
    pub(crate) const fn after(plies: usize) -> Self {
        Self::BOTH[plies % 2]
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "screens", derive(serde::Serialize, serde::Deserialize))]
pub struct ByMark<T>([T; 2]);

impl<T> ByMark<T> {
    pub const fn new(x: T, o: T) -> Self {
        Self([x, o])
    }

    pub fn from_fn(value: impl FnMut(Mark) -> T) -> Self {
        Self(Mark::BOTH.map(value))
    }

    pub fn swap(&mut self) {
        self.0.swap(0, 1);
    }
}

impl<T> Index<Mark> for ByMark<T> {
    type Output = T;

    fn index(&self, mark: Mark) -> &T {
        &self.0[mark as usize]
    }
}

impl<T> IndexMut<Mark> for ByMark<T> {
    fn index_mut(&mut self, mark: Mark) -> &mut T {
        &mut self.0[mark as usize]
    }
}
