//! Typing a friend's code, and waiting to be let in.

use ratatui::layout::Size;
use ratatui::style::Style;

use crate::link::{Address, Call, Code, Visit, in_groups, symbols_in};
use crate::tui::bindings::Binding;
use crate::tui::keys::Key;
use crate::tui::screen::{Canvas, Context, Heading, Intent, Request, Screen};
use crate::tui::task::Reply;
use crate::tui::theme;
use crate::tui::widgets::button::{Button, Emphasis};
use crate::tui::widgets::doorway::Doorway;
use crate::tui::widgets::field::Edit;
use crate::words::{Name, sentence};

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
                let visit = Visit { name: self.name.clone(), code, address: self.address.clone() };
                Stage::Knocking(Call::Join(visit))
            }
            Err(slip) => Stage::Typing(Some(sentence(slip))),
        };
    }

    fn add(&mut self, text: &str) {
        let room = Code::LONGEST - self.symbols.len();
        self.symbols.extend(symbols_in(text).chars().filter(char::is_ascii).take(room));
        self.stage = Stage::Typing(None);
    }
}

impl Screen for Join {
    type Action = Action;

    fn heading(&self) -> Option<Heading> {
        Some(Heading { subtitle: "join a friend".into(), room: None })
    }

    fn bindings(&self, _: Size) -> Vec<Binding<Action>> {
        vec![
            Binding::keys(&[Key::Backspace], Action::Edit(Edit::Erase))
                .help("Rub out the last letter")
                .hint("rub out"),
            Binding::show_help().hint("help"),
            Binding::keys(&[Key::Enter], Action::Join).help("Join the game").hint("join"),
            Binding::close().hint("back"),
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
                ("That is a code. Press Enter!".into(), theme::STRONG_GO)
            }
            Stage::Typing(None) => {
                ("It is on your friend's screen. You needn't type the dashes.".into(), Style::new())
            }
            Stage::Knocking(_) => ("Looking for your friend…".into(), theme::STRONG),
        };
        let has_caret = self.call().is_none() && self.symbols.parse::<Code>().is_err();
        let caret = if has_caret && self.symbols.len() < Code::LONGEST { "_" } else { "" };
        let join = Button::new("Join", Key::Enter, Intent::Screen(Action::Join))
            .emphasis(Emphasis::Main)
            .idle_if(self.call().is_some() || self.symbols.is_empty());
        Doorway {
            heading: "Type your friend's code",
            groups: in_groups(&format!("{}{caret}", self.symbols)),
            groups_in_a_row: 3,
            words: vec![words],
            buttons: vec![join, Button::new("Back", Key::Esc, Intent::App(Request::Close))],
        }
        .draw(canvas);
    }

    fn about(&self) -> String {
        "Your friend picks New game and then Invite a friend, and reads you the code. \
         Both computers must be in the same home or school network."
            .into()
    }

    fn typed(&self, key: Key) -> Option<Action> {
        let is_a_symbol = matches!(key, Key::Char(c) if c.is_ascii_alphanumeric());
        if is_a_symbol { Edit::of(key).map(Action::Edit) } else { None }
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
            self.stage =
                Stage::Typing(Some("A code has only the letters A to Z, and digits.".into()));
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
            self.stage = Stage::Typing(Some(sentence(trouble)));
        }
    }
}
