use ratatui::layout::Size;

use super::{Action, Puzzles};
use crate::coach::puzzle::{Hint, Stage};
use crate::sentences::say;
use crate::sitting::Phase;
use crate::tui::control::{Button, Control, Slot};
use crate::tui::hand::{self, Gesture};
use crate::tui::keys::Key::{Char, Enter, Tab};
use crate::tui::widgets::layout::GameLayout;
use crate::tui::widgets::panel;

pub fn controls(puzzles: &Puzzles, window: Size) -> Vec<Control<Action>> {
    let variant = puzzles.run.step().variant;
    let layout = GameLayout::new(window, variant);
    let no_buttons = layout.is_some_and(|layout| panel::button_height(layout.panel) == 0);
    let is_asking = puzzles.is_asking();
    let stage = puzzles.solving().map(|attempt| attempt.stage());
    let is_refuted = stage == Some(Stage::Refuted);
    let is_empty = *puzzles.run.phase() == Phase::Empty;
    let has_hint = puzzles.solving().is_some_and(|attempt| attempt.hint() != Hint::None);
    let hint = if has_hint { say!("button-show-me") } else { say!("button-hint") };
    let enter = if is_asking {
        Gesture::PlayAtCursor.into()
    } else if is_refuted {
        Action::TryAgain
    } else {
        Action::GoOn
    };
    let mut keys = Vec::from(hand::keys(variant, is_asking && !no_buttons));
    keys.extend([
        Control::keys(&[Char('r'), Char('u')], Action::TryAgain)
            .help(say!("help-try-this-puzzle-again"))
            .hint_if(
                matches!(stage, Some(Stage::UnderWay | Stage::Solved)),
                say!("hint-try-again"),
            ),
        Control::keys(&[Char('x')], Action::GoOn)
            .help(say!("help-skip-this-puzzle"))
            .hint_if(is_refuted || is_asking && no_buttons, say!("hint-skip"))
            .button(is_asking.then(|| Button::new(Slot::Right, say!("button-skip")))),
        Control::keys(&[Tab], Action::Choose(puzzles.following_step()))
            .help(say!("help-go-to-the-next-step"))
            .hint(say!("hint-next-step"))
            .button(is_empty.then(|| Button::main(say!("button-next-step")))),
        Control::keys(&[Char('v')], Action::Choose(puzzles.neighbouring_game(true)))
            .help(say!("help-go-to-the-next-game")),
        Control::keys(&[Char('w')], Action::NextPerson)
            .help(say!("help-next-person"))
            .hint_if(puzzles.people.len() > 1, say!("hint-who")),
    ]);
    keys.extend(Control::rooms());
    keys.extend([
        Control::show_help().hint(say!("hint-help")),
        Control::close().hint_if(window.width > 40, say!("hint-back")),
        Control::keys(&[Char('t')], Action::Hint)
            .help(say!("help-hint"))
            .hint_if(is_asking && no_buttons, say!("hint-hint"))
            .button(is_asking.then(|| Button::new(Slot::Left, hint))),
        Control::keys(&[Enter, Char(' ')], enter)
            .help(say!("help-enter-in-puzzles"))
            .hint_if(
                !is_asking && no_buttons,
                if is_refuted { say!("hint-again") } else { say!("hint-next") },
            )
            .button(label_of_enter(puzzles).map(Button::main)),
        Control::quit().hint(say!("hint-quit")),
    ]);
    if puzzles.hand.is_typing() { hand::while_typing(keys) } else { keys }
}

/// The green button's, if Enter presses that.
fn label_of_enter(puzzles: &Puzzles) -> Option<String> {
    match puzzles.run.phase() {
        Phase::Opening => Some(say!("button-start")),
        Phase::Solving(attempt) if attempt.stage() == Stage::Refuted => {
            Some(say!("button-try-again"))
        }
        Phase::Solving(attempt) if attempt.is_open() => None,
        Phase::Empty => None,
        _ if puzzles.run.next_step(&puzzles.progress).is_some() => Some(say!("button-next-step")),
        Phase::Solving(_) | Phase::Waiting => Some(say!("button-next-puzzle")),
    }
}
