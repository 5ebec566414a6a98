//! What every screen is, and how the app talks to one without knowing its actions.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect, Size};

use super::bindings::{self, Binding};
use super::keys::Key;
use super::task::{Reply, Save, Task};
use super::widgets::footer;
use crate::platform::Exit;
use crate::sitting::Setup;
use crate::words::Look;

/// What only the runtime can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Quit(Exit),
    Suspend,
    Repaint,
    Save(Save),
}

/// What a screen asks of the app.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    OpenMenu,
    OpenStatistics,
    OpenLab,
    ToggleHelp,
    Close,
    StartGame(Setup),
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
}

pub trait Screen {
    type Action: Clone;

    /// Whether it is drawn over the screen below it.
    const IS_OVERLAY: bool = false;

    /// The keys as things stand, in the order of the footer and the help.
    fn bindings(&self, window: Size) -> Vec<Binding<Self::Action>>;

    fn act(&mut self, action: Self::Action, window: Size) -> Vec<Request>;

    /// Draws all but the footer.
    fn view(&self, canvas: &mut Canvas<Self::Action>);

    /// What the help says above the keys.
    fn about(&self) -> String;

    /// While text is being typed, a key that belongs to it.
    fn typed(&self, _key: Key) -> Option<Self::Action> {
        None
    }

    fn paste(&mut self, _text: &str) {}

    /// How soon `animate` is wanted, if anything is moving.
    fn tick(&self) -> Option<Duration> {
        None
    }

    fn animate(&mut self) -> Vec<Request> {
        Vec::new()
    }

    /// The slow work that it waits for. To cancel that, it stops asking.
    fn task(&self) -> Option<Task> {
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
    fn on_key(&mut self, key: Key, window: Size) -> Vec<Request>;
    fn on_click(&mut self, point: Point, window: Size, look: Look) -> Vec<Request>;
    fn on_paste(&mut self, text: &str);
    fn on_tick(&mut self) -> Vec<Request>;
    fn on_reply(&mut self, reply: &Reply);
    fn on_leaving(&mut self) -> Vec<Request>;
    fn wanted_tick(&self) -> Option<Duration>;
    fn wanted_task(&self) -> Option<Task>;
    fn is_overlay(&self) -> bool;
    fn draw(&self, buffer: &mut Buffer, look: Look);
    /// What it is about, and its keys.
    fn help(&self, window: Size) -> (String, Vec<(String, &'static str)>);
}

impl<S: Screen> Routed for S {
    fn on_key(&mut self, key: Key, window: Size) -> Vec<Request> {
        let intent = match self.typed(key) {
            Some(action) => Some(Intent::Screen(action)),
            None => bindings::look_up(&self.bindings(window), key),
        };
        follow(self, intent, window)
    }

    /// It draws the screen again, unseen, to find what is there.
    fn on_click(&mut self, point: Point, window: Size, look: Look) -> Vec<Request> {
        let mut buffer = Buffer::empty(Rect::from((Point::ORIGIN, window)));
        let targets = paint(self, &mut buffer, look);
        let hit = targets.into_iter().rfind(|(area, _)| area.contains(point));
        follow(self, hit.map(|(_, intent)| intent), window)
    }

    fn on_paste(&mut self, text: &str) {
        self.paste(text);
    }

    fn on_tick(&mut self) -> Vec<Request> {
        self.animate()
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

    fn is_overlay(&self) -> bool {
        S::IS_OVERLAY
    }

    fn draw(&self, buffer: &mut Buffer, look: Look) {
        paint(self, buffer, look);
    }

    fn help(&self, window: Size) -> (String, Vec<(String, &'static str)>) {
        (self.about(), bindings::listing(self.bindings(window)))
    }
}

fn follow<S: Screen>(
    screen: &mut S,
    intent: Option<Intent<S::Action>>,
    window: Size,
) -> Vec<Request> {
    match intent {
        Some(Intent::Screen(action)) => screen.act(action, window),
        Some(Intent::App(request)) => vec![request],
        None => Vec::new(),
    }
}

fn paint<S: Screen>(screen: &S, buffer: &mut Buffer, look: Look) -> Vec<(Rect, Intent<S::Action>)> {
    let mut canvas = Canvas { buffer, look, targets: Vec::new() };
    let bindings = screen.bindings(canvas.window());
    // The footer comes first, since in a small window a view may need its row.
    if !S::IS_OVERLAY {
        footer::draw(&bindings, canvas.buffer);
    }
    screen.view(&mut canvas);
    if S::IS_OVERLAY {
        footer::draw(&bindings, canvas.buffer);
    }
    canvas.targets
}
