//! Results by opponent. Memory depends on how many pairs have met, and not on how often.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{Record, Side, Title};
use crate::game::{ByMark, Mark, Tally, Value, Variant};
use crate::words::fit;

/// More than a large school makes. It bounds the memory that any file can take.
pub const MOST_RIVALRIES: usize = 20_000;
const LONGEST_NAME: usize = 100;

/// What a bar is drawn in.
pub const BAR_BLOCKS: [(Value, &str); 3] =
    [(Value::Win, "█"), (Value::Draw, "▒"), (Value::Loss, "░")];

/// All the games of one variant between two players, from the side of the first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rivalry {
    pub player: Side,
    pub opponent: Side,
    pub variant: Variant,
    pub tally: Tally,
    pub streak: Streak,
    pub best_streak: u64,
    last_game: u64,
}

/// The last result, and how many times running it has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak {
    pub value: Value,
    pub length: u64,
}

impl Rivalry {
    /// A bar of this width, as a run of blocks for each kind of result.
    pub fn bar(&self, width: usize) -> [(Value, String); 3] {
        let Tally { wins, draws, .. } = self.tally;
        // Rounding the ends, and not the lengths, keeps the whole bar at its width.
        let end_after =
            |games: u64| (games as f64 / self.tally.games() as f64 * width as f64).round() as usize;
        let wins_end = end_after(wins);
        let draws_end = end_after(wins + draws);
        BAR_BLOCKS.map(|(value, block)| {
            let length = match value {
                Value::Win => wins_end,
                Value::Draw => draws_end - wins_end,
                Value::Loss => width - draws_end,
            };
            (value, block.repeat(length))
        })
    }

    fn add(&mut self, value: Value) {
        self.tally.add(value);
        if self.streak.value != value {
            self.streak = Streak { value, length: 0 };
        }
        self.streak.length += 1;
        if value == Value::Win {
            self.best_streak = self.best_streak.max(self.streak.length);
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// From X's side.
    pub total: Tally,
    rivalries: HashMap<RivalryKey, Rivalry>,
    pub has_unlisted_pairs: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct RivalryKey {
    player: Identity,
    opponent: Identity,
    variant: Variant,
}

/// A name alone doesn't make a player a level. People sort before programs.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Identity {
    is_program: bool,
    /// In lower case, so that `zed` is `Zed`.
    name: String,
    has_a_levels_name: bool,
}

impl Identity {
    fn of(side: &Side) -> Self {
        Self {
            is_program: side.is_program(),
            name: fit(&side.written_name(), LONGEST_NAME).to_lowercase(),
            has_a_levels_name: matches!(side.name, Title::Computer(_)),
        }
    }
}

/// Without what could take much memory.
fn in_brief(side: &Side) -> Side {
    match &side.name {
        Title::Given(name) => Side::new(Title::Given(fit(name, LONGEST_NAME)), side.played_by),
        title => Side::new(title.clone(), side.played_by),
    }
}

impl Stats {
    pub fn add(&mut self, record: &Record) {
        let Some(outcome) = record.result else { return };
        self.total.add(Value::of(outcome, Mark::X));

        // Nobody has beaten a player who had only part of the game.
        if Mark::BOTH.iter().any(|&mark| record.sides[mark].took_over) {
            return;
        }
        let identities = ByMark::from_fn(|mark| Identity::of(&record.sides[mark]));
        // The same pair is in one order, whoever was X.
        let in_order = if identities[Mark::X] <= identities[Mark::O] { Mark::X } else { Mark::O };
        let first = record.local.unwrap_or(in_order);
        let [player, opponent] = [first, first.opponent()].map(|it| in_brief(&record.sides[it]));
        let variant = record.game.variant();
        let key = RivalryKey {
            player: identities[first].clone(),
            opponent: identities[first.opponent()].clone(),
            variant,
        };
        if self.rivalries.len() == MOST_RIVALRIES && !self.rivalries.contains_key(&key) {
            self.has_unlisted_pairs = true;
            return;
        }
        let value = Value::of(outcome, first);
        let rivalry = self.rivalries.entry(key).or_insert(Rivalry {
            player,
            opponent,
            variant,
            tally: Tally::default(),
            streak: Streak { value, length: 0 },
            best_streak: 0,
            last_game: 0,
        });
        rivalry.add(value);
        rivalry.last_game = self.total.games();
    }

    /// Each person's results in all their games. The one who played last comes first.
    pub fn people(&self) -> Vec<(&Side, Tally)> {
        let mut people: Vec<(&Side, Tally)> = Vec::new();
        let mut places = HashMap::new();
        for Rivalry { player, opponent, tally, .. } in self.rivalries() {
            let reversed = Tally { wins: tally.losses, losses: tally.wins, ..*tally };
            for (side, tally) in [(player, *tally), (opponent, reversed)] {
                if side.is_program() {
                    continue;
                }
                let place = *places.entry(Identity::of(side)).or_insert(people.len());
                match people.get_mut(place) {
                    Some((_, all)) => *all = all.zip(tally, u64::saturating_add),
                    None => people.push((side, tally)),
                }
            }
        }
        people
    }

    /// The pair that played last comes first.
    pub fn rivalries(&self) -> Vec<&Rivalry> {
        let mut rivalries = Vec::from_iter(self.rivalries.values());
        rivalries.sort_unstable_by_key(|rivalry| Reverse(rivalry.last_game));
        rivalries
    }
}
