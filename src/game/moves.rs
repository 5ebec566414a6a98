use super::position::Unchecked;
use super::{Board, Cell, IllegalMove, Position, Variant};

/// A game from its first move, with undo and redo. The default is a classic game.
///
/// ```
/// use tictactoe::game::Game;
///
/// let mut game = Game::default();
/// let centre = "b2".parse()?;
/// game.play(centre)?;
///
/// assert_eq!(game.undo(), Some(centre));
/// assert_eq!(game.moves(), []);
/// assert_eq!(game.redo(), Some(centre));
/// assert_eq!(game.redo(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Board,
    /// The moves played, and after them those that were undone.
    timeline: Vec<Cell>,
    played: usize,
}

impl Game {
    /// A game with no moves yet.
    pub fn new(variant: Variant) -> Self {
        let timeline = Vec::with_capacity(variant.cells().len());
        Self { position: Board::new(variant), timeline, played: 0 }
    }

    /// The position after the moves so far.
    pub fn position(&self) -> Board {
        self.position
    }

    /// The moves so far, without those that were undone.
    pub fn moves(&self) -> &[Cell] {
        &self.timeline[..self.played]
    }

    /// The move that led to the position, unless the board is empty.
    ///
    /// ```
    /// use tictactoe::game::Game;
    ///
    /// let mut game = Game::default();
    /// let centre = "b2".parse()?;
    /// game.play(centre)?;
    /// assert_eq!(game.last_move(), Some(centre));
    ///
    /// game.undo();
    /// assert_eq!(game.last_move(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn last_move(&self) -> Option<Cell> {
        self.moves().last().copied()
    }

    /// Plays a move, and forgets any that were undone. A refused move changes nothing.
    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.position = self.position.play(cell)?;
        self.timeline.truncate(self.played);
        self.timeline.push(cell);
        self.played += 1;
        Ok(())
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Option<Cell> {
        let (position, cell) = self.steps().last()?;
        self.position = position;
        self.played -= 1;
        Some(cell)
    }

    /// Takes back moves until only so many are left.
    pub(crate) fn undo_to(&mut self, plies: usize) {
        while self.played > plies {
            self.undo();
        }
    }

    /// A game of only its first so many moves.
    pub(crate) fn cut_to(&self, plies: usize) -> Self {
        let mut game = Self::new(self.variant());
        for &cell in self.moves().iter().take(plies) {
            game.position.play_unchecked(cell);
            game.timeline.push(cell);
            game.played += 1;
        }
        game
    }

    /// Plays the last undone move again, and returns it.
    pub fn redo(&mut self) -> Option<Cell> {
        let cell = *self.undone().first()?;
        self.position.play_unchecked(cell);
        self.played += 1;
        Some(cell)
    }

    /// The moves that `redo` would play, in order.
    pub(crate) fn undone(&self) -> &[Cell] {
        &self.timeline[self.played..]
    }

    pub(crate) fn variant(&self) -> Variant {
        self.position.variant()
    }

    /// Each move so far, with the position that it was played in.
    pub(crate) fn steps(&self) -> impl Iterator<Item = (Board, Cell)> {
        self.moves().iter().scan(Board::new(self.variant()), |position, &cell| {
            let before = *position;
            position.play_unchecked(cell);
            Some((before, cell))
        })
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Variant::CLASSIC)
    }
}
