use super::{Action, Lab, Mode};
use crate::tui::bindings::Binding;
use crate::tui::keys::Key::{Char, Enter, Tab};

/// `fits` is false in a window that is too small for the lab.
pub fn bindings(lab: &Lab, fits: bool) -> Vec<Binding<Action>> {
    let is_asking = fits && lab.mode == Mode::AskingToReset;
    let is_browsing = fits && matches!(lab.mode, Mode::Browsing(_));
    let is_playing = fits && !is_asking && !is_browsing;
    let is_paused = is_playing && lab.mode == Mode::Paused;
    let is_class_turn = is_paused && lab.waits_for_class();
    let can_step = is_paused && !lab.plays_class();
    let has_speed = can_step || is_playing && lab.mode == Mode::Running;
    let run = match lab.mode {
        Mode::Running => "pause",
        Mode::Drilling(_) => "stop",
        Mode::Paused if lab.plays_class() => "next game",
        Mode::Paused | Mode::Browsing(_) | Mode::AskingToReset => "run",
    };
    let arrows = if is_browsing { "choose a box" } else { "its boxes" };
    let [puzzles, games, this_room] = Binding::rooms();
    vec![
        Binding::numbers(Action::Number)
            .help("Play the class's move")
            .hint_if(is_class_turn, "play")
            .raised(),
        Binding::keys(&[Char(' '), Enter], Action::Run)
            .help("Run or pause; for the class, the next game")
            .hint_if(is_playing && !is_class_turn, run)
            .raised(),
        Binding::keys(&[Char('.')], Action::Step)
            .help("Make one move")
            .hint_if(can_step, "step")
            .raised(),
        Binding::keys(&[Char('+')], Action::Faster)
            .help("Run faster")
            .hint_if(has_speed, "faster")
            .raised(),
        Binding::keys(&[Char('=')], Action::Faster),
        Binding::keys(&[Char('-')], Action::Slower)
            .help("Run slower")
            .hint_if(has_speed, "slower")
            .raised(),
        Binding::keys(&[Char('t')], Action::Drill)
            .help("Train for 500 games")
            .hint_if(is_playing, "train 500")
            .raised(),
        Binding::keys(&[Char('o')], Action::NextOpponent)
            .help("Change the opponent; the class is one")
            .hint_if(is_playing, "opponent")
            .raised(),
        Binding::keys(&[Char('w')], Action::NextSeating)
            .help("Make the learner X, O, or each in turn")
            .hint_if(is_playing, "side")
            .raised(),
        Binding::arrows(Action::Go)
            .help("Open each box of this game")
            .hint_if(is_playing || is_browsing, arrows),
        Binding::keys(&[Char('b'), Tab], Action::Browse)
            .help("Look through all the boxes")
            .hint_if(is_playing, "all boxes"),
        Binding::keys(&[Char('r')], Action::Reset)
            .help("Make the learner forget everything")
            .hint_if(is_playing, "reset"),
        Binding::keys(&[Char('y')], Action::Yes).hint_if(is_asking, "yes"),
        puzzles,
        games,
        this_room,
        Binding::back(Action::Back).hint(if is_asking { "no" } else { "back" }),
        Binding::show_help().hint_if(fits && !is_asking, "help"),
        Binding::quit().hint_if(!is_asking, "quit"),
    ]
}
