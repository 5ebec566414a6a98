//! The open screens: which of them gets a message, and what they ask of each other.

mod friend;
mod names;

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
use super::request::{Effect, Intent, Request, Room};
use super::screen::{AnyScreen, Context, Screen};
use super::screens::{
    Boxes, Games, Help, Join, Lab, Menu, Picker, Play, Puzzles, ReviewScreen, Tree,
};
use super::spelling::{HOLD, Spelling};
use super::task::{Reply, Save, Task};
use super::theme;
use super::widgets::field::TextField;
use super::widgets::layout::{SMALLEST, is_too_small};
use super::widgets::parts;
use crate::coach::tree::small_position;
use crate::game::Cell;
use crate::link::{Call, News};
use crate::players::Answer;
use crate::sentences::say;
use crate::sitting::{
    Advance, Choice, Choices, Command, Progress, PuzzleWish, Question, Resumable, Retry, Sitting,
};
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

    fn grant_all(&mut self, requests: Vec<Request>, context: Context) -> Vec<Effect> {
        let mut effects = Vec::new();
        for request in requests {
            let further = match request {
                Request::Effect(Effect::Quit) if self.question_of_leaving().is_some() => {
                    self.layers.extend(self.question_of_leaving().map(Layer::Leaving));
                    continue;
                }
                Request::LeaveForNow => {
                    effects.push(Effect::Quit);
                    continue;
                }
                Request::Effect(effect) => {
                    effects.push(effect);
                    continue;
                }
                Request::Visit(room) => self.visit(room),
                Request::OpenMenu => {
                    let setup = self.own_play().sitting().series().setup();
                    let menu = Menu::new(setup, self.look.theme, self.play.company());
                    self.open(Layer::Menu(Box::new(menu)))
                }
                Request::OpenPicker(mark, player) => {
                    let picker = Picker::new(mark, player, self.choices.clone());
                    self.open(Layer::Picker(Box::new(picker)))
                }
                Request::Seat(mark, player) => {
                    let mark = match self.layers.last_mut() {
                        Some(Layer::Menu(menu)) => menu.seat(mark, player.clone()),
                        _ => mark,
                    };
                    self.own_play().give_name(mark, &player, context.now)
                }
                Request::Review(record) => {
                    self.open(Layer::Review(Box::new(ReviewScreen::new(*record, self.room()))))
                }
                Request::Practise(retry) => self.practise(*retry),
                Request::OpenBoxes(shelf) => self.open(Layer::Boxes(Box::new(Boxes::new(*shelf)))),
                Request::OpenTree => {
                    let fresh = || Box::new(Tree::new(small_position(), self.look.numbering));
                    let tree = self.tree.take().unwrap_or_else(fresh);
                    self.open(Layer::Tree(tree))
                }
                Request::ToggleHelp => self.toggle_help(),
                Request::Close => self.close(),
                Request::Press(key) => {
                    self.system_key(key).unwrap_or_else(|| self.top().press(key, context))
                }
                Request::StartGame(setup) => {
                    let mut requests = self.leave_friend();
                    requests.extend(self.play.apply(Command::Start(*setup), context.now));
                    requests
                }
                Request::ContinueGame(game) => self.continue_game(*game, context.now),
                Request::RemoveGame(game) => self.remove_game(*game, context.now),
                Request::Invite(invitation) => {
                    self.call_on(Layer::of_call(Call::Invite(invitation)))
                }
                Request::Join(name) => self.call_on(Layer::Join(Box::new(Join::new(name, None)))),
                Request::LeaveFriend => self.leave_friend(),
                Request::TellFriend(command) => self.play.apply(*command, context.now),
                Request::Remember(choice) => self.remember(choice, context.now),
            };
            effects.extend(self.grant_all(further, context));
        }
        effects
    }

    fn open(&mut self, layer: Layer) -> Vec<Request> {
        self.layers.push(layer);
        self.brief();
        Vec::new()
    }

    fn continue_game(&mut self, game: Resumable, now: Instant) -> Vec<Request> {
        let mut requests = self.visit(Room::Play);
        let is_linked = self.play.call().is_some();
        if is_linked && game.series.sharing() == self.sitting().series().sharing() {
            return requests;
        }
        if self.play.friend().is_some_and(|friend| friend.outage().is_some()) {
            requests.extend(self.leave_friend());
        }
        requests.extend(self.play.apply(Command::Resume(Box::new(game)), now));
        requests
    }

    fn list_unfinished_games(&mut self) {
        if let Some(Layer::Games(games)) = self.layers.first_mut() {
            let own_play = self.put_aside.as_deref().unwrap_or(&self.play);
            games.list(own_play.sitting().saved_games());
        }
    }

    fn practise(&mut self, retry: Retry) -> Vec<Request> {
        let practice = match self.practice.take() {
            Some(earlier) if earlier.continues(&retry) => earlier,
            _ => Box::new(Play::practice(
                retry,
                self.room(),
                self.sitting().series().seed(),
                self.look.numbering,
            )),
        };
        self.open(Layer::Practice(practice))
    }

    /// A room opens as it was left. From inside it, this goes back to its first screen.
    fn visit(&mut self, room: Room) -> Vec<Request> {
        let is_inside = self.room() == room;
        let mut requests = self.close_all();
        if room == Room::Games {
            let revision = self.own_play().sitting().revision();
            requests.push(Request::save(Save::ReadSavedGames(revision)));
        }
        let parked = self.parked.iter().position(|layers| layers[0].room() == Some(room));
        let seed = self.sitting().series().seed();
        let numbering = self.look.numbering;
        self.layers = match (parked, room) {
            (_, Room::Play) => Vec::new(),
            (Some(place), _) => self.parked.remove(place),
            (None, Room::Puzzles) => {
                let wish = PuzzleWish { who: None, variant: None, kind: None, seed };
                vec![Layer::Puzzles(Box::new(Puzzles::new(wish, numbering)))]
            }
            (None, Room::Games) => vec![Layer::Games(Box::new(Games::new(None, self.look)))],
            (None, Room::Lab) => vec![Layer::Lab(Box::new(Lab::fresh(seed, numbering)))],
        };
        if is_inside {
            self.layers.truncate(1);
        }
        self.brief();
        requests
    }

    fn room(&self) -> Room {
        self.layers.first().and_then(Layer::room).unwrap_or(Room::Play)
    }

    /// Tells the screen that has just opened what it was not there to hear.
    fn brief(&mut self) {
        let seated = self.own_play().sitting().series().people();
        if let Some(Layer::Puzzles(puzzles)) = self.layers.last_mut() {
            puzzles.introduce(seated, &self.choices.names);
        }
        if let Some(progress) = self.progress.clone() {
            self.top().receive(&Reply::Progress(progress));
        }
    }

    fn toggle_help(&mut self) -> Vec<Request> {
        if matches!(self.layers.last(), Some(Layer::Help(_))) {
            return self.close();
        }
        let window = self.window;
        let help = Help::new(self.top().about(), self.top().keys(window));
        self.open(Layer::Help(help))
    }

    fn remember(&mut self, choice: Choice, now: Instant) -> Vec<Request> {
        let mut requests = vec![Request::save(Save::Choice(choice.clone()))];
        match &choice {
            Choice::Theme(theme) => self.look.theme = *theme,
            Choice::CorrectName { wrong, right } => {
                let renamed = Advance::Renamed { from: Some(wrong.clone()), to: right.clone() };
                requests.push(Request::save(Save::Progress(Box::new(renamed))));
                requests.extend(self.own_play().rename(wrong, Some(right), now));
            }
            Choice::RemoveName(name) => requests.extend(self.own_play().rename(name, None, now)),
            Choice::Setup(_) | Choice::AddName(_) => {}
        }
        self.choices.apply(&choice);
        self.broadcast(&Reply::Chosen(choice));
        requests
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
