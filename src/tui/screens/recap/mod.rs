//! The lab's last step: what was learned, and some questions to discuss.

mod view;

use ratatui::layout::Size;

use crate::sentences::say;
use crate::training::Summary;
use crate::tui::canvas::Canvas;
use crate::tui::control::Control;
use crate::tui::keys::Direction;
use crate::tui::request::{Request, Room};
use crate::tui::screen::{Context, Interactive, Screen};
use crate::tui::widgets::header::Heading;
use crate::tui::widgets::page::Scroll;
use crate::words::Look;

#[derive(Clone, Debug)]
pub struct Recap {
    summary: Summary,
    scroll: Scroll,
    look: Look,
}

impl Recap {
    pub fn new(summary: Summary, look: Look) -> Self {
        Self { summary, scroll: Scroll::default(), look }
    }
}

impl Interactive for Recap {
    /// To scroll.
    type Action = Direction;

    fn controls(&self, window: Size) -> Vec<Control<Direction>> {
        let scrolls = view::page(self, window).scrolls();
        let mut keys =
            vec![Control::scroll(|direction| direction).hint_if(scrolls, say!("hint-scroll"))];
        keys.extend(Control::rooms());
        keys.extend([
            Control::close().hint(say!("hint-back")),
            Control::show_help().hint(say!("hint-help")),
            Control::quit().hint(say!("hint-quit")),
        ]);
        keys
    }

    fn act(&mut self, direction: Direction, context: Context) -> Vec<Request> {
        self.scroll = view::page(self, context.window).scrolled(self.scroll, direction);
        Vec::new()
    }

    fn view(&self, canvas: &mut Canvas<Direction>) {
        view::draw(self, canvas);
    }
}

impl Screen for Recap {
    fn heading(&self) -> Option<Heading> {
        Some(Heading { subtitle: say!("recap-heading"), room: Some(Room::Lab) })
    }

    fn about(&self) -> String {
        say!("lab-about")
    }
}
