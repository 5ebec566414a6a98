//! What a screen can be told to do. It has one table of controls, which feeds its keys, its buttons,
//! its footer and its help.

use super::keys::{Direction, Key};
use super::request::{Effect, Intent, PageEffect, Request, Room};
use crate::sentences::{self, say};
use crate::words::IS_A_PAGE;

enum Trigger<A> {
    Keys(&'static [Key], Intent<A>),
    /// Only its button works.
    Click(Option<Key>, Intent<A>),
    Numbers(fn(u8) -> A),
    /// All four work, and the footer shows these two.
    Directions(fn(Direction) -> A, [Direction; 2]),
}

/// One row of a table, for a screen whose actions are `A`. The first row that has a key gets it.
pub struct Control<A> {
    trigger: Trigger<A>,
    /// With none, the help leaves it out.
    help: Option<String>,
    /// A word or two. With none, the footer leaves it out.
    pub hint: Option<String>,
    pub button: Option<Button>,
    /// One that is not is drawn faint. It can still be pressed, to hear why.
    pub is_enabled: bool,
    /// Whether this host can do what it asks. If not, it is as if it weren't there.
    pub is_offered: bool,
}

pub struct Button {
    pub slot: Slot,
    pub label: String,
    /// It takes the label's place, if there is room.
    pub long_label: Option<String>,
    pub emphasis: Emphasis,
}

/// Where a button goes. One that is alone in its row fills it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    Left,
    Right,
    LowerLeft,
    LowerRight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Usual,
    /// The one to press next.
    Main,
    /// The keyboard is on it.
    Focused,
}

impl Button {
    pub fn new(slot: Slot, label: String) -> Self {
        Self { slot, label, long_label: None, emphasis: Emphasis::Usual }
    }

    pub fn main(label: String) -> Self {
        Self { emphasis: Emphasis::Main, ..Self::new(Slot::Left, label) }
    }

    pub fn long_label(self, label: String) -> Self {
        Self { long_label: Some(label), ..self }
    }
}

impl<A: Clone> Control<A> {
    fn new(trigger: Trigger<A>) -> Self {
        Self { trigger, help: None, hint: None, button: None, is_enabled: true, is_offered: true }
    }

    pub fn keys(keys: &'static [Key], action: A) -> Self {
        Self::new(Trigger::Keys(keys, Intent::Screen(action)))
    }

    /// Keys that ask something of the app, and not of the screen.
    pub fn request(keys: &'static [Key], request: Request) -> Self {
        Self::new(Trigger::Keys(keys, Intent::App(request)))
    }

    pub fn numbers(action: fn(u8) -> A) -> Self {
        Self::new(Trigger::Numbers(action))
    }

    pub fn arrows(action: fn(Direction) -> A) -> Self {
        Self::new(Trigger::Directions(action, [Direction::Left, Direction::Right]))
    }

    /// The arrows, and the mouse's wheel too.
    pub fn scroll(action: fn(Direction) -> A) -> Self {
        Self::new(Trigger::Directions(action, [Direction::Up, Direction::Down]))
    }

    /// The rooms that have a letter.
    pub fn rooms() -> [Self; 3] {
        [
            Self::request(&[Key::Char('p')], Request::Visit(Room::Puzzles))
                .help(say!("help-puzzles")),
            Self::request(&[Key::Char('s')], Request::Visit(Room::Games)).help(say!("help-games")),
            Self::request(&[Key::Char('m')], Request::Visit(Room::Lab)).help(say!("help-lab")),
        ]
    }

    pub fn show_help() -> Self {
        Self::request(&[Key::Char('?'), Key::F1], Request::ToggleHelp).help(say!("help-help"))
    }

    /// Esc, for a screen that has steps of its own to go back through.
    pub fn back(action: A) -> Self {
        Self::keys(&[Key::Esc], action).help(say!("help-go-back"))
    }

    pub fn close() -> Self {
        Self::request(&[Key::Esc], Request::Close).help(say!("help-go-back"))
    }

    /// Ctrl-C is only listed here: the app takes it first, since it ends with another status.
    pub fn quit() -> Self {
        let quit = Request::Effect(Effect::Quit);
        let control = Self::request(&[Key::Char('q'), Key::Ctrl('c')], quit);
        Self { is_offered: !IS_A_PAGE, ..control.help(say!("help-quit")) }
    }

    pub fn in_a_page(keys: &'static [Key], effect: PageEffect) -> Self {
        Self { is_offered: IS_A_PAGE, ..Self::request(keys, Request::Effect(Effect::Page(effect))) }
    }

    /// The keys that work whatever is on the screen. A page leaves them to the browser.
    pub fn system() -> Vec<Self> {
        if IS_A_PAGE {
            return Vec::new();
        }
        let effect = |keys, effect| Self::request(keys, Request::Effect(effect));
        let mut keys = vec![effect(&[Key::Ctrl('c')], Effect::Interrupt)];
        if cfg!(unix) {
            keys.push(effect(&[Key::Ctrl('z')], Effect::Suspend).help(say!("help-suspend")));
        }
        keys.push(
            effect(&[Key::Ctrl('l')], Effect::Repaint).help(say!("help-draw-the-screen-again")),
        );
        keys
    }

    pub fn help(self, help: String) -> Self {
        Self { help: Some(help), ..self }
    }

    pub fn hint(self, hint: String) -> Self {
        Self { hint: Some(hint), ..self }
    }

    pub fn hint_if(self, applies: bool, hint: String) -> Self {
        if applies { self.hint(hint) } else { self }
    }

    pub fn button(self, button: impl Into<Option<Button>>) -> Self {
        Self { button: button.into(), ..self }
    }

    pub fn enabled_if(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// Unless it has no button. Its keys are off, but the button still names them.
    pub fn only_as_button(self) -> Option<Self> {
        let (key, intent) = self.key_and_intent()?;
        let button = Some(self.button?);
        Some(Self { button, is_enabled: self.is_enabled, ..Self::new(Trigger::Click(key, intent)) })
    }

    /// The key that its button names, and what a click on that does.
    pub fn key_and_intent(&self) -> Option<(Option<Key>, Intent<A>)> {
        match &self.trigger {
            Trigger::Keys(keys, intent) => Some((keys.first().copied(), intent.clone())),
            Trigger::Click(key, intent) => Some((*key, intent.clone())),
            Trigger::Numbers(_) | Trigger::Directions(..) => None,
        }
    }

    /// The keys as help lists them.
    fn names(&self) -> Vec<String> {
        match self.trigger {
            Trigger::Keys(keys, _) => keys.iter().map(Key::to_string).collect(),
            Trigger::Click(key, _) => key.iter().map(Key::to_string).collect(),
            Trigger::Numbers(_) => vec!["1-9".into()],
            Trigger::Directions(..) => vec![say!("key-arrows"), "hjkl".into()],
        }
    }

    /// The keys as the footer shows them.
    pub fn short_name(&self) -> String {
        match self.trigger {
            Trigger::Directions(_, shown) => shown.map(|it| Key::Arrow(it).to_string()).concat(),
            _ => self.names().into_iter().next().unwrap_or_default(),
        }
    }

    /// Each key of the short name, and what a click on it does. "1-9" is no one key, so it explains.
    pub fn clicks(&self) -> Vec<(String, Intent<A>)> {
        match &self.trigger {
            Trigger::Keys(_, intent) | Trigger::Click(_, intent) => {
                vec![(self.short_name(), intent.clone())]
            }
            Trigger::Numbers(_) => vec![(self.short_name(), Intent::App(Request::ToggleHelp))],
            Trigger::Directions(action, shown) => {
                shown.map(|it| (Key::Arrow(it).to_string(), Intent::Screen(action(it)))).into()
            }
        }
    }

    fn intent(&self, key: Key) -> Option<Intent<A>> {
        match (&self.trigger, key) {
            (Trigger::Keys(keys, intent), _) => keys.contains(&key).then(|| intent.clone()),
            (Trigger::Numbers(action), Key::Char(digit @ '1'..='9')) => {
                Some(Intent::Screen(action(digit as u8 - b'0')))
            }
            (Trigger::Numbers(_) | Trigger::Click(..), _) => None,
            (Trigger::Directions(action, shown), Key::Wheel(direction)) => {
                shown.contains(&direction).then(|| Intent::Screen(action(direction)))
            }
            (Trigger::Directions(action, _), _) => key.direction().map(action).map(Intent::Screen),
        }
    }
}

/// What a key does, by the first row that has it. Letters work in either case.
pub fn look_up<A: Clone>(controls: &[Control<A>], key: Key) -> Option<Intent<A>> {
    let key = if let Key::Char(c) = key { Key::Char(c.to_ascii_lowercase()) } else { key };
    controls.iter().find_map(|control| control.intent(key))
}

/// A row of a table, as the help shows it.
#[derive(Clone, Debug)]
pub struct Listed {
    pub names: String,
    pub meaning: String,
    /// What a click on its name presses.
    pub key: Option<Key>,
}

/// The rows that have help, and then the system's keys.
pub fn listing<A: Clone>(controls: Vec<Control<A>>) -> Vec<Listed> {
    let mut rows = Vec::new();
    for control in controls.into_iter().chain(Control::system()) {
        let key = match control.trigger {
            // No click on the help may play a move.
            Trigger::Keys(&[first, ..], _) if first != Key::Enter => Some(first),
            _ => None,
        };
        let names = sentences::list(control.names());
        if let Some(meaning) = control.help {
            rows.push(Listed { names, meaning, key });
        }
    }
    rows
}
