//! The keys. One table for each screen feeds its dispatch, its footer and its help.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::words::half_width;

/// A key press, without the differences between keyboards and terminals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Arrow(Direction),
    Enter,
    Backspace,
    Tab,
    Home,
    End,
    Esc,
    F1,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Down,
    Up,
    Right,
}

impl Direction {
    pub fn is_forwards(self) -> bool {
        matches!(self, Self::Right | Self::Down)
    }
}

impl Key {
    pub fn from_event(event: KeyEvent) -> Option<Self> {
        if event.kind == KeyEventKind::Release {
            return None;
        }
        Some(match (event.modifiers - KeyModifiers::SHIFT, event.code) {
            // A number pad's Enter can arrive as Ctrl-J.
            (KeyModifiers::CONTROL, KeyCode::Char('j' | 'J')) => Self::Enter,
            (KeyModifiers::CONTROL, KeyCode::Char('h' | 'H')) => Self::Backspace,
            (KeyModifiers::CONTROL, KeyCode::Char(c)) => Self::Ctrl(c.to_ascii_lowercase()),
            (KeyModifiers::NONE, code) => match code {
                KeyCode::Char(c) => Self::Char(half_width(c)),
                KeyCode::Left => Self::Arrow(Direction::Left),
                KeyCode::Down => Self::Arrow(Direction::Down),
                KeyCode::Up => Self::Arrow(Direction::Up),
                KeyCode::Right => Self::Arrow(Direction::Right),
                KeyCode::Enter => Self::Enter,
                KeyCode::Backspace => Self::Backspace,
                KeyCode::Tab => Self::Tab,
                KeyCode::Home => Self::Home,
                KeyCode::End => Self::End,
                KeyCode::Esc => Self::Esc,
                KeyCode::F(1) => Self::F1,
                _ => return None,
            },
            _ => return None,
        })
    }

    /// The direction of an arrow, or of `h`, `j`, `k` or `l`.
    fn direction(self) -> Option<Direction> {
        match self {
            Self::Arrow(direction) => Some(direction),
            Self::Char('h') => Some(Direction::Left),
            Self::Char('j') => Some(Direction::Down),
            Self::Char('k') => Some(Direction::Up),
            Self::Char('l') => Some(Direction::Right),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Number(u8),
    Go(Direction),
    Select,
    Restart,
    Swap,
    Undo,
    Redo,
    Tip,
    Analyse,
    Menu,
    Continue,
    Stats,
    Lab,
    End,
    Step,
    Faster,
    Slower,
    Drill,
    Opponent,
    Browse,
    Yes,
    Help,
    Close,
    Quit,
    Interrupt,
    Suspend,
    Repaint,
}

#[derive(Clone, Copy)]
enum Trigger {
    Keys(&'static [Key], Action),
    Numbers,
    Directions,
}

#[derive(Clone, Copy)]
pub struct Binding {
    trigger: Trigger,
    /// The keys as help lists them. The footer shows only the first.
    pub keys: &'static str,
    /// A word or two for the footer.
    pub hint: &'static str,
    /// Empty where another line of the help covers it.
    pub help: &'static str,
}

impl Binding {
    const fn new(trigger: Trigger, [keys, hint, help]: [&'static str; 3]) -> Self {
        Self { trigger, keys, hint, help }
    }

    /// The same keys, under another word in the footer.
    pub const fn hinted(self, hint: &'static str) -> Self {
        Self { hint, ..self }
    }

    const fn meaning(self, hint: &'static str, help: &'static str) -> Self {
        Self { hint, help, ..self }
    }

    pub fn first_key(&self) -> &'static str {
        self.keys.split(", ").next().unwrap_or_default()
    }

    fn action(&self, key: Key) -> Option<Action> {
        match (self.trigger, key) {
            (Trigger::Keys(keys, action), _) => keys.contains(&key).then_some(action),
            (Trigger::Numbers, Key::Char(digit @ '1'..='9')) => {
                Some(Action::Number(digit as u8 - b'0'))
            }
            (Trigger::Numbers, _) => None,
            (Trigger::Directions, _) => key.direction().map(Action::Go),
        }
    }
}

const fn on(keys: &'static [Key], action: Action, words: [&'static str; 3]) -> Binding {
    Binding::new(Trigger::Keys(keys, action), words)
}

use Key::{Char, Ctrl};

pub const NUMBERS: Binding =
    Binding::new(Trigger::Numbers, ["1-9", "play", "Play a cell that shows its number"]);
pub const ARROWS: Binding =
    Binding::new(Trigger::Directions, ["Arrows, hjkl", "move", "Move the cursor"]);
pub const SELECT: Binding = on(
    &[Key::Enter, Char(' ')],
    Action::Select,
    ["Enter, Space", "play", "Play there (or click a cell)"],
);
pub const RESTART: Binding = on(&[Char('r')], Action::Restart, ["r", "restart", "Start again"]);
pub const SWAP: Binding =
    on(&[Char('w')], Action::Swap, ["w", "swap sides", "Swap sides and start again"]);
pub const UNDO: Binding = on(&[Char('u')], Action::Undo, ["u", "undo", "Take back a move"]);
pub const REDO: Binding = on(&[Char('y')], Action::Redo, ["y", "redo", "Put the move back"]);
pub const HELP: Binding =
    on(&[Char('?'), Key::F1], Action::Help, ["?, F1", "help", "Show or hide the help"]);
pub const CLOSE: Binding = on(&[Key::Esc], Action::Close, ["Esc", "back", "Go back"]);
pub const QUIT: Binding = on(&[Char('q')], Action::Quit, ["q, Ctrl-C", "quit", "Quit"]);

pub const TIP: Binding = on(&[Char('t')], Action::Tip, ["t", "tip", "Get a tip"]);
pub const ANALYSE: Binding = on(
    &[Char('a')],
    Action::Analyse,
    ["a", "analysis", "Show what each cell is worth, and mistakes"],
);
pub const NEW_GAME: Binding =
    on(&[Char('n')], Action::Menu, ["n", "new game", "New game: the computer, names, a match"]);
pub const CONTINUE: Binding =
    on(&[Char('c')], Action::Continue, ["c", "continue", "Continue the saved game"]);
pub const STATS: Binding =
    on(&[Char('s')], Action::Stats, ["s", "stats", "Show wins, losses and streaks"]);

pub const LAB_KEY: Binding =
    on(&[Char('m')], Action::Lab, ["m", "lab", "Watch a machine learn, with matchboxes"]);

pub const PLAY: &[Binding] = &[
    NUMBERS, ARROWS, SELECT, RESTART, SWAP, UNDO, REDO, TIP, ANALYSE, NEW_GAME, CONTINUE, STATS,
    LAB_KEY,
];

pub const MENU_ROWS: Binding = ARROWS.meaning("choose", "Choose a row, and change it");
pub const START: Binding = SELECT.meaning("play", "Start the game");

pub const MENU: &[Binding] = &[
    MENU_ROWS,
    on(&[Key::Tab], Action::Go(Direction::Down), ["Tab", "", "Go to the next row"]),
    START,
];

pub const STEP: Binding = ARROWS.meaning("step", "Step back and forward");
pub const FIRST: Binding =
    on(&[Key::Home, Char('r')], Action::Restart, ["Home, r", "start", "Go to the start"]);
pub const LAST: Binding = on(&[Key::End], Action::End, ["End", "end", "Go to the end"]);

pub const REPLAY: &[Binding] =
    &[STEP, SELECT.meaning("", "Step forward"), UNDO, REDO, FIRST, LAST, ANALYSE];

pub const RUN: Binding = on(
    &[Char(' '), Key::Enter],
    Action::Select,
    ["Space", "run", "Run or pause; for the class, the next game"],
);
pub const ONE_MOVE: Binding = on(&[Char('.')], Action::Step, [".", "step", "Make one move"]);
pub const FASTER: Binding =
    on(&[Char('+'), Char('=')], Action::Faster, ["+", "faster", "Run faster"]);
pub const SLOWER: Binding = on(&[Char('-')], Action::Slower, ["-", "slower", "Run slower"]);
pub const DRILL: Binding =
    on(&[Char('t')], Action::Drill, ["t", "train 500", "Train for 500 games"]);
pub const OPPONENT: Binding =
    on(&[Char('o')], Action::Opponent, ["o", "opponent", "Change the opponent; the class is one"]);
pub const SIDES: Binding = SWAP.meaning("side", "Make the learner X, O, or each in turn");
pub const BOXES: Binding = ARROWS.meaning("its boxes", "Open each box of this game");
pub const BROWSE: Binding = on(
    &[Char('b'), Key::Tab],
    Action::Browse,
    ["b, Tab", "all boxes", "Look through all the boxes"],
);
pub const RESET: Binding = RESTART.meaning("reset", "Make the learner forget everything");
pub const YES: Binding = on(&[Char('y')], Action::Yes, ["y", "yes", ""]);

pub const LAB: &[Binding] = &[
    RUN,
    ONE_MOVE,
    FASTER,
    SLOWER,
    DRILL,
    OPPONENT,
    NUMBERS.meaning("play", "Play the class's move"),
    SIDES,
    BOXES,
    BROWSE,
    RESET,
    YES,
];

/// The keys that work on every screen.
const ALWAYS: &[Binding] = &[
    HELP,
    CLOSE,
    QUIT,
    on(&[Ctrl('c')], Action::Interrupt, ["Ctrl-C", "", ""]),
    on(&[Ctrl('z')], Action::Suspend, ["Ctrl-Z", "", "Pause, and go to the shell"]),
    on(&[Ctrl('l')], Action::Repaint, ["Ctrl-L", "", "Draw the screen again"]),
];

/// The keys that help lists for a screen.
pub fn listed(bindings: &[Binding]) -> impl Iterator<Item = &Binding> {
    bindings.iter().chain(ALWAYS).filter(|binding| !binding.help.is_empty())
}

/// The game's keys and their meanings, for the man page.
pub fn keys() -> impl Iterator<Item = (&'static str, &'static str)> {
    listed(PLAY).map(|binding| (binding.keys, binding.help))
}

/// What a key does on the screen that has these bindings. Letters work in either case.
pub fn action(bindings: &[Binding], key: Key) -> Option<Action> {
    let key = if let Char(c) = key { Char(c.to_ascii_lowercase()) } else { key };
    bindings.iter().chain(ALWAYS).find_map(|binding| binding.action(key))
}
