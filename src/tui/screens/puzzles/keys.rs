use ratatui::layout::Size;

use super::{Action, Puzzles};
use crate::coach::puzzle::Stage;
use crate::tui::bindings::Binding;
use crate::tui::hand::{self, Gesture};
use crate::tui::keys::Key::{Char, Enter, Tab};
use crate::tui::widgets::layout::GameLayout;
use crate::tui::widgets::panel;

pub fn bindings(puzzles: &Puzzles, window: Size) -> Vec<Binding<Action>> {
    if puzzles.hand.is_typing() {
        return hand::typing_keys();
    }
    let variant = puzzles.run.step().variant;
    let layout = GameLayout::new(window, variant);
    let no_buttons = layout.is_some_and(|layout| panel::button_height(layout.panel) == 0);
    let is_asking = puzzles.is_asking();
    let stage = puzzles.solving().map(|attempt| attempt.stage());
    let is_refuted = stage == Some(Stage::Refuted);
    let enter = if is_asking {
        Gesture::PlayAtCursor.into()
    } else if is_refuted {
        Action::TryAgain
    } else {
        Action::GoOn
    };
    let mut keys = Vec::from(hand::keys(variant, is_asking && !no_buttons));
    keys.extend([
        Binding::keys(&[Char('r'), Char('u')], Action::TryAgain)
            .help("Try this puzzle again")
            .hint_if(matches!(stage, Some(Stage::UnderWay | Stage::Solved)), "try again"),
        Binding::keys(&[Char('x')], Action::GoOn)
            .help("Skip this puzzle")
            .hint_if(is_refuted || is_asking && no_buttons, "skip"),
        Binding::keys(&[Tab], Action::Choose(puzzles.following_step()))
            .help("Go to the next step")
            .hint("next step"),
        Binding::keys(&[Char('v')], Action::Choose(puzzles.neighbouring_game(true)))
            .help("Go to the next game"),
        Binding::keys(&[Char('w')], Action::NextPerson)
            .help("Go to someone else's path")
            .hint_if(puzzles.people.len() > 1, "who"),
    ]);
    keys.extend(Binding::rooms());
    keys.extend([
        Binding::show_help().hint("help"),
        Binding::close().hint_if(window.width > 40, "back"),
        Binding::keys(&[Char('t')], Action::Hint)
            .help("Get a hint; again, to see the move")
            .hint_if(is_asking && no_buttons, "hint"),
        Binding::keys(&[Enter, Char(' ')], enter)
            .help("Play there, or press the green button")
            .hint_if(!is_asking && no_buttons, if is_refuted { "again" } else { "next" }),
        Binding::quit().hint("quit"),
    ]);
    keys
}
