//! What `q` asks in the middle of a game with a friend.

use ratatui::layout::{Constraint, Layout, Size};
use ratatui::style::Style;
use ratatui::text::Text;
use ratatui::widgets::Widget;

use crate::game::Mark;
use crate::record::Title;
use crate::sentences::{self, say};
use crate::sitting::Command;
use crate::tui::canvas::Canvas;
use crate::tui::control::{Button, Control, Slot};
use crate::tui::keys::Key::{Char, Enter, Esc};
use crate::tui::request::{Request, Room};
use crate::tui::screen::{Context, Interactive, Screen};
use crate::tui::theme;
use crate::tui::widgets::header::Heading;
use crate::tui::widgets::{button, layout, parts};

const SIZE: Size = Size::new(46, 14);

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Resign(Mark),
}

#[derive(Clone, Debug)]
pub struct Leaving {
    pub friend: Title,
    /// This side's, if it can resign.
    pub mark: Option<Mark>,
    pub is_kept: bool,
}

impl Leaving {
    fn words(&self, is_brief: bool) -> String {
        let name = &self.friend;
        let mut words = vec![match (self.is_kept, is_brief) {
            (true, false) => say!("leaving-is-kept", name),
            (true, true) => say!("leaving-is-kept-brief"),
            (false, _) => say!("leaving-is-lost"),
        }];
        if self.mark.is_some() {
            words.push(say!("leaving-resign", name));
        }
        sentences::paragraph(words)
    }
}

impl Interactive for Leaving {
    type Action = Action;

    fn controls(&self, _: Size) -> Vec<Control<Action>> {
        let mut leave = Button::new(Slot::LowerLeft, say!("button-leave"));
        if self.is_kept {
            leave = leave.long_label(say!("button-leave-for-now"));
        }
        let mut controls = vec![
            Control::request(&[Enter, Char(' '), Esc], Request::Close)
                .button(Button::main(say!("button-keep-playing"))),
            Control::request(&[Char('l')], Request::LeaveForNow)
                .hint(say!("hint-leave"))
                .button(leave),
        ];
        if let Some(mark) = self.mark {
            let resign =
                Control::keys(&[Char('r')], Action::Resign(mark)).hint(say!("hint-resign"));
            controls.push(resign.button(Button::new(Slot::LowerRight, say!("button-resign"))));
        }
        controls
    }

    fn act(&mut self, Action::Resign(mark): Action, context: Context) -> Vec<Request> {
        if context.is_repeat {
            return Vec::new();
        }
        vec![
            Request::Close,
            Request::Visit(Room::Play),
            Request::TellFriend(Box::new(Command::Resign(mark))),
        ]
    }

    fn view(&self, canvas: &mut Canvas<Action>) {
        let area = layout::overlay(SIZE, canvas.window());
        parts::make_way(area, canvas.buffer);
        let frame = parts::frame(&say!("leaving-title"), theme::STRONG);
        let inner = frame.inner(area);
        frame.render(area, canvas.buffer);
        let buttons = if area.height == SIZE.height { 6 } else { 2 };
        let [words, buttons] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(buttons)]).areas(inner);
        let text = self.words(area.as_size() != SIZE);
        let rows = theme::wrap(&canvas.look.spell(&text), inner.width, Style::new());
        let words = words.centered_vertically(Constraint::Length(rows.len() as u16));
        Text::from(rows).centered().render(words, canvas.buffer);
        button::draw_all(buttons, canvas);
    }
}

impl Screen for Leaving {
    fn heading(&self) -> Option<Heading> {
        None
    }

    fn about(&self) -> String {
        self.words(false)
    }
}
