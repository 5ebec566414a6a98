//! What every screen is, and how the app talks to one without knowing its actions.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect, Size};
use web_time::Instant;

use super::bindings::{self, Binding, Listed};
use super::keys::Key;
use super::task::{Reply, Save, Task};
use super::widgets::{footer, header};
use crate::game::{Mark, Variant};
use crate::link::{Call, Invitation};
use crate::players::Player;
use crate::record::Record;
use crate::sitting::{Choice, Resumable, Retry, SavedGame, Setup};
use crate::training::Shelf;
use crate::words::{Look, Name};

/// What only the host can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Quit,
    /// Quits, as Ctrl-C does.
    Interrupt,
    Suspend,
    Repaint,
    Save(Save),
    /// Ends the link to a friend, even if another just like it is wanted next.
    HangUp,
}

/// A screen that is in the header, and keeps its state while one is elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Room {
    Play,
    Puzzles,
    Games,
    Lab,
}

impl Room {
    pub const ALL: [Self; 4] = [Self::Play, Self::Puzzles, Self::Games, Self::Lab];

    pub fn name(self) -> &'static str {
        match self {
            Self::Play => "Play",
            Self::Puzzles => "Puzzles",
            Self::Games => "Games",
            Self::Lab => "Lab",
        }
    }

    pub fn key(self) -> Key {
        match self {
            Self::Play => Key::Esc,
            Self::Puzzles => Key::Char('p'),
            Self::Games => Key::Char('s'),
            Self::Lab => Key::Char('m'),
        }
    }
}

/// What the header says.
pub struct Heading {
    pub subtitle: String,
    /// With none, the rooms are out of reach.
    pub room: Option<Room>,
}

/// The circumstances of a key or a click.
#[derive(Clone, Copy, Debug)]
pub struct Context {
    pub window: Size,
    pub now: Instant,
    /// A second Enter or click, hard on the first. It plays no move and starts no game.
    pub is_repeat: bool,
}

/// What a screen asks of the app.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Visit(Room),
    OpenMenu,
    /// To ask who has this mark, where this player has it now.
    OpenPicker(Mark, Player),
    /// The picker's answer, for the menu.
    Seat(Mark, Player),
    Review(Box<Record>),
    Practise(Box<Retry>),
    OpenBoxes(Box<Shelf>),
    OpenTree,
    ToggleHelp,
    Close,
    Press(Key),
    StartGame(Setup),
    ContinueGame(Box<Resumable>),
    RemoveGame(Box<SavedGame>),
    Invite(Invitation),
    /// To ask for a friend's code, for a person of this name.
    Join(Option<Name>),
    /// Goes back from a friend's games to this computer's own.
    LeaveFriend,
    Remember(Choice),
    Effect(Effect),
}

impl Request {
    pub fn save(save: Save) -> Self {
        Self::Effect(Effect::Save(save))
    }
}

/// What a key or a click means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent<A> {
    Screen(A),
    App(Request),
}

/// What a view draws on. It records what can be clicked, so that drawing and clicking can't disagree.
pub struct Canvas<'a, A> {
    pub buffer: &'a mut Buffer,
    pub look: Look,
    targets: Vec<(Rect, Intent<A>)>,
}

impl<A> Canvas<'_, A> {
    pub fn window(&self) -> Size {
        self.buffer.area.as_size()
    }

    /// Where targets overlap, the later is on top.
    pub fn on_click(&mut self, area: Rect, intent: Intent<A>) {
        self.targets.push((area, intent));
    }

    /// Forgets the targets that have been drawn over.
    pub fn cover(&mut self, area: Rect) {
        self.targets.retain(|(target, _)| !target.intersects(area));
    }
}

pub trait Screen {
    type Action: Clone;

    /// With none, it is an overlay: it is drawn over the screen below.
    fn heading(&self) -> Option<Heading>;

    /// The keys as things stand, in the order of the footer and the help.
    fn bindings(&self, window: Size) -> Vec<Binding<Self::Action>>;

    fn act(&mut self, action: Self::Action, context: Context) -> Vec<Request>;

    /// Draws all but the header and the footer.
    fn view(&self, canvas: &mut Canvas<Self::Action>);

    /// What the help says above the keys.
    fn about(&self) -> String;

    /// While text is being typed, a key that belongs to it.
    fn typed(&self, _key: Key) -> Option<Self::Action> {
        None
    }

    fn paste(&mut self, _text: &str) {}

    /// A character that no key of this screen has, as another keyboard layout gives.
    fn stray(&mut self, _c: char) {}

    /// The board on which a cell's name could be typed now, without `/`.
    fn board_in_play(&self) -> Option<Variant> {
        None
    }

    /// Such a name, as far as it has been typed.
    fn spell(&mut self, _name: &str) {}

    /// How soon `animate` is wanted, if anything is moving.
    fn tick(&self) -> Option<Duration> {
        None
    }

    fn animate(&mut self, _now: Instant) -> Vec<Request> {
        Vec::new()
    }

    /// The slow work that it waits for. To cancel that, it stops asking.
    fn task(&self) -> Option<Task> {
        None
    }

    /// The link to a friend that it needs. To end that, it stops asking.
    fn call(&self) -> Option<&Call> {
        None
    }

    /// Every open screen gets every reply, and takes what it has a use for.
    fn receive(&mut self, _reply: &Reply) {}

    /// What must be done before it closes or the program ends.
    fn leave(&mut self) -> Vec<Request> {
        Vec::new()
    }
}

/// Any `Screen`, with its own actions out of sight.
pub trait Routed {
    fn on_key(&mut self, key: Key, context: Context) -> Vec<Request>;
    fn on_click(&mut self, point: Point, context: Context, look: Look) -> Vec<Request>;
    fn on_paste(&mut self, text: &str);
    fn on_spelling(&mut self, name: &str);
    fn board_to_spell_on(&self) -> Option<Variant>;
    fn has_key(&self, key: Key, window: Size) -> bool;
    fn on_tick(&mut self, now: Instant) -> Vec<Request>;
    fn on_reply(&mut self, reply: &Reply);
    fn on_leaving(&mut self) -> Vec<Request>;
    fn wanted_tick(&self) -> Option<Duration>;
    fn wanted_task(&self) -> Option<Task>;
    fn wanted_call(&self) -> Option<&Call>;
    fn is_overlay(&self) -> bool;
    fn draw(&self, buffer: &mut Buffer, look: Look);
    /// What it is about, and its keys.
    fn help(&self, window: Size) -> (String, Vec<Listed>);
}

impl<S: Screen> Routed for S {
    fn on_key(&mut self, key: Key, context: Context) -> Vec<Request> {
        let intent = match self.typed(key) {
            Some(action) => Some(Intent::Screen(action)),
            None => bindings::look_up(&self.bindings(context.window), key),
        };
        if intent.is_none()
            && let Key::Char(c) = key
        {
            self.stray(c);
        }
        follow(self, intent, context)
    }

    /// It draws the screen again, unseen, to find what is there.
    fn on_click(&mut self, point: Point, context: Context, look: Look) -> Vec<Request> {
        let mut buffer = Buffer::empty(Rect::from((Point::ORIGIN, context.window)));
        let targets = paint(self, &mut buffer, look);
        let hit = targets.into_iter().rfind(|(area, _)| area.contains(point));
        follow(self, hit.map(|(_, intent)| intent), context)
    }

    fn on_paste(&mut self, text: &str) {
        self.paste(text);
    }

    fn on_spelling(&mut self, name: &str) {
        self.spell(name);
    }

    fn board_to_spell_on(&self) -> Option<Variant> {
        self.board_in_play()
    }

    fn has_key(&self, key: Key, window: Size) -> bool {
        bindings::look_up(&self.bindings(window), key).is_some()
    }

    fn on_tick(&mut self, now: Instant) -> Vec<Request> {
        self.animate(now)
    }

    fn on_reply(&mut self, reply: &Reply) {
        self.receive(reply);
    }

    fn on_leaving(&mut self) -> Vec<Request> {
        self.leave()
    }

    fn wanted_tick(&self) -> Option<Duration> {
        self.tick()
    }

    fn wanted_task(&self) -> Option<Task> {
        self.task()
    }

    fn wanted_call(&self) -> Option<&Call> {
        self.call()
    }

    fn is_overlay(&self) -> bool {
        self.heading().is_none()
    }

    fn draw(&self, buffer: &mut Buffer, look: Look) {
        paint(self, buffer, look);
    }

    fn help(&self, window: Size) -> (String, Vec<Listed>) {
        (self.about(), bindings::listing(self.bindings(window)))
    }
}

fn follow<S: Screen>(
    screen: &mut S,
    intent: Option<Intent<S::Action>>,
    context: Context,
) -> Vec<Request> {
    match intent {
        Some(Intent::Screen(action)) => screen.act(action, context),
        Some(Intent::App(request)) => vec![request],
        None => Vec::new(),
    }
}

fn paint<S: Screen>(screen: &S, buffer: &mut Buffer, look: Look) -> Vec<(Rect, Intent<S::Action>)> {
    let mut canvas = Canvas { buffer, look, targets: Vec::new() };
    let bindings = screen.bindings(canvas.window());
    if let Some(heading) = screen.heading() {
        header::draw(&heading, &mut canvas);
        // Before the view, which in a small window may need its row.
        footer::draw(&bindings, &mut canvas);
        screen.view(&mut canvas);
    } else {
        screen.view(&mut canvas);
        footer::draw(&bindings, &mut canvas);
    }
    canvas.targets
}
