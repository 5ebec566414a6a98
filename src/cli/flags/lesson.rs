//! The options that `train` and `lab` share.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use color_eyre::Result;

use super::settings::fresh_seed;
use crate::cli::output::usage;
use crate::engine::Level;
use crate::game::Seed;
use crate::host::find_player;
use crate::host::store::Store;
use crate::learn::{BeadSettings, Learner, LearnerKind, STARTING_BEADS};
use crate::players::{Folder, Memory, ParsePlayerError, Player};
use crate::training::{Opponent, Run, Seating};

#[derive(Debug, clap::Args)]
#[group(skip)]
pub struct Args {
    /// The opponent, or self [default: medium for MENACE, but easy in the lab; self for the prover]
    #[arg(long, value_name = "PLAYER", value_parser = parse_opponent)]
    pub against: Option<Opponent>,
    /// The learner's side [default: both in train, x in the lab]
    #[arg(long, ignore_case = true)]
    pub seat: Option<Seating>,
    /// Make the games repeatable
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
    /// MENACE's starting beads for each move, in the boxes of its first to fourth turn
    #[arg(long, value_name = "4,3,2,1", value_parser = parse_beads)]
    beads: Option<[u32; 4]>,
    /// MENACE's beads for a win, a draw and a loss
    #[arg(long, value_name = "3,1,-1", allow_hyphen_values = true, value_parser = |text: &str| parse_list::<i32, 3>(text, -1_000_000..=1_000_000))]
    rewards: Option<[i32; 3]>,
    /// What MENACE does when it opens an empty box [default: refill]
    #[arg(long, value_name = "RULE", ignore_case = true)]
    when_empty: Option<WhenEmpty>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum WhenEmpty {
    Refill,
    Resign,
}

impl Args {
    pub fn opponent(&self, kind: LearnerKind) -> Opponent {
        self.against.clone().unwrap_or_else(|| Opponent::usual(kind, Level::Medium))
    }

    /// A run for the saved learner or, with no memory, for a fresh MENACE.
    pub fn run(
        &self,
        memory: Option<&Memory>,
        usual_seating: Seating,
        store: &Store,
    ) -> Result<Run> {
        let for_menace =
            self.beads.is_some() || self.rewards.is_some() || self.when_empty.is_some();
        if for_menace && memory.is_some_and(|memory| memory.kind == LearnerKind::Prover) {
            return Err(usage(
                "the prover has no beads; --beads, --rewards and --when-empty are for menace",
            ));
        }
        let usual = BeadSettings::default();
        let settings = BeadSettings {
            beads: self.beads.unwrap_or(usual.beads),
            rewards: self.rewards.unwrap_or(usual.rewards),
            resigns: self.when_empty == Some(WhenEmpty::Resign),
        };
        let learner = match memory {
            Some(memory) => store.recall(memory, settings)?,
            None => Learner::new(LearnerKind::Menace, settings),
        };
        if self.beads.is_some_and(|beads| beads != learner.bead_settings().beads) {
            return Err(usage(
                "this memory was made with other starting beads; for --beads, name a new one, as in menace:new.json",
            ));
        }
        Ok(Run::new(
            learner,
            self.seat.unwrap_or(usual_seating),
            self.seed.unwrap_or_else(fresh_seed),
        ))
    }
}

fn parse_opponent(text: &str) -> Result<Opponent, ParsePlayerError> {
    if text.trim().eq_ignore_ascii_case("self") {
        return Ok(Opponent::Itself);
    }
    find_player(text, Folder::Here).map(Opponent::Player)
}

pub fn parse_learner(text: &str) -> Result<Memory, &'static str> {
    match find_player(text, Folder::Here) {
        Ok(Player::Learner(memory)) => Ok(memory),
        _ => Err("the learners are menace and prover, or menace:FILE and prover:FILE"),
    }
}

pub fn parse_beads(text: &str) -> Result<[u32; 4], String> {
    parse_list(text, STARTING_BEADS)
}

fn parse_list<T: FromStr + PartialOrd + Display, const N: usize>(
    text: &str,
    range: RangeInclusive<T>,
) -> Result<[T; N], String> {
    let number = |word: &str| word.trim().parse().ok().filter(|number| range.contains(number));
    let numbers: Option<Vec<T>> = text.split(',').map(number).collect();
    let wrong = || {
        format!(
            "give {N} whole numbers from {} to {}, with commas between",
            range.start(),
            range.end()
        )
    };
    numbers.and_then(|numbers| numbers.try_into().ok()).ok_or_else(wrong)
}
