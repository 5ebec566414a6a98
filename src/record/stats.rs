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
    /// The last result, and how many times running it has come.
    pub streak: (Value, u64),
    pub best_streak: u64,
    last_game: u64,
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
        let reach =
            |games: u64| (games as f64 / self.tally.games() as f64 * width as f64).round() as usize;
        let ends = [0, wins, wins + draws, self.tally.games()].map(reach);
        [0, 1, 2].map(|kind| (BAR_KEY[kind].0, BAR_KEY[kind].1.repeat(ends[kind + 1] - ends[kind])))
    }

    pub fn streaks(&self) -> String {
        let (value, length) = self.streak;
        format!(
            "Streak: {}. Best: {}.",
            count(length, value.name()),
            count(self.best_streak, "win")
        )
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// From X's side.
    pub total: Tally,
    rivalries: HashMap<(String, String, Variant), Rivalry>,
}

impl Stats {
    pub fn add(&mut self, record: &Record) {
        let Some(outcome) = record.result else { return };
        self.total.add(Value::of(outcome, Mark::X));

        // A person comes before a program, and the same pair is in one order whoever was X.
        let order =
            |mark: Mark| (record.sides[mark].is_program, record.sides[mark].name.to_lowercase());
        let first = if order(Mark::X) <= order(Mark::O) { Mark::X } else { Mark::O };
        let [player, opponent] =
            [first, first.opponent()].map(|mark| fit(&record.sides[mark].name, LONGEST_NAME));
        let (value, variant) = (Value::of(outcome, first), record.game.variant());
        let key = (player.to_lowercase(), opponent.to_lowercase(), variant);
        if self.rivalries.len() == MOST_RIVALRIES && !self.rivalries.contains_key(&key) {
            return;
        }
        let (tally, streak) = (Tally::default(), (value, 0));
        let fresh =
            Rivalry { player, opponent, variant, tally, streak, best_streak: 0, last_game: 0 };
        let rivalry = self.rivalries.entry(key).or_insert(fresh);
        rivalry.tally.add(value);
        rivalry.streak = (value, if rivalry.streak.0 == value { rivalry.streak.1 + 1 } else { 1 });
        if value == Value::Win {
            rivalry.best_streak = rivalry.best_streak.max(rivalry.streak.1);
        }
        rivalry.last_game = self.total.games();
    }

    /// The pair that played last comes first.
    pub fn rivalries(&self) -> Vec<&Rivalry> {
        let mut rivalries = Vec::from_iter(self.rivalries.values());
        rivalries.sort_by_key(|rivalry| Reverse(rivalry.last_game));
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
