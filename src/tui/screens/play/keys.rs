use ratatui::layout::Size;

use super::{Action, Play};
use crate::sitting::Command;
use crate::tui::bindings::{self, Binding, Listed};
use crate::tui::hand::{self, Gesture};
use crate::tui::keys::Key::{Char, Enter};
use crate::tui::screen::Request;
use crate::tui::widgets::layout::{self, GameLayout};
use crate::tui::widgets::panel;

/// The game's keys and their meanings, for the man page.
pub fn game_keys() -> Vec<Listed> {
    bindings::listing(bindings(&Play::default(), Size::new(80, 24)))
}

/// The footer has what no button has.
pub fn bindings(play: &Play, window: Size) -> Vec<Binding<Action>> {
    let series = play.series();
    let new_game = Binding::request(&[Char('n')], Request::OpenMenu)
        .help("New game: the computer, names, more games");
    let Some(layout) = GameLayout::new(window, series.game().variant()) else {
        return vec![new_game.hint("new game"), Binding::show_help(), Binding::quit().hint("quit")];
    };
    if play.hand.is_typing() {
        return hand::typing_keys();
    }
    let no_buttons = panel::button_height(layout.panel) == 0;
    let no_header = !layout::has_header(window);
    let is_over = series.outcome().is_some();
    let is_persons_turn = play.check_turn().is_ok();
    let has_help = !play.is_help_off();
    let can_undo = has_help && play.sitting.can_undo();
    let restart = match (is_over, no_buttons) {
        (false, _) => "restart",
        (true, true) => "again",
        (true, false) => "same sides again",
    };
    let offers_restart = if play.friend.is_some() {
        false
    } else if is_over {
        !series.is_match()
    } else {
        no_buttons
    };
    let analyse = if is_over {
        Binding::keys(&[Char('a')], Action::Why)
            .help("Show the move that decided the game")
            .hint_if(no_buttons, "why?")
    } else {
        Binding::keys(&[Char('a')], Action::Analyse)
            .help("Show what each cell is worth")
            .hint_if(has_help, if play.analysing { "hide analysis" } else { "analysis" })
    };
    let send = |keys, command| Binding::keys(keys, Action::Send(command));
    let [puzzles, games, lab] = Binding::rooms();
    let variant = series.game().variant();
    let has_room_for_numbers = !no_buttons || !hand::has_numbers(variant);
    let [numbers, arrows, typing] = hand::keys(variant, is_persons_turn && has_room_for_numbers);
    let mut keys = vec![
        numbers,
        arrows,
        typing,
        send(&[Char('c')], Command::Continue)
            .help("Continue the latest saved game")
            .hint_if(!can_undo && play.sitting.offer().is_some(), "continue"),
        new_game.hint_if(no_buttons, "new"),
        send(&[Char('u')], Command::Undo)
            .help("Take back a move")
            .hint_if(can_undo && (is_over || no_buttons), "undo"),
        send(&[Char('y')], Command::Redo)
            .help("Put the move back")
            .hint_if(!series.game().undone().is_empty(), "redo"),
        Binding::keys(&[Char('t')], Action::Tip)
            .help("Get a tip")
            .hint_if(has_help && is_persons_turn && no_buttons, "tip"),
        send(&[Char('r')], Command::Restart)
            .help("Start again, on the same sides")
            .hint_if(offers_restart, restart),
        send(&[Char('w')], Command::SwapSides)
            .help("Swap sides and start again")
            .hint_if(!is_over && !series.is_unfinished() && play.friend.is_none(), "swap sides"),
        analyse,
        puzzles.hint_if(no_header, "puzzles"),
        games.hint_if(no_header, "games"),
        lab.hint_if(no_header, "lab"),
        Binding::show_help().hint("help"),
        Binding::back(Action::Back).hint_if(play.has_friend_left(), "back"),
        Binding::quit().hint("quit"),
    ];
    let enter = Binding::keys(&[Enter, Char(' ')], Gesture::PlayAtCursor.into())
        .help("Play there; after a game, start the next")
        .hint_if(is_over && !play.has_friend_left(), if no_buttons { "next" } else { "next game" });
    // The narrowest footer has only the last two hints, and the next game matters more than help.
    let place = if is_over && window.width < 28 { keys.len() - 1 } else { 2 };
    keys.insert(place, enter);
    if play.harder_offer().is_some() {
        let offer = Binding::keys(&[Char('+')], Action::TakeOffer)
            .help("Take the harder game that is offered");
        keys.insert(0, offer.hint_if(no_buttons, "yes"));
    }
    keys
}
