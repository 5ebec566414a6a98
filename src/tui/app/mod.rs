//! The open screens, and which of them gets a message.

mod friend;
mod names;
mod requests;

use std::time::Duration;
use std::{iter, mem};

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Size};
use web_time::Instant;

use super::control::{self, Control};
use super::keys::Key;
use super::layer::Layer;
use super::outline::{Fit, Outline};
use super::repeats::{Press, Repeats};
use super::request::{Effect, Intent, Request};
use super::screen::{AnyScreen, Context};
use super::screens::{Play, Tree};
use super::spelling::{HOLD, Spelling};
use super::task::{Reply, Task};
use super::theme;
use super::widgets::field::TextField;
use super::widgets::layout::{SMALLEST, is_too_small};
use super::widgets::parts;
use crate::game::Cell;
use crate::link::News;
use crate::players::Answer;
use crate::sentences::say;
use crate::sitting::{Choices, Command, Progress, Question, Sitting};
use crate::words::{Look, Name};

#[derive(Clone, Debug)]
pub enum Message {
    Key(Key),
    Click(Point),
    Paste(String),
    Resized,
    Continued,
    Tick,
    Answered(Box<Question>, Answer),
    Reply(Reply),
    News(News),
}

#[derive(Clone, Debug)]
pub struct App {
    pub(super) play: Play,
    /// While `play` is with a friend, this computer's own game as it was left.
    put_aside: Option<Box<Play>>,
    /// The last is on top.
    pub(super) layers: Vec<Layer>,
    /// The rooms that have been left, as they were.
    parked: Vec<Vec<Layer>>,
    /// The practice and the tree that were last closed, since going back loses nothing.
    practice: Option<Box<Play>>,
    tree: Option<Box<Tree>>,
    choices: Choices,
    /// Once it has been read.
    progress: Option<Progress>,
    repeats: Repeats,
    spelling: Spelling,
    pub look: Look,
    /// Whether what is saved outlives the program.
    pub is_saving: bool,
    /// The window's size when it was last drawn, which is what a click aims at.
    pub window: Size,
}

impl App {
    pub fn new(play: Play, choices: Choices, look: Look) -> Self {
        Self {
            play,
            put_aside: None,
            layers: Vec::new(),
            parked: Vec::new(),
            practice: None,
            tree: None,
            choices,
            progress: None,
            repeats: Repeats::default(),
            spelling: Spelling::default(),
            look,
            is_saving: true,
            window: Size::default(),
        }
    }

    pub fn showing(mut self, layers: Vec<Layer>) -> Self {
        self.layers = layers;
        self.brief();
        self
    }

    pub fn sitting(&self) -> &Sitting {
        self.play.sitting()
    }

    /// How soon a `Tick` is wanted, if anything is moving.
    pub fn tick(&self) -> Option<Duration> {
        let wanted = self.screens().find(|screen| !screen.is_overlay())?.tick();
        if self.spelling.is_holding() { Some(wanted.unwrap_or(HOLD).min(HOLD)) } else { wanted }
    }

    pub fn task(&self) -> Option<Task> {
        self.screens().find_map(|screen| screen.task())
    }

    pub fn update(&mut self, message: Message, now: Instant) -> Vec<Effect> {
        let mut context = Context { window: self.window, now, is_repeat: false };
        let mut effects = self.run_held_key(&message, context);
        let mut requests = match message {
            Message::Key(key) => {
                context.is_repeat = self.repeats.note(Press::of(key), now);
                self.system_key(key).unwrap_or_else(|| self.spell_or_press(key, context))
            }
            Message::Click(point) => {
                context.is_repeat = self.repeats.note(Press::Click(point), now);
                self.on_click(point, context)
            }
            Message::Paste(text) => {
                self.top().paste(&text);
                Vec::new()
            }
            Message::Resized => Vec::new(),
            Message::Continued => vec![Request::Effect(Effect::Repaint)],
            Message::Tick => match self.screens_mut().find(|screen| !screen.is_overlay()) {
                Some(screen) => screen.animate(now),
                None => Vec::new(),
            },
            Message::Answered(question, answer) => {
                self.play.apply(Command::Answer(question, answer), now)
            }
            Message::News(news) => self.hear(news, now),
            Message::Reply(Reply::Recalled(call)) => self.call_on(Layer::of_call(*call)),
            Message::Reply(reply) => {
                self.broadcast(&reply);
                match reply {
                    Reply::Progress(progress) => self.progress = Some(progress),
                    Reply::SavedGames(saved, at) => self.own_play().take_saved_games(*saved, at),
                    _ => {}
                }
                Vec::new()
            }
        };
        requests.extend(self.play.note_any_help(now));
        effects.extend(self.grant_all(requests, context));
        self.list_unfinished_games();
        effects
    }

    /// What must be done before the program ends.
    pub fn leave(&mut self, now: Instant) -> Vec<Effect> {
        let requests = self.screens_mut().flat_map(|screen| screen.leave()).collect();
        self.grant_all(requests, Context { window: self.window, now, is_repeat: false })
    }

    pub fn draw(&self, buffer: &mut Buffer) -> Outline {
        let mut outline = Outline::default();
        if is_too_small(buffer.area.as_size()) {
            let Size { width, height } = SMALLEST;
            parts::notice(&say!("too-small", width, height), buffer);
            outline.fit = Fit::TooSmall;
        } else {
            if let Some(screen) = self.screens().find(|screen| !screen.is_overlay()) {
                outline = screen.draw(buffer, self.look);
            }
            if let Some(top) = self.screens().next()
                && top.is_overlay()
            {
                outline = Outline { fit: outline.fit, ..top.draw(buffer, self.look) };
            }
        }
        theme::adapt(buffer, self.look);
        outline
    }

    /// After the files have gained names and games from elsewhere.
    pub fn take_new_files(&mut self, names: Vec<Name>) {
        self.choices.names = names;
        if let Some(Layer::Games(games)) = self.layers.first_mut() {
            games.read_again();
        }
    }

    /// Whether the screen on top has a use for it.
    pub fn has_key(&self, key: Key) -> bool {
        self.screens().next().is_some_and(|top| top.has_key(key, self.window))
    }

    /// The text that is being typed, if any is.
    pub fn field(&mut self) -> Option<&mut TextField> {
        self.top().field()
    }

    /// Points at a cell, if a board is in play, and says whether it has.
    pub fn aim(&mut self, cell: Cell) -> bool {
        let top = self.top();
        if top.board_in_play().is_some()
            && let Some(hand) = top.hand()
        {
            hand.aim(cell);
            return true;
        }
        false
    }

    /// What a key does before any screen sees it, if it does anything.
    fn system_key(&self, key: Key) -> Option<Vec<Request>> {
        // In a window that is too small, nobody can see what any other key would do.
        let is_blind = is_too_small(self.window);
        let mut own = Control::<()>::system();
        if is_blind {
            own.push(Control::quit());
        }
        if let Some(Intent::App(request)) = control::look_up(&own, key) {
            return Some(vec![request]);
        }
        if is_blind { Some(Vec::new()) } else { None }
    }

    fn on_click(&mut self, point: Point, context: Context) -> Vec<Request> {
        let look = self.look;
        if is_too_small(self.window) { Vec::new() } else { self.top().click(point, context, look) }
    }

    fn list_unfinished_games(&mut self) {
        if let Some(Layer::Games(games)) = self.layers.first_mut() {
            let own_play = self.put_aside.as_deref().unwrap_or(&self.play);
            games.list(own_play.sitting().saved_games());
        }
    }

    fn broadcast(&mut self, reply: &Reply) {
        for screen in self.screens_mut() {
            screen.receive(reply);
        }
    }

    fn close(&mut self) -> Vec<Request> {
        if self.layers.len() == 1 {
            return self.close_all();
        }
        let Some(mut layer) = self.layers.pop() else { return Vec::new() };
        let requests = layer.screen_mut().leave();
        if let Layer::Practice(practice) = layer {
            self.practice = Some(practice);
        } else if let Layer::Tree(tree) = layer {
            self.tree = Some(tree);
        }
        requests
    }

    /// A room is put aside with what is open in it.
    fn close_all(&mut self) -> Vec<Request> {
        let mut layers = mem::take(&mut self.layers);
        layers.retain(|layer| !layer.screen().is_overlay());
        let requests = layers.iter_mut().flat_map(|layer| layer.screen_mut().leave()).collect();
        if layers.first().is_some_and(|layer| layer.room().is_some()) {
            self.parked.push(layers);
        }
        requests
    }

    fn top(&mut self) -> &mut dyn AnyScreen {
        match self.layers.last_mut() {
            Some(layer) => layer.screen_mut(),
            None => &mut self.play,
        }
    }

    /// From the top down.
    fn screens(&self) -> impl Iterator<Item = &dyn AnyScreen> {
        self.layers.iter().rev().map(Layer::screen).chain(iter::once(&self.play as &dyn AnyScreen))
    }

    fn screens_mut(&mut self) -> impl Iterator<Item = &mut dyn AnyScreen> {
        let play = iter::once(&mut self.play as &mut dyn AnyScreen);
        self.layers.iter_mut().rev().map(Layer::screen_mut).chain(play)
    }
}
