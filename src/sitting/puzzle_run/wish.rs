use crate::coach::puzzle::{Kind, OwnGame, OwnGames, Rating, Step, Topic, Wanted};
use crate::game::{Mark, Outcome, Seed, Variant};
use crate::record::Record;
use crate::sitting::progress::key;
use crate::sitting::{Progress, Who};

/// Few puzzles of 3×3 are harder.
pub const HARDEST_OF_CLASSIC: Rating = Rating(1100);
/// The mix keeps this far below a solver's rating, so that about two in three are solved.
const COMFORT: u16 = 100;

/// What the command line has asked for.
#[derive(Clone, Debug)]
pub struct PuzzleWish {
    pub who: Who,
    pub variant: Option<Variant>,
    pub topic: Option<Topic>,
    /// For the mix, in place of the solver's own.
    pub rating: Option<Rating>,
    pub seed: Seed,
}

impl PuzzleWish {
    pub fn anything(seed: Seed) -> Self {
        Self { who: None, variant: None, topic: None, rating: None, seed }
    }

    /// With no game named, it is the smallest that has such puzzles, or else the last that they tried.
    pub fn first_step(&self, progress: &Progress) -> Step {
        let is_hard = self.topic == Some(Topic::Idea(Kind::Chain))
            || self.rating.is_some_and(|rating| rating > HARDEST_OF_CLASSIC);
        let topic = if self.rating.is_some() { Some(Topic::Mix) } else { self.topic };
        match topic {
            Some(topic) => {
                let usual = if is_hard { Variant::GOMOKU } else { Variant::CLASSIC };
                Step { variant: self.variant.unwrap_or(usual), topic }
            }
            None => {
                let variant = self.variant.or(progress.last_game(&self.who)).unwrap_or_default();
                progress.first_step(&self.who, variant)
            }
        }
    }

    pub fn mix_for(&self, solver: Rating) -> Wanted {
        Wanted::Near(self.rating.unwrap_or(Rating(solver.0.saturating_sub(COMFORT))))
    }

    /// Their side of each record that they played all through. Those of this variant come first.
    pub fn own_games<'a>(
        &self,
        records: impl IntoIterator<Item = &'a Record>,
        first: Variant,
        progress: &Progress,
    ) -> OwnGames {
        let mut games = Vec::new();
        let mut variants = Vec::new();
        for record in records {
            let variant = record.game.variant();
            if self.variant.is_some_and(|only| only != variant) {
                continue;
            }
            for mark in Mark::BOTH.into_iter().filter(|&mark| self.has_played(record, mark)) {
                let is_lost = record.result == Some(Outcome::Win(mark.opponent()));
                games.push(OwnGame { game: record.game.clone(), mark, is_lost });
            }
            if !variants.contains(&variant) {
                variants.push(variant);
            }
        }
        games.sort_by_key(|own| own.game.variant() != first);
        OwnGames::new(games, variants.into_iter().flat_map(|it| progress.done(&self.who, it)))
    }

    fn has_played(&self, record: &Record, mark: Mark) -> bool {
        let side = &record.sides[mark];
        record.is_person_here(mark) && !side.took_over && key(&side.person()) == key(&self.who)
    }
}
