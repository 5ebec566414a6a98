//! The open screens, and which of them gets a message. There is no input or output here.

use std::iter;
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Size};

use super::bindings::{self, Binding};
use super::keys::Key;
use super::repeats::{Press, Repeats};
use super::screen::{Context, Effect, Intent, Request, Room, Routed};
use super::screens::{Games, Help, Lab, Menu, Picker, Play, Replay};
use super::task::{Reply, Save, Task};
use super::theme;
use super::widgets::layout::{SMALLEST, is_too_small};
use super::widgets::parts;
use crate::platform::Exit;
use crate::players::Answer;
use crate::sitting::{Choice, Choices, Command, Question, Sitting};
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
    Picker(Box<Picker>),
    Games(Games),
    Lab(Box<Lab>),
    Replay(Box<Replay>),
    Help(Help),
}

impl Layer {
    fn room(&self) -> Option<Room> {
        match self {
            Self::Games(_) => Some(Room::Games),
            Self::Lab(_) => Some(Room::Lab),
            Self::Menu(_) | Self::Picker(_) | Self::Replay(_) | Self::Help(_) => None,
        }
    }

    fn screen(&self) -> &dyn Routed {
        match self {
            Self::Menu(menu) => &**menu,
            Self::Picker(picker) => &**picker,
            Self::Games(games) => games,
            Self::Lab(lab) => &**lab,
            Self::Replay(replay) => &**replay,
            Self::Help(help) => help,
        }
    }

    fn screen_mut(&mut self) -> &mut dyn Routed {
        match self {
            Self::Menu(menu) => &mut **menu,
            Self::Picker(picker) => &mut **picker,
            Self::Games(games) => games,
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
    /// The rooms that have been left, as they were.
    parked: Vec<Layer>,
    choices: Choices,
    repeats: Repeats,
    /// The last key, if it was a letter on a board whose cells go by letter and number.
    column_letter: Option<char>,
    pub(super) look: Look,
    /// The window's size when it was last drawn, which is what a click aims at.
    pub(super) window: Size,
}

impl App {
    pub fn new(play: Play, choices: Choices, look: Look) -> Self {
        Self {
            play,
            layers: Vec::new(),
            parked: Vec::new(),
            choices,
            repeats: Repeats::default(),
            column_letter: None,
            look,
            window: Size::default(),
        }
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

    pub fn update(&mut self, message: Message, now: Instant) -> Vec<Effect> {
        let mut context = Context { window: self.window, now, is_repeat: false };
        let requests = match message {
            Message::Key(key) => {
                context.is_repeat = self.repeats.note(Press::of(key), now);
                self.on_key(key, context)
            }
            Message::Click(point) => {
                context.is_repeat = self.repeats.note(Press::Click(point), now);
                self.on_click(point, context)
            }
            Message::Paste(text) => {
                self.top().on_paste(&text);
                Vec::new()
            }
            Message::Resized => Vec::new(),
            Message::Continued => return vec![Effect::Repaint],
            Message::Tick => {
                let room = self.screens_mut().find(|screen| !screen.is_overlay());
                room.map(|room| room.on_tick(now)).unwrap_or_default()
            }
            Message::Stop(exit) => return vec![Effect::Quit(exit)],
            Message::Answered(question, answer) => {
                self.play.apply(Command::Answer(question, answer), now)
            }
            Message::Reply(reply) => {
                self.broadcast(&reply);
                Vec::new()
            }
        };
        self.grant_all(requests, context)
    }

    /// What must be done before the program ends.
    pub fn leave(&mut self, now: Instant) -> Vec<Effect> {
        let requests = self.screens_mut().flat_map(Routed::on_leaving).collect();
        self.grant_all(requests, Context { window: self.window, now, is_repeat: false })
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
            if let Some(top) = self.screens().next()
                && top.is_overlay()
            {
                top.draw(buffer, self.look);
            }
        }
        theme::adapt(buffer, self.look);
    }

    fn on_key(&mut self, key: Key, context: Context) -> Vec<Request> {
        // In a window that is too small, nobody can see what any other key would do.
        let is_blind = is_too_small(self.window);
        let mut own = Binding::<()>::system();
        if is_blind {
            own.push(Binding::quit());
        }
        if let Some(Intent::App(request)) = bindings::look_up(&own, key) {
            return vec![request];
        }
        if is_blind {
            return Vec::new();
        }
        let letter = self.column_letter.take();
        if let Key::Char(c) = key {
            if c.is_ascii_digit()
                && let Some(letter) = letter
            {
                // It was the start of a cell's name, such as n5.
                let mut requests = self.close_all();
                requests.extend(self.play.take_back(letter, context.now));
                return requests;
            }
            if c.is_ascii_alphabetic()
                && self.layers.is_empty()
                && self.play.may_mistake_cell_names()
            {
                self.column_letter = Some(c.to_ascii_lowercase());
            }
        }
        self.top().on_key(key, context)
    }

    fn on_click(&mut self, point: Point, context: Context) -> Vec<Request> {
        self.column_letter = None;
        let look = self.look;
        if is_too_small(self.window) {
            Vec::new()
        } else {
            self.top().on_click(point, context, look)
        }
    }

    fn grant_all(&mut self, requests: Vec<Request>, context: Context) -> Vec<Effect> {
        let mut effects = Vec::new();
        for request in requests {
            let further = match request {
                Request::Effect(effect) => {
                    effects.push(effect);
                    continue;
                }
                Request::Visit(room) => self.visit(room),
                Request::OpenMenu => {
                    let setup = self.sitting().series().setup();
                    self.open(Layer::Menu(Box::new(Menu::new(setup, self.look.theme))))
                }
                Request::OpenPicker(mark, player) => self
                    .open(Layer::Picker(Box::new(Picker::new(mark, player, self.choices.clone())))),
                Request::Seat(mark, player) => {
                    if let Some(Layer::Menu(menu)) = self.layers.last_mut() {
                        menu.seat(mark, player.clone());
                    }
                    self.play.give_name(mark, &player, context.now)
                }
                Request::ToggleHelp => self.toggle_help(),
                Request::Close => self.close(),
                Request::Press(key) => self.on_key(key, context),
                Request::StartGame(setup) => self.play.apply(Command::Start(setup), context.now),
                Request::Remember(choice) => self.remember(choice, context.now),
            };
            effects.extend(self.grant_all(further, context));
        }
        effects
    }

    fn open(&mut self, layer: Layer) -> Vec<Request> {
        self.layers.push(layer);
        Vec::new()
    }

    fn visit(&mut self, room: Room) -> Vec<Request> {
        let requests = self.close_all();
        let parked = self.parked.iter().position(|layer| layer.room() == Some(room));
        self.layers.push(match (parked, room) {
            (_, Room::Play) => return requests,
            (Some(place), _) => self.parked.remove(place),
            (None, Room::Games) => Layer::Games(Games::new(self.look)),
            (None, Room::Lab) => Layer::Lab(Box::new(Lab::fresh(
                self.sitting().series().seed(),
                self.look.numbering,
            ))),
        });
        requests
    }

    fn toggle_help(&mut self) -> Vec<Request> {
        if matches!(self.layers.last(), Some(Layer::Help(_))) {
            return self.close();
        }
        let window = self.window;
        let (about, keys) = self.top().help(window);
        self.open(Layer::Help(Help::new(about, keys)))
    }

    fn remember(&mut self, choice: Choice, now: Instant) -> Vec<Request> {
        let mut requests = vec![Request::save(Save::Choice(choice.clone()))];
        match &choice {
            Choice::Theme(theme) => self.look.theme = *theme,
            Choice::CorrectName { wrong, right } => {
                requests.extend(self.play.rename(wrong, Some(right), now))
            }
            Choice::RemoveName(name) => requests.extend(self.play.rename(name, None, now)),
            Choice::Setup(_) | Choice::AddName(_) => {}
        }
        self.choices.apply(&choice);
        self.broadcast(&Reply::Chosen(choice));
        requests
    }

    fn broadcast(&mut self, reply: &Reply) {
        for screen in self.screens_mut() {
            screen.on_reply(reply);
        }
    }

    fn close(&mut self) -> Vec<Request> {
        let Some(mut layer) = self.layers.pop() else { return Vec::new() };
        let requests = layer.screen_mut().on_leaving();
        if layer.room().is_some() {
            self.parked.push(layer);
        }
        requests
    }

    fn close_all(&mut self) -> Vec<Request> {
        let mut requests = Vec::new();
        while !self.layers.is_empty() {
            requests.extend(self.close());
        }
        requests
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
