use ratatui::layout::Size;

use super::{Action, Play};
use crate::game::Mark;
use crate::link::Proposal;
use crate::sentences::{self, say};
use crate::sitting::{Command, Offer, Setup};
use crate::tui::control::{self, Button, Control, Listed, Slot};
use crate::tui::hand::{self, Gesture};
use crate::tui::keys::Key::{self, Char, Enter, Esc};
use crate::tui::request::Request;
use crate::tui::widgets::layout::{self, GameLayout};
use crate::tui::widgets::panel;

const ENTER: &[Key] = &[Enter, Char(' ')];

/// The game's keys and their meanings, for the man page.
pub fn game_keys() -> Vec<Listed> {
    control::listing(controls(&Play::default(), Size::new(80, 24)))
}

/// The footer has what no button has.
pub fn controls(play: &Play, window: Size) -> Vec<Control<Action>> {
    let layout = GameLayout::new(window, play.series().game().variant());
    let no_buttons = layout.is_some_and(|layout| panel::button_height(layout.panel) == 0);
    let controls = if play.practice.is_some() {
        in_practice(play, no_buttons)
    } else if layout.is_some() {
        in_a_game(play, window, no_buttons)
    } else {
        return vec![
            new_game().hint(say!("hint-new-game")),
            Control::show_help(),
            Control::quit().hint(say!("hint-quit")),
        ];
    };
    if play.hand.is_typing() { hand::while_typing(controls) } else { controls }
}

fn in_a_game(play: &Play, window: Size, no_buttons: bool) -> Vec<Control<Action>> {
    let series = play.series();
    let variant = series.game().variant();
    let no_header = !layout::has_header(window);
    let is_over = play.is_over();
    let is_alone = play.has_friend_left();
    let is_under_way = !is_over && !is_alone;
    let is_persons_turn = play.check_turn().is_ok();
    let has_help = !play.is_help_off();
    let can_undo = has_help && play.sitting.can_undo();
    let has_room_for_numbers = !no_buttons || !hand::has_numbers(variant);
    let new_game_button = if is_alone {
        Button::main(say!("button-new-game"))
    } else {
        Button::new(Slot::LowerRight, say!("button-new-game"))
    };
    let [puzzles, games, lab] = Control::rooms();

    let mut controls = Vec::from(hand::keys(variant, is_persons_turn && has_room_for_numbers));
    controls.extend([
        send(&[Char('c')], Command::Continue)
            .help(say!("help-continue"))
            .hint_if(!can_undo && play.sitting.offer().is_some(), say!("hint-continue")),
        new_game().hint_if(no_buttons, say!("hint-new")).button(new_game_button),
        undo(play).hint_if(can_undo && (is_over || no_buttons), say!("hint-undo")).button(
            (is_under_way && play.proposal().is_none())
                .then(|| Button::new(Slot::Right, say!("button-undo"))),
        ),
        send(&[Char('y')], Command::Redo)
            .help(say!("help-put-the-move-back"))
            .hint_if(!series.game().undone().is_empty(), say!("hint-redo")),
        tip(play).hint_if(has_help && is_persons_turn && no_buttons, say!("hint-tip")),
        restart(play, no_buttons)
            .button(is_under_way.then(|| Button::new(Slot::LowerLeft, say!("button-restart"))))
            .enabled_if(has_help),
        send(&[Char('w')], Command::SwapSides).help(say!("help-swap-sides")).hint_if(
            !is_over && !series.is_unfinished() && play.friend.is_none(),
            say!("hint-swap-sides"),
        ),
        analysis(play, no_buttons),
        puzzles.hint_if(no_header, say!("hint-puzzles")),
        games.hint_if(no_header, say!("hint-games")),
        lab.hint_if(no_header, say!("hint-lab")),
        Control::show_help().hint(say!("hint-help")),
        Control::back(Action::Back).hint_if(is_alone, say!("hint-back")),
        Control::quit().hint(say!("hint-quit")),
    ]);
    // The narrowest footer has only the last two hints, and the next game matters more than help.
    let place = if is_over && window.width < 28 { controls.len() - 1 } else { 2 };
    controls.insert(place, enter(play, no_buttons));
    if play.hand.is_disarmed() {
        // The Enter that ends a typed move must not start the next game.
        controls.insert(0, Control::keys(ENTER, Gesture::PlayAtCursor.into()));
    }
    if let Some(offer) = play.harder_offer() {
        controls.insert(0, take_offer(offer).hint_if(no_buttons, say!("hint-yes")));
    }
    if let Some(Proposal { variant, best_of }) = play.proposal() {
        let agree =
            send(&[Char('+')], Command::Start(Setup { variant, best_of, ..series.setup() }));
        let button = Button { slot: Slot::Right, ..Button::main(say!("button-change")) };
        controls.insert(
            0,
            agree.help(say!("help-change")).hint_if(no_buttons, say!("hint-yes")).button(button),
        );
    }
    if is_alone {
        controls.push(
            Control::request(&[Esc], Request::LeaveFriend)
                .button(Button::new(Slot::LowerRight, say!("button-close"))),
        );
    }
    controls
}

fn in_practice(play: &Play, no_buttons: bool) -> Vec<Control<Action>> {
    let variant = play.series().game().variant();
    let is_over = play.is_over();
    let enter = if is_over {
        send(ENTER, Command::Restart).button(Button::main(say!("button-try-again")))
    } else {
        Control::keys(ENTER, Gesture::PlayAtCursor.into())
    };
    let undo_slot = if is_over { Slot::LowerLeft } else { Slot::Right };
    let [puzzles, games, lab] = Control::rooms();

    let mut controls = Vec::from(hand::keys(variant, play.check_turn().is_ok()));
    controls.extend([
        enter.help(say!("help-enter-in-practice")),
        tip(play).hint_if(no_buttons, say!("hint-tip")),
        undo(play)
            .hint_if(no_buttons, say!("hint-undo"))
            .button(Button::new(undo_slot, say!("button-undo"))),
        send(&[Char('r')], Command::Restart)
            .help(say!("help-restart-practice"))
            .hint_if(no_buttons, say!("hint-again"))
            .button((!is_over).then(|| Button::new(Slot::LowerLeft, say!("button-restart")))),
        puzzles,
        games,
    ]);
    // Elsewhere its letter may be the start of a cell's name, such as m5.
    if hand::has_numbers(variant) {
        controls.push(lab);
    }
    controls.extend([
        Control::show_help().hint(say!("hint-help")),
        Control::close()
            .hint(say!("hint-back"))
            .button(Button::new(Slot::LowerRight, say!("button-review"))),
        Control::quit().hint(say!("hint-quit")),
    ]);
    controls
}

fn send(keys: &'static [Key], command: Command) -> Control<Action> {
    Control::keys(keys, Action::Send(command))
}

fn new_game() -> Control<Action> {
    Control::request(&[Char('n')], Request::OpenMenu).help(say!("help-new-game"))
}

fn undo(play: &Play) -> Control<Action> {
    send(&[Char('u')], Command::Undo)
        .help(say!("help-take-back-a-move"))
        .enabled_if(!play.is_help_off() && play.sitting.can_undo())
}

fn tip(play: &Play) -> Control<Action> {
    let is_under_way = !play.is_over() && !play.has_friend_left();
    let label = if play.tip().is_some() { say!("button-show-me") } else { say!("button-tip") };
    Control::keys(&[Char('t')], Action::Tip)
        .help(say!("help-get-a-tip"))
        .button(is_under_way.then(|| Button::new(Slot::Left, label)))
        .enabled_if(!play.is_help_off() && !play.series().is_computers_turn())
}

fn restart(play: &Play, no_buttons: bool) -> Control<Action> {
    let (is_hinted, hint) = match (play.is_over(), no_buttons) {
        (false, _) => (no_buttons, say!("hint-restart")),
        (true, true) => (!play.series().is_match(), say!("hint-again")),
        (true, false) => (!play.series().is_match(), say!("hint-same-sides-again")),
    };
    send(&[Char('r')], Command::Restart)
        .help(say!("help-restart"))
        .hint_if(is_hinted && play.friend.is_none(), hint)
}

fn analysis(play: &Play, no_buttons: bool) -> Control<Action> {
    if !play.is_over() {
        return Control::keys(&[Char('a')], Action::Analyse).help(say!("help-analysis")).hint_if(
            !play.is_help_off(),
            if play.analysing { say!("hint-hide-analysis") } else { say!("hint-analysis") },
        );
    }
    let label = if play.asks_why() { say!("button-back") } else { say!("button-why") };
    Control::keys(&[Char('a')], Action::Why)
        .help(say!("help-why"))
        .hint_if(no_buttons, say!("hint-why"))
        .button(Button::new(Slot::LowerLeft, label))
}

fn enter(play: &Play, no_buttons: bool) -> Control<Action> {
    let action = if play.is_over() { Action::NextGame } else { Gesture::PlayAtCursor.into() };
    let enter = Control::keys(ENTER, action).help(say!("help-enter"));
    if !play.is_over() || play.has_friend_left() {
        return enter;
    }
    // The other one goes first: whoever was O.
    let series = play.series();
    let in_full = if series.match_outcome().is_some() {
        say!("button-next-match")
    } else if series.is_person(Mark::O) || !series.has_person() {
        say!("button-next-game-of", name = series.seat(Mark::O).name())
    } else {
        say!("button-next-game-of-computer")
    };
    let is_pausing = play.aftermath.is_some_and(|aftermath| aftermath.is_pausing());
    enter
        .hint(if no_buttons { say!("hint-next") } else { say!("hint-next-game") })
        .button(Button::main(say!("button-next-game")).long_label(in_full))
        .enabled_if(!is_pausing && !play.friend().is_some_and(|friend| friend.our_asks().ready))
}

fn take_offer(offer: Offer) -> Control<Action> {
    let button = match offer {
        Offer::NextLevel(level) => Button::new(Slot::Right, say!("button-try"))
            .long_label(say!("button-try-level", level = sentences::level(level))),
        Offer::BiggerGame(_) => Button::new(Slot::Right, say!("button-try-it")),
    };
    Control::keys(&[Char('+')], Action::TakeOffer)
        .help(say!("help-take-the-harder-game"))
        .button(button)
}
