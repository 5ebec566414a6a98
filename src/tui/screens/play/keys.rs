use super::{Action, Play};
use crate::sitting::Command;
use crate::tui::bindings::{self, Binding};
use crate::tui::keys::Key::{Char, Enter};
use crate::tui::screen::Request;

/// The game's keys and their meanings, for the man page.
pub fn game_keys() -> Vec<(String, &'static str)> {
    bindings::listing(bindings(&Play::default(), true))
}

/// `has_board` is false in a window that is too small for the game.
pub fn bindings(play: &Play, has_board: bool) -> Vec<Binding<Action>> {
    let series = play.series();
    let variant = series.game().variant();
    let is_over = series.outcome().is_some();
    let is_persons_turn = has_board && play.sitting.check_persons_turn().is_ok();
    let has_numbers = variant.is_three_by_three() || variant.is_ultimate();
    let can_undo = play.sitting.can_undo();
    let restart = if !series.is_counted() {
        "restart"
    } else if !series.is_match() {
        "play again"
    } else if series.match_outcome().is_some() {
        "new match"
    } else {
        "next game"
    };
    let analysis = if play.analysing { "hide analysis" } else { "analysis" };
    let send = |keys, command| Binding::keys(keys, Action::Send(command));
    vec![
        Binding::numbers(Action::Number)
            .help("Play a cell that shows its number")
            .hint_if(is_persons_turn && has_numbers, "play"),
        Binding::arrows(Action::Go).help("Move the cursor"),
        Binding::keys(&[Enter, Char(' ')], Action::PlayAtCursor)
            .help("Play there (or click a cell)")
            .hint_if(is_persons_turn && !has_numbers, "play"),
        send(&[Char('r')], Command::Restart).help("Start again").hint_if(has_board, restart),
        send(&[Char('c')], Command::Continue)
            .hint_if(has_board && !can_undo && play.sitting.offer().is_some(), "continue"),
        send(&[Char('w')], Command::SwapSides)
            .help("Swap sides and start again")
            .hint_if(has_board && is_over && !series.is_match(), "swap sides"),
        send(&[Char('u')], Command::Undo)
            .help("Take back a move")
            .hint_if(has_board && can_undo, "undo"),
        send(&[Char('y')], Command::Redo)
            .help("Put the move back")
            .hint_if(has_board && !series.game().undone().is_empty(), "redo"),
        Binding::keys(&[Char('t')], Action::Tip).help("Get a tip").hint_if(is_persons_turn, "tip"),
        Binding::keys(&[Char('a')], Action::Analyse)
            .help("Show what each cell is worth, and mistakes")
            .hint_if(has_board && (can_undo || play.analysing), analysis),
        Binding::request(&[Char('n')], Request::OpenMenu)
            .help("New game: the computer, names, a match")
            .hint("new game"),
        send(&[Char('c')], Command::Continue).help("Continue the saved game"),
        Binding::request(&[Char('s')], Request::OpenStatistics)
            .help("Show wins, losses and streaks")
            .hint_if(has_board, "stats"),
        Binding::request(&[Char('m')], Request::OpenLab)
            .help("Watch a machine learn, with matchboxes")
            .hint_if(has_board, "lab"),
        Binding::show_help().hint_if(has_board, "help"),
        Binding::back(Action::Back),
        Binding::quit().hint("quit"),
    ]
}
