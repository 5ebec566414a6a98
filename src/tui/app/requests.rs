//! What the screens ask of the app, and of each other.

use web_time::Instant;

use super::App;
use crate::coach::tree::small_position;
use crate::game::Mark;
use crate::link::Call;
use crate::players::Player;
use crate::sentences;
use crate::sitting::{Advance, Choice, Command, PuzzleWish, Resumable, Retry, Who};
use crate::tui::layer::Layer;
use crate::tui::request::{Effect, Request, Room};
use crate::tui::screen::{Context, Screen};
use crate::tui::screens::{
    Boxes, Games, Help, Join, Lab, Menu, PersonPage, Picker, Play, Puzzles, Recap, ReviewScreen,
    Show, Tree,
};
use crate::tui::task::{Reply, Save};
use crate::words::Name;

impl App {
    pub(super) fn grant_all(&mut self, requests: Vec<Request>, context: Context) -> Vec<Effect> {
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
                    let menu = Menu::new(setup, self.look, self.play.company());
                    self.open(Layer::Menu(Box::new(menu)))
                }
                Request::OpenPicker(mark, player) => {
                    let picker = Picker::new(mark, player, self.choices.clone());
                    self.open(Layer::Picker(Box::new(picker)))
                }
                Request::Seat(mark, player) => self.seat(mark, player, context.now),
                Request::SeatNewName(mark, name) => self.seat_new_name(mark, name, context.now),
                Request::Review(record) => {
                    self.open(Layer::Review(Box::new(ReviewScreen::new(*record, self.room()))))
                }
                Request::Practise(retry) => self.practise(*retry),
                Request::ShowMe(demonstration) => {
                    self.open(Layer::Show(Box::new(Show::looking_for(demonstration, self.room()))))
                }
                Request::ShowLine(game, line) => {
                    self.open(Layer::Show(Box::new(Show::new(*game, line, self.room()))))
                }
                Request::OpenPeople => {
                    let first = self.own_play().sitting().series().people().into_iter().next();
                    self.open_person(first.unwrap_or_default())
                }
                Request::OpenPerson(who) => self.open_person(who),
                Request::OpenBoxes(shelf) => self.open(Layer::Boxes(Box::new(Boxes::new(*shelf)))),
                Request::OpenRecap(summary) => {
                    self.open(Layer::Recap(Box::new(Recap::new(*summary, self.look))))
                }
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

    pub(super) fn open(&mut self, layer: Layer) -> Vec<Request> {
        self.layers.push(layer);
        self.brief();
        Vec::new()
    }

    fn seat(&mut self, mark: Mark, player: Player, now: Instant) -> Vec<Request> {
        let Some(Layer::Menu(menu)) = self.layers.last_mut() else {
            return self.own_play().seat(mark, player, now);
        };
        menu.seat(mark, player);
        Vec::new()
    }

    fn seat_new_name(&mut self, mark: Mark, name: Name, now: Instant) -> Vec<Request> {
        let player = Player::Human(Some(name.clone()));
        if let Some(Layer::Menu(menu)) = self.layers.last_mut() {
            let mark = menu.seat(mark, player);
            return self.own_play().give_name(mark, name, now);
        }
        let mut requests = self.own_play().give_name(mark, name, now);
        requests.extend(self.own_play().seat(mark, player, now));
        requests
    }

    fn open_person(&mut self, who: Who) -> Vec<Request> {
        self.open(Layer::Person(Box::new(PersonPage::new(who, &self.choices.names, self.look))))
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
                let wish = PuzzleWish::anything(seed);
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
    pub(super) fn brief(&mut self) {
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
            Choice::Language(language) => sentences::speak(*language),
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
}
