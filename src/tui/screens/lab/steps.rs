//! The lesson's steps, and what the one button does in each.

use super::{Action, Lab, Mode, Phase};
use crate::learn::Change;
use crate::sentences::say;

/// After so many games with the class, the button leads on.
const GAMES_A_STEP: u64 = 3;

/// The last two steps have screens of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Before,
    Training,
    After,
}

/// What opens each of them.
const STEPS: [Action; 5] = [
    Action::GoTo(Step::Before),
    Action::GoTo(Step::Training),
    Action::GoTo(Step::After),
    Action::Browse,
    Action::SumUp,
];

pub fn tabs() -> Vec<(String, Action)> {
    let names = [
        say!("lab-step-1"),
        say!("lab-step-2"),
        say!("lab-step-3"),
        say!("lab-step-4"),
        say!("lab-step-5"),
    ];
    names.into_iter().zip(STEPS).collect()
}

impl Step {
    pub fn place(self) -> usize {
        match self {
            Self::Before => 0,
            Self::Training => 1,
            Self::After => 2,
        }
    }

    pub fn leave(self) -> Action {
        STEPS[self.place() + 1]
    }
}

impl Lab {
    /// Its words, and what it does. It does nothing on the class's turn.
    pub(super) fn button(&self) -> (String, Option<Action>) {
        match self.mode {
            Mode::AskingToReset => (say!("button-no-keep-it"), Some(Action::Back)),
            Mode::Running | Mode::Drilling(_) => (say!("button-stop"), Some(Action::Stop)),
            Mode::Paused if self.plays_class() => self.button_with_the_class(),
            Mode::Paused if self.games_trained == 0 => {
                (say!("button-train-it"), Some(Action::Drill))
            }
            Mode::Paused => (say!("button-play-it-again"), Some(self.step.leave())),
        }
    }

    fn button_with_the_class(&self) -> (String, Option<Action>) {
        let label = match &self.phase {
            Phase::Playing if self.waits_for_class() => {
                return (say!("button-press-1-9-or-click"), None);
            }
            Phase::Playing if self.has_no_choice() => say!("button-make-the-move"),
            Phase::Playing if self.has_beads() => say!("button-pick-a-bead"),
            Phase::Playing => say!("button-pick-a-move"),
            Phase::Picked(_) => say!("button-make-the-move"),
            Phase::Over(_) => say!("button-let-it-learn"),
            Phase::Learned(rewards) if rewards.place + 1 < self.choices().len() => {
                if matches!(rewards.change, Change::Beads { .. }) {
                    say!("button-next-box")
                } else {
                    say!("button-next-position")
                }
            }
            Phase::Learned(_) if self.class[self.score_place()].games() < GAMES_A_STEP => {
                say!("button-next-game")
            }
            Phase::Learned(_) if self.step == Step::Before => {
                return (say!("button-on-to-the-training"), Some(self.step.leave()));
            }
            Phase::Learned(_) => return (say!("button-look-inside"), Some(self.step.leave())),
        };
        (label, Some(Action::Advance))
    }
}
