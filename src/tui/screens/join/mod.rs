//! Typing a friend's code, and waiting to be let in.

use ratatui::layout::Size;
use ratatui::style::Style;

use crate::link::{Address, Call, Code, Visit, in_groups, symbols_in};
use crate::sentences::{self, say};
use crate::tui::canvas::Canvas;
use crate::tui::control::{Button, Control, Slot};
use crate::tui::keys::Key;
use crate::tui::request::Request;
use crate::tui::screen::{Context, Interactive, Screen};
use crate::tui::task::Reply;
use crate::tui::theme;
use crate::tui::widgets::doorway::Doorway;
use crate::tui::widgets::field::Edit;
use crate::tui::widgets::header::Heading;
use crate::words::Name;

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Edit(Edit),
    Join,
}

#[derive(Clone, Debug)]
enum Stage {
    /// With why the last try failed, if there was one.
    Typing(Option<String>),
    Knocking(Call),
}

#[derive(Clone, Debug)]
pub struct Join {
    name: Option<Name>,
    address: Option<Address<String>>,
    symbols: String,
    stage: Stage,
}

impl Join {
    pub fn new(name: Option<Name>, address: Option<Address<String>>) -> Self {
        Self { name, address, symbols: String::new(), stage: Stage::Typing(None) }
    }

    /// With the code already typed.
    pub fn on_the_way(visit: Visit) -> Self {
        Self {
            name: visit.name.clone(),
            address: visit.address.clone(),
            symbols: visit.code.symbols(),
            stage: Stage::Knocking(Call::Join(visit)),
        }
    }

    fn knock(&mut self) {
        self.stage = match self.symbols.parse() {
            Ok(code) => {
                let visit = Visit {
                    name: self.name.clone(),
                    code,
                    address: self.address.clone(),
                    earlier: None,
                };
                Stage::Knocking(Call::Join(visit))
            }
            Err(slip) => Stage::Typing(Some(sentences::code_slip(slip))),
        };
    }

    fn add(&mut self, text: &str) {
        let room = Code::LONGEST - self.symbols.len();
        self.symbols.extend(symbols_in(text).chars().filter(char::is_ascii).take(room));
        self.stage = Stage::Typing(None);
    }
}

impl Interactive for Join {
    type Action = Action;

    fn controls(&self, _: Size) -> Vec<Control<Action>> {
        vec![
            Control::keys(&[Key::Backspace], Action::Edit(Edit::Erase))
                .help(say!("help-rub-out"))
                .hint(say!("hint-rub-out")),
            Control::show_help().hint(say!("hint-help")),
            Control::keys(&[Key::Enter], Action::Join)
                .help(say!("help-join-the-game"))
                .hint(say!("hint-join"))
                .button(Button::main(say!("button-join")))
                .enabled_if(self.call().is_none() && !self.symbols.is_empty()),
            Control::close()
                .hint(say!("hint-back"))
                .button(Button::new(Slot::Right, say!("button-back"))),
        ]
    }

    fn act(&mut self, action: Action, _: Context) -> Vec<Request> {
        match action {
            Action::Edit(Edit::Type(c)) => self.add(&c.to_string()),
            Action::Edit(Edit::Erase) => {
                self.symbols.pop();
                self.stage = Stage::Typing(None);
            }
            Action::Join if !self.symbols.is_empty() => self.knock(),
            Action::Join => {}
        }
        Vec::new()
    }

    fn view(&self, canvas: &mut Canvas<Action>) {
        let words = match &self.stage {
            Stage::Typing(Some(why)) => (why.clone(), theme::WARNING),
            Stage::Typing(None) if self.symbols.parse::<Code>().is_ok() => {
                (say!("join-that-is-a-code"), theme::STRONG_GO)
            }
            Stage::Typing(None) => (say!("join-where-the-code-is"), Style::new()),
            Stage::Knocking(Call::Join(Visit { earlier: Some(_), .. })) => (
                sentences::paragraph([say!("friend-waiting"), say!("friend-come-back")]),
                theme::STRONG,
            ),
            Stage::Knocking(_) => (say!("friend-looking"), theme::STRONG),
        };
        let has_caret = self.call().is_none() && self.symbols.parse::<Code>().is_err();
        let caret = if has_caret && self.symbols.len() < Code::LONGEST { "_" } else { "" };
        Doorway {
            heading: if self.call().is_some() {
                say!("join-your-friends-code")
            } else {
                say!("join-type-your-friends-code")
            },
            groups: in_groups(&format!("{}{caret}", self.symbols)),
            groups_in_a_row: 3,
            words: vec![words],
        }
        .draw(canvas);
    }

    fn typed(&self, key: Key) -> Option<Action> {
        let is_a_symbol = matches!(key, Key::Char(c) if c.is_ascii_alphanumeric());
        if is_a_symbol { Edit::of(key).map(Action::Edit) } else { None }
    }
}

impl Screen for Join {
    fn heading(&self) -> Option<Heading> {
        Some(Heading { subtitle: say!("join-join-a-friend"), room: None })
    }

    fn about(&self) -> String {
        say!("join-about")
    }

    /// A whole code takes the place of what was typed.
    fn paste(&mut self, text: &str) {
        if text.parse::<Code>().is_ok() {
            self.symbols.clear();
        }
        self.add(text);
    }

    fn stray(&mut self, c: char) {
        if c.is_alphabetic() {
            self.stage = Stage::Typing(Some(say!("join-only-letters")));
        }
    }

    fn call(&self) -> Option<&Call> {
        match &self.stage {
            Stage::Typing(_) => None,
            Stage::Knocking(call) => Some(call),
        }
    }

    fn receive(&mut self, reply: &Reply) {
        if let Reply::NoConnection(trouble) = reply {
            self.stage = Stage::Typing(Some(sentences::no_connection(*trouble)));
        }
    }
}
