use super::{Cell, Cells, Mark, Variant};

/// How a game ended. [`Position::winning_cells`] gives the cells that decided it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side won.
    Win(Mark),
    /// Nobody won.
    Draw,
}

impl Outcome {
    /// The side that won, if one did.
    pub const fn winner(self) -> Option<Mark> {
        match self {
            Self::Win(mark) => Some(mark),
            Self::Draw => None,
        }
    }
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The board has no such cell.
    #[error("that cell is off the board")]
    OffBoard,
    /// The cell holds a mark.
    #[error("that cell is taken")]
    Taken,
    /// In Ultimate, the cell's small board is won.
    #[error("that small board is closed")]
    ClosedBoard,
    /// In Ultimate, the last move sent the player to another small board.
    #[error("the last move sent you to another board")]
    WrongBoard,
}

/// What only this crate may do with a position. As a supertrait, it also seals [`Position`].
pub(crate) trait Unchecked {
    /// Why a cell that is on the board and empty may still not be played.
    fn restriction(&self, _cell: Cell) -> Result<(), IllegalMove> {
        Ok(())
    }

    /// Plays a move that is known to be legal.
    fn play_unchecked(&mut self, cell: Cell);
}

/// A moment in a game. Every position is one that legal moves can reach.
///
/// The trait is sealed. Code written against it serves every variant:
///
/// ```
/// use tictactoe::game::{Grid, Position};
///
/// fn count_games(position: impl Position) -> u32 {
///     if position.outcome().is_some() {
///         return 1;
///     }
///     position.legal_moves().iter().flat_map(|cell| position.play(cell)).map(count_games).sum()
/// }
///
/// assert_eq!(count_games(Grid::default()), 255_168);
/// ```
#[expect(private_bounds, reason = "the private supertrait is the seal")]
pub trait Position: Copy + Unchecked {
    /// The game being played.
    fn variant(&self) -> Variant;

    /// Whose turn it is, or would be if the game had not ended.
    fn turn(&self) -> Mark;

    /// How the game ended, if it has.
    fn outcome(&self) -> Option<Outcome>;

    /// The cells that hold this mark.
    fn cells_of(&self, mark: Mark) -> Cells;

    /// The cells that may be played; none once the game has ended.
    fn legal_moves(&self) -> Cells;

    /// The cells that decided a won game: every completed line, which in misère is the loser's,
    /// and in Ultimate all the cells of the deciding boards. Empty in any other game.
    fn winning_cells(&self) -> Cells;

    /// The mark in this cell.
    fn mark_at(&self, cell: Cell) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.cells_of(mark).contains(cell))
    }

    /// The position after the side to move plays this cell.
    fn play(&self, cell: Cell) -> Result<Self, IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        }
        if !self.variant().contains(cell) {
            return Err(IllegalMove::OffBoard);
        }
        if self.mark_at(cell).is_some() {
            return Err(IllegalMove::Taken);
        }
        self.restriction(cell)?;
        let mut next = *self;
        next.play_unchecked(cell);
        Ok(next)
    }
}
