//! The open screens, and which of them gets a message. There is no input or output here.

use std::iter;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Size};

use super::bindings::{self, Binding};
use super::keys::Key;
use super::screen::{Effect, Intent, Request, Routed};
use super::screens::{Help, Lab, Menu, Play, Replay, Statistics};
use super::task::{Reply, Task};
use super::theme;
use super::widgets::layout::{SMALLEST, is_too_small};
use super::widgets::parts;
use crate::platform::Exit;
use crate::players::Answer;
use crate::sitting::{Command, Question, Sitting};
use crate::words::Look;

#[derive(Clone, Debug)]
pub enum Message {
    Key(Key),
    Click(Point),
    Paste(String),
    Resized,
    Continued,
    Tick,
    Stop(Exit),
    Answered(Box<Question>, Answer),
    Reply(Reply),
}

/// A screen that is open over the game.
#[derive(Clone, Debug)]
pub enum Layer {
    Menu(Box<Menu>),
    Statistics(Statistics),
    Lab(Box<Lab>),
    Replay(Box<Replay>),
    Help(Help),
}

impl Layer {
    fn screen(&self) -> &dyn Routed {
        match self {
            Self::Menu(menu) => &**menu,
            Self::Statistics(statistics) => statistics,
            Self::Lab(lab) => &**lab,
            Self::Replay(replay) => &**replay,
            Self::Help(help) => help,
        }
    }

    fn screen_mut(&mut self) -> &mut dyn Routed {
        match self {
            Self::Menu(menu) => &mut **menu,
            Self::Statistics(statistics) => statistics,
            Self::Lab(lab) => &mut **lab,
            Self::Replay(replay) => &mut **replay,
            Self::Help(help) => help,
        }
    }
}

#[derive(Clone, Debug)]
pub struct App {
    pub(super) play: Play,
    /// The last is on top.
    pub(super) layers: Vec<Layer>,
    pub(super) look: Look,
    /// The window's size when it was last drawn, which is what a click aims at.
    pub(super) window: Size,
}

impl App {
    pub fn new(play: Play, look: Look) -> Self {
        Self { play, layers: Vec::new(), look, window: Size::default() }
    }

    pub fn showing(mut self, layer: Layer) -> Self {
        self.layers.push(layer);
        self
    }

    pub fn sitting(&self) -> &Sitting {
        self.play.sitting()
    }

    /// How soon a `Tick` is wanted, if anything is moving.
    pub fn tick(&self) -> Option<Duration> {
        self.screens().find(|screen| !screen.is_overlay())?.wanted_tick()
    }

    pub fn task(&self) -> Option<Task> {
        self.screens().find_map(Routed::wanted_task)
    }

    pub fn update(&mut self, message: Message) -> Vec<Effect> {
        let requests = match message {
            Message::Key(key) => self.on_key(key),
            Message::Click(point) => self.on_click(point),
            Message::Paste(text) => {
                self.top().on_paste(&text);
                Vec::new()
            }
            Message::Resized => Vec::new(),
            Message::Continued => return vec![Effect::Repaint],
            Message::Tick => {
                let room = self.screens_mut().find(|screen| !screen.is_overlay());
                room.map(Routed::on_tick).unwrap_or_default()
            }
            Message::Stop(exit) => return vec![Effect::Quit(exit)],
            Message::Answered(question, answer) => {
                self.play.apply(Command::Answer(question, answer))
            }
            Message::Reply(reply) => {
                for screen in self.screens_mut() {
                    screen.on_reply(&reply);
                }
                Vec::new()
            }
        };
        self.grant_all(requests)
    }

    /// What must be done before the program ends.
    pub fn leave(&mut self) -> Vec<Effect> {
        let requests = self.screens_mut().flat_map(Routed::on_leaving).collect();
        self.grant_all(requests)
    }

    pub fn draw(&self, buffer: &mut Buffer) {
        if is_too_small(buffer.area.as_size()) {
            let Size { width, height } = SMALLEST;
            parts::notice(
                &format!("Too small! Make the window at least {width}x{height}."),
                buffer,
            );
        } else {
            if let Some(room) = self.screens().find(|screen| !screen.is_overlay()) {
                room.draw(buffer, self.look);
            }
            if let Some(top) = self.screens().next().filter(|top| top.is_overlay()) {
                top.draw(buffer, self.look);
            }
        }
        theme::adapt(buffer, self.look);
    }

    fn on_key(&mut self, key: Key) -> Vec<Request> {
        // In a window that is too small, nobody can see what any other key would do.
        let is_blind = is_too_small(self.window);
        let mut own = Binding::<()>::system();
        if is_blind {
            own.push(Binding::quit());
        }
        let window = self.window;
        if let Some(Intent::App(request)) = bindings::look_up(&own, key) {
            vec![request]
        } else if is_blind {
            Vec::new()
        } else {
            self.top().on_key(key, window)
        }
    }

    fn on_click(&mut self, point: Point) -> Vec<Request> {
        let Self { window, look, .. } = *self;
        if is_too_small(window) { Vec::new() } else { self.top().on_click(point, window, look) }
    }

    fn grant_all(&mut self, requests: Vec<Request>) -> Vec<Effect> {
        let mut effects = Vec::new();
        for request in requests {
            effects.extend(self.grant(request));
        }
        effects
    }

    fn grant(&mut self, request: Request) -> Vec<Effect> {
        let series = self.play.sitting().series();
        let opened = match request {
            Request::OpenMenu => Layer::Menu(Box::new(Menu::new(&series.setup()))),
            Request::OpenStatistics => Layer::Statistics(Statistics::new(self.look)),
            Request::OpenLab => {
                Layer::Lab(Box::new(Lab::fresh(series.seed(), self.look.numbering)))
            }
            Request::ToggleHelp => {
                if matches!(self.layers.last(), Some(Layer::Help(_))) {
                    return self.close();
                }
                let window = self.window;
                let (about, keys) = self.top().help(window);
                Layer::Help(Help::new(about, keys))
            }
            Request::Close => return self.close(),
            Request::StartGame(setup) => {
                let requests = self.play.apply(Command::Start(setup));
                return self.grant_all(requests);
            }
            Request::Effect(effect) => return vec![effect],
        };
        self.layers.push(opened);
        Vec::new()
    }

    fn close(&mut self) -> Vec<Effect> {
        match self.layers.pop() {
            Some(mut layer) => self.grant_all(layer.screen_mut().on_leaving()),
            None => Vec::new(),
        }
    }

    fn top(&mut self) -> &mut dyn Routed {
        match self.layers.last_mut() {
            Some(layer) => layer.screen_mut(),
            None => &mut self.play,
        }
    }

    /// From the top down.
    fn screens(&self) -> impl Iterator<Item = &dyn Routed> {
        self.layers.iter().rev().map(Layer::screen).chain(iter::once(&self.play as &dyn Routed))
    }

    fn screens_mut(&mut self) -> impl Iterator<Item = &mut dyn Routed> {
        let play = iter::once(&mut self.play as &mut dyn Routed);
        self.layers.iter_mut().rev().map(Layer::screen_mut).chain(play)
    }
}
