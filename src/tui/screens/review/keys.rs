use ratatui::layout::Size;

use super::{Action, ReviewScreen, step, view};
use crate::sentences::say;
use crate::tui::control::{Button, Control, Slot};
use crate::tui::keys::Key::{Char, End, Enter, Home, Tab};
use crate::tui::request::Room;
use crate::tui::widgets::panel;

pub fn controls(screen: &ReviewScreen, window: Size) -> Vec<Control<Action>> {
    let layout = view::layout(window, screen.shown.variant());
    let no_buttons = layout.is_some_and(|it| panel::button_height(it.game.panel) == 0);
    let analysis =
        if screen.analysing { say!("hint-hide-analysis") } else { say!("hint-analysis") };
    let watch = if screen.is_watching { say!("button-pause") } else { say!("button-watch") };
    let mut keys = vec![
        Control::arrows(step).help(say!("help-review-arrows")).hint(say!("hint-step")),
        Control::keys(&[Enter], Action::TryAgain)
            .help(say!("help-practise"))
            .hint_if(no_buttons, say!("hint-try-again"))
            .button(
                Button::main(say!("button-try-again")).long_label(say!("button-try-again-here")),
            ),
        Control::keys(&[Char('t')], Action::ShowMe)
            .help(say!("help-show-the-better-move"))
            .hint_if(no_buttons, say!("hint-show-me"))
            .button(Button::new(Slot::Right, say!("button-show-me")))
            .enabled_if(screen.review.analysis(screen.starting_point()).is_some()),
        Control::keys(&[Tab], Action::KeyMove { forwards: true })
            .help(say!("help-next-key-move"))
            .hint_if(no_buttons, say!("hint-key-move"))
            .button(Button::new(Slot::LowerRight, say!("button-key-move")))
            .enabled_if(!screen.review.key_moves().is_empty()),
        Control::keys(&[Char(' ')], Action::Watch)
            .help(say!("help-watch-the-game-or-pause"))
            .hint_if(no_buttons, say!("hint-watch"))
            .button(Button::new(Slot::LowerLeft, watch)),
        Control::keys(&[Char('y')], Action::Forward),
        Control::keys(&[Char('u')], Action::Backward),
        Control::keys(&[Home, Char('r')], Action::GoTo(0))
            .help(say!("help-go-to-the-start"))
            .hint(say!("hint-first")),
        Control::keys(&[End], Action::GoTo(usize::MAX))
            .help(say!("help-go-to-the-end"))
            .hint(say!("hint-last")),
        Control::keys(&[Char('a')], Action::Analyse).help(say!("help-analysis")).hint(analysis),
    ];
    keys.extend(Control::rooms());
    keys.extend([
        Control::show_help().hint(say!("hint-help")),
        Control::close().hint(if screen.room == Room::Games && window.width > 40 {
            say!("hint-all-games")
        } else {
            say!("hint-back")
        }),
        Control::quit().hint(say!("hint-quit")),
    ]);
    keys
}
