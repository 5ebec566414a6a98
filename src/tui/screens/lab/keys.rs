use super::{Action, Lab, Mode, Phase};
use crate::tui::bindings::Binding;
use crate::tui::keys::Key::{Char, Enter, Tab};
use crate::tui::screen::Request;

/// `fits` is false in a window that is too small for the lab.
pub fn bindings(lab: &Lab, fits: bool) -> Vec<Binding<Action>> {
    let is_asking = fits && lab.mode == Mode::AskingToReset;
    let is_open = fits && !is_asking;
    let is_training = is_open && !lab.plays_class();
    let is_running = is_training && lab.mode == Mode::Running;
    let is_after_a_game = is_open && lab.plays_class() && matches!(lab.phase, Phase::Learned(_));
    let mut keys = vec![
        Binding::keys(&[Char(' '), Enter], Action::Button).help("Press the green button"),
        Binding::numbers(Action::Number).help("Play the class's move"),
        Binding::keys(&[Char('u')], Action::Undo)
            .help("Take back the class's move")
            .hint_if(is_open && lab.misheard_ply().is_some(), "undo"),
        Binding::keys(&[Char('n')], Action::NextGame)
            .help("Start another game")
            .hint_if(is_after_a_game, "next game"),
        Binding::arrows(Action::Go).help("After a game, open each box that it used"),
        Binding::keys(&[Tab], lab.step.leave()).help("Go to the lesson's next step"),
        Binding::keys(&[Char('t')], Action::Drill)
            .help("Train for 500 games")
            .hint_if(is_open && !is_running, "train"),
        Binding::keys(&[Char('+'), Char('=')], Action::Faster)
            .help("Watch it train; then go faster")
            .hint_if(is_training, if is_running { "faster" } else { "watch" }),
        Binding::keys(&[Char('-')], Action::Slower).help("Go slower").hint_if(is_running, "slower"),
        Binding::keys(&[Char('.')], Action::Advance).help("Do just the next thing"),
        Binding::keys(&[Char('o')], Action::NextTrainer)
            .help("Change whom it trains against")
            .hint_if(is_training, "opponent"),
        Binding::keys(&[Char('w')], Action::NextSeating)
            .help("Make the learner X, O, or each in turn"),
        Binding::keys(&[Char('b')], Action::Browse)
            .help("Look through all the boxes")
            .hint_if(is_open, "all boxes"),
        Binding::request(&[Char('g')], Request::OpenTree)
            .help("The game tree: how a computer thinks")
            .hint_if(is_open, "game tree"),
        Binding::keys(&[Char('r')], Action::Reset)
            .help("Make the learner forget everything")
            .hint_if(is_open, "reset"),
        Binding::keys(&[Char('y')], Action::Yes).hint_if(is_asking, "yes"),
    ];
    keys.extend(Binding::rooms());
    keys.extend([
        Binding::back(Action::Back).hint_if(!is_open, if is_asking { "no" } else { "back" }),
        Binding::show_help().hint_if(is_open, "help"),
        Binding::quit().hint_if(!is_asking, "quit"),
    ]);
    keys
}
