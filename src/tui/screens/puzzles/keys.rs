use ratatui::layout::Size;

use super::{Action, Puzzles, layout};
use crate::coach::puzzle::{Hint, Stage};
use crate::sentences::say;
use crate::sitting::Phase;
use crate::tui::control::{Button, Control, Slot};
use crate::tui::hand::{self, Gesture};
use crate::tui::keys::Key::{Char, Enter, Tab};
use crate::tui::widgets::panel;

pub fn controls(puzzles: &Puzzles, window: Size) -> Vec<Control<Action>> {
    let variant = puzzles.run.variant();
    let layout = layout::of(window, variant);
    let no_buttons = layout.is_some_and(|layout| panel::button_height(layout.panel) == 0);
    let is_asking = puzzles.is_asking();
    let stage = puzzles.solving().map(|attempt| attempt.stage());
    let is_refuted = stage == Some(Stage::Refuted);
    let is_empty = *puzzles.run.phase() == Phase::Empty;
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
        hint(puzzles, no_buttons).help(say!("help-hint")),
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

/// Once the puzzle is missed or solved, there is only its solution left to see.
fn hint(puzzles: &Puzzles, no_buttons: bool) -> Control<Action> {
    let key = |action| Control::keys(&[Char('t')], action);
    let Some(attempt) = puzzles.solving() else { return key(Action::Hint) };
    let label = match (attempt.is_open(), attempt.hint()) {
        (true, Hint::None) => say!("button-hint"),
        (true, Hint::Cells) => say!("button-the-move"),
        (false, _) | (true, Hint::Move) => {
            let slot = if attempt.is_open() { Slot::Left } else { Slot::Right };
            let button = Button::new(slot, say!("button-show-me"));
            return key(Action::ShowMe).hint_if(no_buttons, say!("hint-show-me")).button(button);
        }
    };
    key(Action::Hint).hint_if(no_buttons, say!("hint-hint")).button(Button::new(Slot::Left, label))
}

/// The main button's, if Enter presses that.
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
