//! The games of one sitting: who sits where, and the score.

use std::mem;

use crate::game::{ByMark, Cell, Game, IllegalMove, Mark, Outcome, Position, Variant};
use crate::player::Player;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub player: Player,
    pub name: String,
    pub wins: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    seats: ByMark<Seat>,
    draws: u32,
    game: Game,
    /// Whether this game has ended once. Play after undoing a result counts for nothing.
    counted: bool,
    /// The series as it was before a restart cut a game short, until the next move.
    interrupted: Option<Box<Series>>,
}

impl Series {
    pub fn new(players: ByMark<Player>, variant: Variant) -> Self {
        let unnamed = ByMark::new("Player A", "Player B");
        let seats = ByMark::from_fn(|mark| {
            let name = match &players[mark] {
                Player::Human(Some(name)) => name.to_string(),
                Player::Human(None) => unnamed[mark].to_owned(),
            };
            Seat { player: players[mark].clone(), name, wins: 0 }
        });
        Self { seats, draws: 0, game: Game::new(variant), counted: false, interrupted: None }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn seat(&self, mark: Mark) -> &Seat {
        &self.seats[mark]
    }

    pub fn draws(&self) -> u32 {
        self.draws
    }

    pub fn can_undo(&self) -> bool {
        self.interrupted.is_some() || !self.game.moves().is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.game.undone().is_empty()
    }

    /// Whether an undo would bring back a game that a restart cut short.
    pub fn is_interrupted(&self) -> bool {
        self.interrupted.is_some()
    }

    /// Whether the game goes on after its result was undone.
    pub fn is_just_for_fun(&self) -> bool {
        self.counted && self.game.position().outcome().is_none()
    }

    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.game.play(cell)?;
        self.interrupted = None;
        if let Some(outcome) = self.game.position().outcome()
            && !mem::replace(&mut self.counted, true)
        {
            match outcome {
                Outcome::Win(mark) => self.seats[mark].wins += 1,
                Outcome::Draw => self.draws += 1,
            }
        }
        Ok(())
    }

    /// Takes back a move or a restart, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        if let Some(earlier) = self.interrupted.take() {
            *self = *earlier;
            return true;
        }
        self.game.undo().is_some()
    }

    /// Plays an undone move again, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        self.game.redo().is_some()
    }

    pub fn restart(&mut self) {
        if !self.game.moves().is_empty() && self.game.position().outcome().is_none() {
            self.interrupted = Some(Box::new(self.clone()));
        }
        self.game = Game::new(self.game.variant());
        self.counted = false;
    }

    pub fn swap_sides(&mut self) {
        self.restart();
        self.seats.swap();
    }
}
