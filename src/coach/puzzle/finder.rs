//! Looking for puzzles: among all the positions of a small board, or else in games between levels.

use std::collections::HashSet;
use std::iter;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Kind, Puzzle, Step};
use crate::coach::{Reason, ReasonKind};
use crate::engine::{Budget, Level, Notes, completing_cells, quick_losses, quick_wins};
use crate::game::{Board, Cell, Game, Mark, Position, Rng, Seed, Symmetry, Variant};

/// On a board of up to so many cells, every position is looked at.
const MOST_CELLS_TO_LIST: usize = 12;
/// After games of so many moves in all with nothing new, a board is taken to have no more.
const PATIENCE: usize = 20_000;
/// How many are compared for an example, where finding each takes a while.
const SIMPLE_AMONG: usize = 3;

/// A position's marks, in the same form for all its turns and flips.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Pattern([Vec<Cell>; 2]);

impl Pattern {
    pub fn of(board: Board) -> Self {
        let image = |symmetry: Symmetry| {
            Self(Mark::BOTH.map(|mark| {
                let mut cells =
                    Vec::from_iter(board.cells_of(mark).iter().map(|it| symmetry.image(it)));
                cells.sort_unstable();
                cells
            }))
        };
        Symmetry::all(board.variant()).into_iter().map(image).min().unwrap_or_default()
    }
}

/// The puzzles of one step, in an order that a seed fixes. None is a turn or flip of another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finder {
    step: Step,
    seed: Seed,
    /// How many games, or listed positions, it has looked at.
    tried: usize,
    listed: Option<Arc<Vec<Game>>>,
    found: HashSet<Pattern>,
}

impl Finder {
    pub fn new(step: Step, seed: Seed) -> Self {
        Self { step, seed, tried: 0, listed: None, found: HashSet::new() }
    }

    /// The next puzzle, unless there are no more or the budget's time is up.
    pub fn find(&mut self, budget: &mut Budget) -> Option<Puzzle> {
        if self.step.variant.cells().len() <= MOST_CELLS_TO_LIST {
            self.next_listed()
        } else {
            self.next_from_games(budget)
        }
    }

    /// Of the next few puzzles, the one with the fewest marks that shows its idea.
    pub fn find_simple(&mut self, budget: &mut Budget) -> Option<Puzzle> {
        let few = if self.step.variant.is_three_by_three() { usize::MAX } else { SIMPLE_AMONG };
        let puzzles = iter::from_fn(|| self.find(budget)).take(few);
        puzzles.min_by_key(|it| (!shows_its_idea(it), it.game.moves().len()))
    }

    fn next_listed(&mut self) -> Option<Puzzle> {
        let Self { step, seed, .. } = *self;
        let listed = self
            .listed
            .get_or_insert_with(|| Arc::new(every_position(step.variant, &mut seed.rng(0, 0))));
        while let Some(game) = listed.get(self.tried) {
            self.tried += 1;
            if let Some(puzzle) = Puzzle::new(step.kind, game) {
                return Some(puzzle);
            }
        }
        None
    }

    /// A game gives one puzzle at most, since its positions are much alike.
    fn next_from_games(&mut self, budget: &mut Budget) -> Option<Puzzle> {
        let mut moves = 0;
        while moves < PATIENCE && !budget.is_spent() {
            let rng = &mut self.seed.rng(self.tried as u64, self.step.kind as usize);
            self.tried += 1;
            let mut positions = positions_of_a_game(self.step.variant, rng, budget);
            moves += positions.len();
            rng.shuffle(&mut positions);
            for game in positions {
                if is_promising(self.step.kind, game.position())
                    && let Some(puzzle) = Puzzle::new(self.step.kind, &game)
                    && is_clear(&puzzle)
                    && self.found.insert(Pattern::of(game.position()))
                {
                    return Some(puzzle);
                }
            }
        }
        None
    }
}

/// A trap may lie too far ahead to be drawn.
fn shows_its_idea(puzzle: &Puzzle) -> bool {
    if puzzle.kind != Kind::Defend {
        return true;
    }
    let board = puzzle.game.position();
    let kind = Reason::weightiest(board, puzzle.answers).and_then(|it| ReasonKind::of(board, it));
    matches!(kind, Some(ReasonKind::StopsFork | ReasonKind::StopsOpenThree))
}

/// A way to each position, but for its turns and flips, in a random order.
fn every_position(variant: Variant, rng: &mut Rng) -> Vec<Game> {
    let mut games = vec![Game::new(variant)];
    let mut seen = HashSet::new();
    let mut done = 0;
    while let Some(game) = games.get(done).cloned() {
        done += 1;
        // The order decides which way round a position is shown.
        let mut moves = Vec::from_iter(game.position().legal_moves());
        rng.shuffle(&mut moves);
        for cell in moves {
            let mut next = game.clone();
            if next.play(cell).is_ok() && seen.insert(Pattern::of(next.position())) {
                games.push(next);
            }
        }
    }
    rng.shuffle(&mut games);
    games
}

/// Both sides play now as `easy` and now as `medium`, so that the game looks like one between people.
fn positions_of_a_game(variant: Variant, rng: &mut Rng, budget: &mut Budget) -> Vec<Game> {
    let mut game = Game::new(variant);
    let mut positions = Vec::new();
    loop {
        let level = if rng.percent(35) { Level::Easy } else { Level::Medium };
        let Some(cell) = level.choose(game.position(), &mut Notes::default(), rng, budget) else {
            break;
        };
        positions.push(game.clone());
        if game.play(cell).is_err() {
            break;
        }
    }
    positions
}

/// A quick look, which on a grid passes only positions whose idea is the one thing to see.
fn is_promising(kind: Kind, board: Board) -> bool {
    let Board::Grid(grid) = board else { return true };
    let can_win = !completing_cells(&grid, grid.turn()).is_empty();
    let must_block = !completing_cells(&grid, grid.turn().opponent()).is_empty();
    match kind {
        Kind::Win => can_win,
        Kind::Block => must_block && !can_win,
        Kind::Fork | Kind::Plan => !must_block && !can_win,
        Kind::Defend => !must_block && !can_win && !quick_losses(board, 4).is_empty(),
    }
}

/// Whether a guess may well be wrong, and a defence is worth making.
fn is_clear(puzzle: &Puzzle) -> bool {
    let board = puzzle.game.position();
    if 3 * puzzle.answers.len() > 2 * board.legal_moves().len() {
        return false;
    }
    match puzzle.kind {
        Kind::Win | Kind::Fork | Kind::Plan => true,
        Kind::Block => !(puzzle.answers - quick_losses(board, 4)).is_empty(),
        Kind::Defend => quick_wins(board, 5).is_empty(),
    }
}
