//! What keys do. Each screen has one table of them, which feeds its dispatch, its footer and its help.

use super::keys::{Direction, Key};
use super::screen::{Effect, Intent, Request, Room};

enum Trigger<A> {
    Keys(&'static [Key], Intent<A>),
    Numbers(fn(u8) -> A),
    /// All four work, and the footer shows these two.
    Directions(fn(Direction) -> A, [Direction; 2]),
}

/// One row of a table, for a screen whose actions are `A`.
pub struct Binding<A> {
    trigger: Trigger<A>,
    /// With none, the help leaves it out.
    pub help: Option<&'static str>,
    /// A word or two. With none, the footer leaves it out.
    pub hint: Option<&'static str>,
}

impl<A: Clone> Binding<A> {
    fn new(trigger: Trigger<A>) -> Self {
        Self { trigger, help: None, hint: None }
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
            Self::request(&[Key::Char('p')], Request::Visit(Room::Puzzles)).help("Puzzles"),
            Self::request(&[Key::Char('s')], Request::Visit(Room::Games))
                .help("Games: reviews, wins and streaks"),
            Self::request(&[Key::Char('m')], Request::Visit(Room::Lab))
                .help("Lab: watch a machine learn"),
        ]
    }

    pub fn show_help() -> Self {
        Self::request(&[Key::Char('?'), Key::F1], Request::ToggleHelp).help("Show or hide the help")
    }

    /// Esc, for a screen that has steps of its own to go back through.
    pub fn back(action: A) -> Self {
        Self::keys(&[Key::Esc], action).help("Go back")
    }

    pub fn close() -> Self {
        Self::request(&[Key::Esc], Request::Close).help("Go back")
    }

    /// Ctrl-C is only listed here: the app takes it first, since it ends with another status.
    pub fn quit() -> Self {
        let quit = Request::Effect(Effect::Quit);
        Self::request(&[Key::Char('q'), Key::Ctrl('c')], quit).help("Quit")
    }

    /// The keys that work whatever is on the screen.
    pub fn system() -> Vec<Self> {
        let effect = |keys, effect| Self::request(keys, Request::Effect(effect));
        let mut keys = vec![effect(&[Key::Ctrl('c')], Effect::Interrupt)];
        if cfg!(unix) {
            keys.push(
                effect(&[Key::Ctrl('z')], Effect::Suspend).help("Pause, and go to the shell"),
            );
        }
        keys.push(effect(&[Key::Ctrl('l')], Effect::Repaint).help("Draw the screen again"));
        keys
    }

    pub fn help(self, help: &'static str) -> Self {
        Self { help: Some(help), ..self }
    }

    pub fn hint(self, hint: &'static str) -> Self {
        Self { hint: Some(hint), ..self }
    }

    pub fn hint_if(self, applies: bool, hint: &'static str) -> Self {
        if applies { self.hint(hint) } else { self }
    }

    /// The keys as help lists them.
    fn names(&self) -> Vec<String> {
        match self.trigger {
            Trigger::Keys(keys, _) => keys.iter().map(Key::to_string).collect(),
            Trigger::Numbers(_) => vec!["1-9".into()],
            Trigger::Directions(..) => vec!["Arrows".into(), "hjkl".into()],
        }
    }

    /// The keys as the footer shows them.
    pub fn short_name(&self) -> String {
        match self.trigger {
            Trigger::Directions(_, shown) => shown.map(|it| Key::Arrow(it).to_string()).concat(),
            Trigger::Keys(..) | Trigger::Numbers(_) => self.names().swap_remove(0),
        }
    }

    /// What a click on each key of the short name does. "1-9" is no one key, so it explains.
    pub fn clicks(&self) -> Vec<Intent<A>> {
        match &self.trigger {
            Trigger::Keys(_, intent) => vec![intent.clone()],
            Trigger::Numbers(_) => vec![Intent::App(Request::ToggleHelp)],
            Trigger::Directions(action, shown) => shown.map(action).map(Intent::Screen).into(),
        }
    }

    fn intent(&self, key: Key) -> Option<Intent<A>> {
        match (&self.trigger, key) {
            (Trigger::Keys(keys, intent), _) => keys.contains(&key).then(|| intent.clone()),
            (Trigger::Numbers(action), Key::Char(digit @ '1'..='9')) => {
                Some(Intent::Screen(action(digit as u8 - b'0')))
            }
            (Trigger::Numbers(_), _) => None,
            (Trigger::Directions(action, shown), Key::Wheel(direction)) => {
                shown.contains(&direction).then(|| Intent::Screen(action(direction)))
            }
            (Trigger::Directions(action, _), _) => key.direction().map(action).map(Intent::Screen),
        }
    }
}

/// What a key does, by the first row that has it. Letters work in either case.
pub fn look_up<A: Clone>(bindings: &[Binding<A>], key: Key) -> Option<Intent<A>> {
    let key = if let Key::Char(c) = key { Key::Char(c.to_ascii_lowercase()) } else { key };
    bindings.iter().find_map(|binding| binding.intent(key))
}

/// A row of a table, as the help shows it.
#[derive(Clone, Debug)]
pub struct Listed {
    pub names: String,
    pub meaning: &'static str,
    /// What a click on its name presses.
    pub key: Option<Key>,
}

/// The rows that have help, and then the system's keys.
pub fn listing<A: Clone>(bindings: Vec<Binding<A>>) -> Vec<Listed> {
    let mut rows = Vec::new();
    for binding in bindings.into_iter().chain(Binding::system()) {
        let key = match binding.trigger {
            // No click on the help may play a move.
            Trigger::Keys(&[first, ..], _) if first != Key::Enter => Some(first),
            _ => None,
        };
        if let Some(meaning) = binding.help {
            rows.push(Listed { names: binding.names().join(", "), meaning, key });
        }
    }
    rows
}
