//! Puzzles from a solver's own games: a win that they missed, and a loss that they could have stopped.

use std::collections::{HashSet, VecDeque};

use serde::{Deserialize, Serialize};

use super::judge::{Judged, judge};
use super::{Kind, Pattern, Puzzle};
use crate::engine::{Budget, quickest_attack};
use crate::game::{Board, Cell, Game, Mark};

/// The nodes of the look that each of the solver's positions gets. A chain that needs more is no
/// win that they should have seen.
const GLANCE: u64 = 2_000;
/// A loss is looked for among so many of their last moves.
const LAST_MOVES: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnGame {
    pub game: Game,
    /// The solver's.
    pub mark: Mark,
    pub is_lost: bool,
}

/// It goes through the games in order. No puzzle is a turn or flip of another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnGames {
    games: VecDeque<OwnGame>,
    /// From the game that was last looked at.
    ready: VecDeque<Puzzle>,
    seen: HashSet<Pattern>,
}

impl OwnGames {
    /// It leaves out the positions that are `solved` already.
    pub fn new(games: Vec<OwnGame>, solved: impl Iterator<Item = Board>) -> Self {
        Self {
            games: games.into(),
            ready: VecDeque::new(),
            seen: solved.map(Pattern::of).collect(),
        }
    }

    /// The next puzzle, unless there are no more or the budget's time is up.
    pub fn find(&mut self, budget: &Budget) -> Option<Puzzle> {
        while !budget.is_spent() {
            if let Some(puzzle) = self.ready.pop_front() {
                if self.seen.insert(Pattern::of(puzzle.game.position())) {
                    return Some(puzzle);
                }
                continue;
            }
            let game = self.games.pop_front()?;
            if game.game.variant().is_misere() {
                continue;
            }
            self.ready.extend(game.missed_win());
            self.ready.extend(game.avoidable_loss());
        }
        None
    }
}

impl OwnGame {
    /// The last one.
    fn missed_win(&self) -> Option<Puzzle> {
        self.turns().find_map(|(game, played)| {
            let board = game.position();
            let budget = &mut Budget::unlimited().with_effort(GLANCE);
            let attack = quickest_attack(board, Kind::Chain.most_plies(), budget)?;
            // A win at once is missed even if the game was won later.
            let is_thrown_away = || matches!(judge(board, played, attack.plies), Judged::Wrong(_));
            if attack.cells.contains(played) || attack.plies > 1 && !is_thrown_away() {
                return None;
            }
            let kind = Kind::ALL.into_iter().find(|kind| kind.plies().contains(&attack.plies))?;
            Some(Puzzle { played: Some(played), ..Puzzle::new(kind, &game)? })
        })
    }

    /// The last chance to stop it.
    fn avoidable_loss(&self) -> Option<Puzzle> {
        if !self.is_lost {
            return None;
        }
        for (game, played) in self.turns().take(LAST_MOVES) {
            for kind in [Kind::Block, Kind::Defend] {
                if let Some(puzzle) = Puzzle::new(kind, &game)
                    && !puzzle.answers.contains(played)
                    && puzzle.is_worth_making()
                {
                    return Some(Puzzle { played: Some(played), ..puzzle });
                }
            }
        }
        None
    }

    /// The solver's moves from the last, each with the game before it.
    fn turns(&self) -> impl Iterator<Item = (Game, Cell)> {
        let moves = self.game.moves();
        let plies = (0..moves.len()).rev().filter(|&ply| Mark::after(ply) == self.mark);
        plies.map(move |ply| (self.game.cut_to(ply), moves[ply]))
    }
}
