//! A sentence for each step of a search.

use super::{Knowledge, Search, sure_of};
use crate::game::{Cell, Mark, Position, Value};
use crate::words::{count, phrase};

/// X's value, as it is written under a board.
pub fn result_in_words(value: Value) -> &'static str {
    match value {
        Value::Win => "X wins",
        Value::Draw => "draw",
        Value::Loss => "O wins",
    }
}

/// The same, within a sentence.
fn noun(value: Value) -> &'static str {
    match value {
        Value::Win => "a win for X",
        Value::Draw => "a draw",
        Value::Loss => "a win for O",
    }
}

impl Search {
    pub fn sentence(&self, step: usize) -> String {
        let path = self.path_at(step);
        let board = self.board_at(&path);
        let turn = board.turn();
        let tries = path.last().map(|&cell| format!("{} tries {}.", turn.opponent(), phrase(cell)));
        if let Some(outcome) = board.outcome() {
            let result = noun(Value::of(outcome, Mark::X));
            return match tries {
                Some(tries) => format!("{tries} That ends the game with {result}, which goes up."),
                None => format!("This game is over. It is {result}."),
            };
        }
        if let Knowledge::Worth(worth) = self.knowledge(&path, step) {
            return self.coming_up(&path, sure_of(turn, worth));
        }
        match tries {
            Some(tries) => format!("{tries} The game goes on, so down we go to {turn}'s moves."),
            None => format!(
                "{turn} to move. The computer plays each game below to its end, to see which move is best."
            ),
        }
    }

    fn coming_up(&self, path: &[Cell], value: Value) -> String {
        let board = self.board_at(path);
        let turn = board.turn();
        let best = self.best_move(path).map_or("", phrase);
        let value = noun(value);
        let is_cut =
            |cell| self.knowledge(&[path, &[cell]].concat(), self.last_step()) == Knowledge::Cut;
        let cut = board.legal_moves().filter(is_cut).len() as u64;
        if path.is_empty() {
            format!(
                "Everything below has come up. {turn} picks {best}, and with best play it is {value}."
            )
        } else if cut > 0 {
            let other = turn.opponent();
            let verb = if cut == 1 { "is" } else { "are" };
            format!(
                "With {best}, {turn} makes it {value}. {other} can do at least as well elsewhere, so {} {verb} cut.",
                count(cut, "other move")
            )
        } else if board.legal_moves().len() == 1 {
            format!("{turn} has only that one move, so {value} goes up.")
        } else {
            format!("{turn} has tried every move here, and picks {best}. So {value} goes up.")
        }
    }
}
