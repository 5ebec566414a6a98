//! Results by opponent. Memory depends on how many pairs have met, and not on how often.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::Record;
use crate::game::{Mark, Tally, Value, Variant};
use crate::words::{count, fit};

/// Games of further pairs count in the totals only.
const MOST_RIVALRIES: usize = 1000;
const LONGEST_NAME: usize = 100;

/// What a bar's blocks mean.
pub const BAR_KEY: [(Value, &str, &str); 3] =
    [(Value::Win, "█", "won"), (Value::Draw, "▒", "drawn"), (Value::Loss, "░", "lost")];

/// All the games of one variant between two players, from the side of the first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rivalry {
    pub player: String,
    pub opponent: String,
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
    pub fn title(&self) -> String {
        let game = if self.variant == Variant::CLASSIC {
            String::new()
        } else {
            format!(", {}", self.variant)
        };
        format!("{} against {}{game}", self.player, self.opponent)
    }

    /// A bar of this width, as a run of blocks for each kind of result.
    pub fn bar(&self, width: usize) -> [(Value, String); 3] {
        let Tally { wins, draws, .. } = self.tally;
        // Rounding the ends, and not the lengths, keeps the whole bar at its width.
        let end_after =
            |games: u64| (games as f64 / self.tally.games() as f64 * width as f64).round() as usize;
        let wins_end = end_after(wins);
        let draws_end = end_after(wins + draws);
        BAR_KEY.map(|(value, block, _)| {
            let length = match value {
                Value::Win => wins_end,
                Value::Draw => draws_end - wins_end,
                Value::Loss => width - draws_end,
            };
            (value, block.repeat(length))
        })
    }

    pub fn streaks(&self) -> String {
        let streak = count(self.streak.length, self.streak.value.name());
        format!("Streak: {streak}. Best: {}.", count(self.best_streak, "win"))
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
}

/// The names are in lower case, so that `zed` is `Zed`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct RivalryKey {
    player: String,
    opponent: String,
    variant: Variant,
}

impl Stats {
    pub fn add(&mut self, record: &Record) {
        let Some(outcome) = record.result else { return };
        self.total.add(Value::of(outcome, Mark::X));

        // A person comes before a program, and the same pair is in one order whoever was X.
        let order =
            |mark: Mark| (record.sides[mark].is_program, record.sides[mark].name.to_lowercase());
        let first = if order(Mark::X) <= order(Mark::O) { Mark::X } else { Mark::O };
        let player = fit(&record.sides[first].name, LONGEST_NAME);
        let opponent = fit(&record.sides[first.opponent()].name, LONGEST_NAME);
        let variant = record.game.variant();
        let key = RivalryKey {
            player: player.to_lowercase(),
            opponent: opponent.to_lowercase(),
            variant,
        };
        if self.rivalries.len() == MOST_RIVALRIES && !self.rivalries.contains_key(&key) {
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

    /// The pair that played last comes first.
    pub fn rivalries(&self) -> Vec<&Rivalry> {
        let mut rivalries = Vec::from_iter(self.rivalries.values());
        rivalries.sort_unstable_by_key(|rivalry| Reverse(rivalry.last_game));
        rivalries
    }

    pub fn summary(&self) -> String {
        let Tally { wins, draws, losses } = self.total;
        match self.total.games() {
            0 => "No games yet. Finish one, and it will show here.".to_owned(),
            games => {
                format!("{}: X won {wins}, O won {losses}, {draws} drawn.", count(games, "game"))
            }
        }
    }
}
