//! Looking for puzzles: among all the positions of a small board, or else in games of its own.

mod hunt;

use std::collections::HashSet;
use std::iter;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::positions::{every_position, positions_of_a_game};
use super::{Kind, Pattern, Puzzle, Rating, book};
use crate::coach::ReasonKind;
use crate::engine::Budget;
use crate::game::{Game, Rng, Seed, Variant};
use hunt::{Candidate, Hunt};

/// On a board of up to so many cells, every position is looked at.
const MOST_CELLS_TO_LIST: usize = 12;
/// So many of those stand for one game.
const LISTED_AT_ONCE: usize = 40;
/// How many are compared for an example, where finding each takes a while.
const SIMPLE_AMONG: usize = 3;
/// A kind is looked for if its usual ratings are no further off than this, beyond the nearest's.
const REACH: u16 = 150;
/// From this rating on the book is tried first, for so many of its chains.
const LONG_CHAIN: Rating = Rating(2000);
const FROM_THE_BOOK: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wanted {
    Kind(Kind),
    Near(Rating),
    /// A chain that is as long as can be, at leisure.
    ForTheBook,
}

/// Puzzles in an order that a seed fixes. None is a turn or flip of another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finder {
    variant: Variant,
    pub wanted: Wanted,
    seed: Seed,
    /// How many games, or listed positions, it has looked at.
    tried: usize,
    listed: Option<Arc<Vec<Game>>>,
    found: HashSet<Pattern>,
    /// What the first move of each seems to do.
    motifs: Vec<Option<ReasonKind>>,
}

impl Finder {
    pub fn new(variant: Variant, wanted: Wanted, seed: Seed) -> Self {
        Self {
            variant,
            wanted,
            seed,
            tried: 0,
            listed: None,
            found: HashSet::new(),
            motifs: Vec::new(),
        }
    }

    /// The next puzzle, unless there are no more or the budget's time is up.
    pub fn find(&mut self, budget: &mut Budget) -> Option<Puzzle> {
        let puzzle = match self.wanted {
            Wanted::Kind(kind) if self.is_small() => self.next_listed(kind),
            Wanted::Kind(_) | Wanted::Near(_) | Wanted::ForTheBook => self.best_fit(budget),
        }?;
        self.found.insert(Pattern::of(puzzle.game.position()));
        Some(puzzle)
    }

    /// Of the next few puzzles, the one with the fewest marks that shows its idea.
    pub fn find_simple(&mut self, budget: &mut Budget) -> Option<Puzzle> {
        let few = match self.wanted {
            // The first is the shortest.
            Wanted::Kind(Kind::Chain) => 1,
            _ => {
                if self.variant.is_three_by_three() {
                    usize::MAX
                } else {
                    SIMPLE_AMONG
                }
            }
        };
        let puzzles = iter::from_fn(|| self.find(budget)).take(few);
        puzzles.min_by_key(|it| (!shows_its_idea(it), it.game.moves().len()))
    }

    /// The lines of the book for a game, from so many searches.
    pub fn book_of(variant: Variant, searches: usize) -> impl Iterator<Item = String> {
        let mut finder = Self::new(variant, Wanted::ForTheBook, Seed(1));
        let chains = iter::from_fn(move || finder.find(&mut Budget::unlimited())).take(searches);
        chains
            .filter(|chain| chain.moves() >= book::SHORTEST)
            .map(|chain| book::line_of(&chain.game))
    }

    pub fn has_found_any(&self) -> bool {
        !self.found.is_empty()
    }

    fn is_small(&self) -> bool {
        self.variant.cells().len() <= MOST_CELLS_TO_LIST
    }

    fn listed(&mut self) -> Arc<Vec<Game>> {
        let list = || Arc::new(every_position(self.variant, &mut self.seed.rng(0, 0)));
        Arc::clone(self.listed.get_or_insert_with(list))
    }

    fn next_listed(&mut self, kind: Kind) -> Option<Puzzle> {
        for game in &self.listed()[self.tried..] {
            self.tried += 1;
            if let Some(puzzle) = Puzzle::new(kind, game) {
                return Some(puzzle);
            }
        }
        None
    }

    fn best_fit(&mut self, budget: &mut Budget) -> Option<Puzzle> {
        let mut hunt = Hunt::new(self, budget);
        if self.wants_a_long_chain() {
            let chains = book::some_of(self.variant, FROM_THE_BOOK, &mut self.next_rng());
            hunt.look_up(&chains, self);
        }
        while !hunt.is_over() {
            let rng = &mut self.next_rng();
            let kind = self.choose_kind(rng);
            let positions = self.next_positions(rng, hunt.budget);
            hunt.look_through(positions, kind, self, rng);
        }
        let Candidate { puzzle, motif, .. } = hunt.best?;
        self.motifs.push(motif);
        Some(puzzle)
    }

    /// Each kind has its own games.
    fn next_rng(&mut self) -> Rng {
        self.tried += 1;
        let stream =
            if let Wanted::Kind(kind) = self.wanted { kind as usize } else { Kind::ALL.len() };
        self.seed.rng(self.tried as u64, stream)
    }

    fn choose_kind(&self, rng: &mut Rng) -> Kind {
        let rating = match self.wanted {
            Wanted::Kind(kind) => return kind,
            Wanted::ForTheBook => return Kind::Chain,
            Wanted::Near(rating) => rating,
        };
        let mut kinds = Vec::from_iter(Kind::all_of(self.variant));
        let nearest = kinds.iter().map(|&kind| rating.distance_from(kind)).min().unwrap_or(0);
        kinds.retain(|&kind| rating.distance_from(kind) <= nearest + REACH);
        rng.shuffle(&mut kinds);
        kinds[0]
    }

    fn next_positions(&mut self, rng: &mut Rng, budget: &mut Budget) -> Vec<Game> {
        if !self.is_small() {
            return positions_of_a_game(self.variant, rng, budget);
        }
        let listed = self.listed();
        let start = self.tried * LISTED_AT_ONCE % listed.len();
        listed.iter().cycle().skip(start).take(LISTED_AT_ONCE).cloned().collect()
    }

    /// Chains are wanted from four moves to ten, and round again.
    fn chain_length(&self) -> usize {
        if self.wanted == Wanted::ForTheBook { 10 } else { 4 + self.motifs.len() % 7 }
    }

    fn wants_a_long_chain(&self) -> bool {
        match self.wanted {
            Wanted::Kind(kind) => kind == Kind::Chain && self.chain_length() >= book::SHORTEST,
            Wanted::Near(rating) => rating >= LONG_CHAIN,
            Wanted::ForTheBook => false,
        }
    }

    fn is_overused(&self, motif: Option<ReasonKind>) -> bool {
        let is_alike = |other: &&Option<ReasonKind>| match (motif, **other) {
            (Some(one), Some(other)) => one.is_like(other),
            (one, other) => one == other,
        };
        let count = self.motifs.iter().filter(is_alike).count();
        let margin = match motif {
            // Open fours are all much alike, so they never get the odd one.
            Some(ReasonKind::OpenFour) => 1,
            // Other defences are slow to find, and a search for one may fail.
            Some(ReasonKind::StopsOpenThree) if self.wanted == Wanted::Kind(Kind::Defend) => {
                self.motifs.len() / 10
            }
            _ => 0,
        };
        2 * count + margin > self.motifs.len()
    }
}

/// A trap may lie too far ahead to be drawn.
fn shows_its_idea(puzzle: &Puzzle) -> bool {
    let kind = ReasonKind::of(puzzle.game.position(), puzzle.line[0]);
    puzzle.kind != Kind::Defend
        || matches!(kind, Some(ReasonKind::StopsFork | ReasonKind::StopsOpenThree))
}
