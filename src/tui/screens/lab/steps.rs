//! The lesson's steps, and what the one button does in each.

use super::{Action, Lab, Mode, Phase};
use crate::learn::Change;

/// After so many games with the class, the button leads on.
const GAMES_A_STEP: u64 = 3;

/// The fourth step is the screen of all the boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Before,
    Training,
    After,
}

pub const STEPS: [(&str, Action); 4] = [
    ("1 The class plays it", Action::GoTo(Step::Before)),
    ("2 Train it", Action::GoTo(Step::Training)),
    ("3 Play it again", Action::GoTo(Step::After)),
    ("4 Look inside", Action::Browse),
];

impl Step {
    pub fn place(self) -> usize {
        match self {
            Self::Before => 0,
            Self::Training => 1,
            Self::After => 2,
        }
    }

    pub fn leave(self) -> Action {
        STEPS[self.place() + 1].1
    }
}

impl Lab {
    /// Its words, and what it does. It does nothing on the class's turn.
    pub(super) fn button(&self) -> (&'static str, Option<Action>) {
        match self.mode {
            Mode::AskingToReset => ("No, keep it", Some(Action::Back)),
            Mode::Running | Mode::Drilling(_) => ("Stop", Some(Action::Stop)),
            Mode::Paused if self.plays_class() => self.button_with_the_class(),
            Mode::Paused if self.games_trained == 0 => ("Train it", Some(Action::Drill)),
            Mode::Paused => ("Play it again", Some(self.step.leave())),
        }
    }

    fn button_with_the_class(&self) -> (&'static str, Option<Action>) {
        let label = match &self.phase {
            Phase::Playing if self.waits_for_class() => return ("Press 1-9, or click", None),
            Phase::Playing if self.has_no_choice() => "Make the move",
            Phase::Playing if self.has_beads() => "Pick a bead",
            Phase::Playing => "Pick a move",
            Phase::Picked(_) => "Make the move",
            Phase::Over(_) => "Let it learn",
            Phase::Learned(rewards) if rewards.place + 1 < self.choices().len() => {
                if matches!(rewards.change, Change::Beads { .. }) {
                    "Next box"
                } else {
                    "Next position"
                }
            }
            Phase::Learned(_) if self.class[self.score_place()].games() < GAMES_A_STEP => {
                "Next game"
            }
            Phase::Learned(_) if self.step == Step::Before => {
                return ("On to the training", Some(self.step.leave()));
            }
            Phase::Learned(_) => return ("Look inside", Some(self.step.leave())),
        };
        (label, Some(Action::Advance))
    }
}
