use super::{Action, Lab, Mode, Phase};
use crate::sentences::say;
use crate::tui::control::{Button, Control};
use crate::tui::hand::Gesture;
use crate::tui::keys::Key::{self, Char, End, Enter, Tab};
use crate::tui::request::{PageEffect, Request};
use crate::words::IS_A_PAGE;

/// `fits` is false in a window that is too small for the lab.
pub fn controls(lab: &Lab, fits: bool) -> Vec<Control<Action>> {
    let is_asking = fits && lab.mode == Mode::AskingToReset;
    let is_open = fits && !is_asking;
    let is_training = is_open && !lab.plays_class();
    let is_running = is_training && lab.mode == Mode::Running;
    let is_after_a_game = is_open && lab.plays_class() && matches!(lab.phase, Phase::Learned(_));
    let (label, action) = lab.button();
    // On the class's turn the button only says what to do, so it names no key.
    let named: &[Key] = if action.is_some() { &[Char(' ')] } else { &[] };
    let tree = Control::request(&[Char('g')], Request::OpenTree)
        .help(say!("help-game-tree"))
        .hint_if(is_open, say!("hint-game-tree"));
    let reset = Control::keys(&[Char('r')], Action::Reset)
        .help(say!("help-reset"))
        .hint_if(is_open, say!("hint-reset"));
    let print = Control::in_a_page(&[Char('f')], PageEffect::PrintKit)
        .help(say!("help-print-the-kit"))
        .hint_if(is_open && !is_training, say!("hint-print-kit"));
    let mut keys = vec![
        Control::keys(named, Action::Button)
            .button(Button::main(label))
            .enabled_if(action.is_some()),
        Control::keys(&[Char(' '), Enter], Action::Button).help(say!("help-press-the-button")),
        Control::numbers(|number| Gesture::Number(number).into()).help(say!("help-class-move")),
        Control::keys(&[Char('u')], Action::Undo)
            .help(say!("help-class-undo"))
            .hint_if(is_open && lab.misheard_ply().is_some(), say!("hint-undo")),
        Control::keys(&[Char('n')], Action::NextGame)
            .help(say!("help-start-another-game"))
            .hint_if(is_after_a_game, say!("hint-next-game")),
        Control::arrows(Action::Go).help(say!("help-lab-arrows")),
        Control::keys(&[Tab], lab.step.leave()).help(say!("help-lesson-step")),
        Control::keys(&[Char('t')], Action::Drill)
            .help(say!("help-train"))
            .hint_if(is_open && !is_running, say!("hint-train")),
        Control::keys(&[Char('+'), Char('=')], Action::Faster).help(say!("help-faster")).hint_if(
            is_training,
            if is_running { say!("hint-faster") } else { say!("hint-watch") },
        ),
        Control::keys(&[Char('-')], Action::Slower)
            .help(say!("help-slower"))
            .hint_if(is_running, say!("hint-slower")),
        Control::keys(&[Char('.')], Action::Advance).help(say!("help-advance")),
        Control::keys(&[Char('o')], Action::NextTrainer)
            .help(say!("help-trainer"))
            .hint_if(is_training, say!("hint-opponent")),
        Control::keys(&[Char('w')], Action::NextSeating).help(say!("help-seating")),
        Control::keys(&[Char('b')], Action::Browse)
            .help(say!("help-look-through-all-the-boxes"))
            .hint_if(is_open, say!("hint-all-boxes")),
        Control::keys(&[End], Action::SumUp).help(say!("help-sum-up")),
    ];
    // A phone's footer keeps only the last of these.
    keys.extend(if IS_A_PAGE { [reset, print, tree] } else { [tree, reset, print] });
    keys.push(Control::keys(&[Char('y')], Action::Yes).hint_if(is_asking, say!("hint-yes")));
    keys.extend(Control::rooms());
    keys.extend([
        Control::back(Action::Back)
            .hint_if(!is_open, if is_asking { say!("hint-no") } else { say!("hint-back") }),
        Control::show_help().hint_if(is_open, say!("hint-help")),
        Control::quit().hint_if(!is_asking, say!("hint-quit")),
    ]);
    keys
}
