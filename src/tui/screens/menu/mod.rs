//! The new-game menu: three lists, a button and the languages.

mod keys;
mod languages;
mod lists;
pub mod offers;
mod options;
mod pictures;
mod view;

use std::num::NonZeroU32;

use ratatui::layout::Size;

use crate::game::{ByMark, Mark, Variant};
use crate::learn::LearnerKind;
use crate::link::{Invitation, Proposal};
use crate::players::Player;
use crate::record::Title;
use crate::sentences::{self, say};
use crate::sitting::{Choice, Command, Progress, Setup};
use crate::tui::canvas::Canvas;
use crate::tui::control::Control;
use crate::tui::keys::Direction;
use crate::tui::request::{Request, Room};
use crate::tui::screen::{Context, Interactive, Screen};
use crate::tui::task::Reply;
use crate::tui::widgets::header::Heading;
use crate::tui::widgets::ring::{Ring, neighbour};
use crate::words::{Language, Look, Name, Theme};
use offers::Opponent;
use options::Options;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Opponent,
    Game,
    Details,
}

const COLUMNS: [Column; 3] = [Column::Opponent, Column::Game, Column::Details];

/// A row of the last column, or what is under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Detail {
    Seat(Mark),
    Swap,
    Match,
    Theme,
    Start,
    Language,
}

const DETAILS: [Detail; 7] = [
    Detail::Seat(Mark::X),
    Detail::Seat(Mark::O),
    Detail::Swap,
    Detail::Match,
    Detail::Theme,
    Detail::Start,
    Detail::Language,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Go(Direction),
    NextColumn,
    /// Opens the row that the keyboard is on.
    Enter,
    Click(Column, usize),
    /// A click on one of a row's two arrows.
    Cycle(usize, Direction),
    Speak(Language),
    Start,
}

/// The friend on another computer who is being played.
#[derive(Clone, Debug)]
pub struct Company {
    pub name: Title,
    /// The friend's in the next game, and that game's setup.
    pub mark: Mark,
    pub setup: Setup,
}

#[derive(Clone, Debug)]
pub struct Menu {
    /// Whom the opponent plays: nearly always a person.
    own: Player,
    opponents: Options<Opponent>,
    /// The opponent's name, when that is a person.
    opponents_name: Option<Name>,
    /// The opponent's side, unless MENACE is moved to X.
    opponents_mark: Mark,
    /// MENACE learns fastest as X, so that is where a person meets it, until they say otherwise.
    moves_menace_to_x: bool,
    games: Options<Variant>,
    length: Ring<Option<NonZeroU32>>,
    theme: Ring<Theme>,
    /// Those that the terminal can show.
    languages: Vec<Language>,
    column: Column,
    /// A place in `DETAILS`.
    detail: usize,
    has_stray_key: bool,
    progress: Progress,
    company: Option<Company>,
}

impl Menu {
    pub fn new(setup: Setup, look: Look, company: Option<Company>) -> Self {
        let Setup { variant, best_of, .. } = *company.as_ref().map_or(&setup, |it| &it.setup);
        let players = setup.players;
        let friend = company.as_ref().map(|it| Opponent::Friend(it.name.clone()));
        let mut opponents = offers::opponents();
        opponents.usual.splice(..0, friend.clone());
        let mut menu = Self {
            own: Player::default(),
            opponents: Options::new(opponents, &Opponent::Here(Player::default())),
            opponents_name: None,
            opponents_mark: Mark::O,
            moves_menace_to_x: players[Mark::O] != Player::learner(LearnerKind::Menace),
            games: Options::new(offers::games(), &variant),
            length: Ring::new([0, 3, 5, 7, 9].map(NonZeroU32::new), best_of),
            theme: Ring::new(Theme::ALL, look.theme),
            languages: Language::all().filter(|&language| look.can_show(language)).collect(),
            column: Column::Opponent,
            detail: 0,
            has_stray_key: false,
            progress: Progress::default(),
            company,
        };
        menu.set_players(players);
        if let Some(friend) = friend {
            menu.opponents.choose(&friend);
        }
        menu
    }

    /// Someone who is picked for one side, and has the other, changes places. It gives the side
    /// that they have in a game on this computer alone.
    pub fn seat(&mut self, mark: Mark, player: Player) -> Mark {
        if self.friends_mark().is_some() && player.is_person() {
            self.own = player;
            return self.opponents_mark.opponent();
        }
        let mut players = self.players();
        if matches!(player, Player::Human(Some(_))) && players[mark.opponent()] == player {
            players.swap();
        }
        players[mark] = player;
        self.set_players(players);
        mark
    }

    fn set_players(&mut self, players: ByMark<Player>) {
        let is_against_x = !players[Mark::X].is_person() && players[Mark::O].is_person();
        self.opponents_mark = if is_against_x { Mark::X } else { Mark::O };
        self.own = players[self.opponents_mark.opponent()].clone();
        match &players[self.opponents_mark] {
            Player::Human(name) => {
                self.opponents_name.clone_from(name);
                self.opponents.choose(&Opponent::Here(Player::default()));
            }
            computer => self.opponents.choose(&Opponent::Here(computer.clone())),
        }
    }

    /// The side of a friend on another computer, if one is chosen. Whoever invites is X.
    fn friends_mark(&self) -> Option<Mark> {
        match self.opponents.chosen() {
            Opponent::Here(_) => None,
            Opponent::Guest => Some(Mark::O),
            Opponent::Host => Some(Mark::X),
            Opponent::Friend(_) => self.company.as_ref().map(|it| it.mark),
        }
    }

    fn keeps_company(&self) -> bool {
        matches!(self.opponents.chosen(), Opponent::Friend(_))
    }

    fn own_name(&self) -> Option<Name> {
        if let Player::Human(name) = &self.own { name.clone() } else { None }
    }

    fn players(&self) -> ByMark<Player> {
        let opponent = match self.opponents.chosen() {
            Opponent::Here(Player::Human(_)) => Player::Human(self.opponents_name.clone()),
            Opponent::Here(computer) => computer.clone(),
            Opponent::Friend(_) => {
                return self
                    .company
                    .as_ref()
                    .map(|it| it.setup.players.clone())
                    .unwrap_or_default();
            }
            Opponent::Guest => {
                return ByMark::new(Player::Human(self.own_name()), Player::default());
            }
            Opponent::Host => {
                return ByMark::new(Player::default(), Player::Human(self.own_name()));
            }
        };
        let is_menace = opponent == Player::learner(LearnerKind::Menace);
        if self.opponents_mark == Mark::X || is_menace && self.moves_menace_to_x {
            ByMark::new(opponent, self.own.clone())
        } else {
            ByMark::new(self.own.clone(), opponent)
        }
    }

    fn setup(&self) -> Setup {
        Setup {
            players: self.players(),
            variant: *self.games.chosen(),
            best_of: *self.length.get(),
        }
    }

    /// Those that the person has against this opponent in the chosen game, if it is a level.
    fn stars(&self, opponent: &Opponent) -> Option<u8> {
        let (Player::Human(who), Player::Level(level)) = (&self.own, opponent.player()?) else {
            return None;
        };
        Some(self.progress.stars(who, *self.games.chosen(), *level))
    }

    /// The row of the last column that the keyboard is on, if it is there.
    fn focused_detail(&self) -> Option<Detail> {
        (self.column == Column::Details).then_some(DETAILS[self.detail])
    }

    /// Whether Enter would start the game.
    fn enter_starts(&self) -> bool {
        match self.column {
            Column::Opponent => !self.opponents.is_on_more(),
            Column::Game => !self.games.is_on_more(),
            Column::Details => !matches!(DETAILS[self.detail], Detail::Seat(_) | Detail::Swap),
        }
    }

    fn go(&mut self, direction: Direction) -> Vec<Request> {
        let forwards = direction.is_forwards();
        if matches!(direction, Direction::Left | Direction::Right) {
            match self.focused_detail() {
                Some(Detail::Match | Detail::Theme | Detail::Language) => {
                    return self.open_row(forwards);
                }
                _ => self.change_column(forwards),
            }
        } else {
            self.go_to(match self.column {
                Column::Opponent => {
                    neighbour(self.opponents.row, self.opponents.row_count(), forwards)
                }
                Column::Game => neighbour(self.games.row, self.games.row_count(), forwards),
                Column::Details => neighbour(self.detail, DETAILS.len(), forwards),
            });
        }
        Vec::new()
    }

    fn change_column(&mut self, forwards: bool) {
        self.column = COLUMNS[neighbour(self.column as usize, COLUMNS.len(), forwards)];
    }

    fn go_to(&mut self, row: usize) {
        match self.column {
            Column::Opponent => self.opponents.go_to(row),
            Column::Game => self.games.go_to(row),
            Column::Details => self.detail = row,
        }
    }

    /// Does what the keyboard's row is for.
    fn open_row(&mut self, forwards: bool) -> Vec<Request> {
        match self.column {
            Column::Opponent if self.opponents.is_on_more() => self.opponents.unfold(),
            Column::Game if self.games.is_on_more() => self.games.unfold(),
            Column::Opponent | Column::Game => {}
            Column::Details => match DETAILS[self.detail] {
                Detail::Seat(mark) if self.friends_mark() == Some(mark) || self.keeps_company() => {
                }
                Detail::Swap if self.friends_mark().is_some() => {}
                Detail::Seat(mark) => {
                    return vec![Request::OpenPicker(mark, self.players()[mark].clone())];
                }
                Detail::Swap => self.swap(),
                Detail::Match => self.length.turn(forwards),
                Detail::Theme => {
                    self.theme.turn(forwards);
                    return vec![Request::Remember(Choice::Theme(*self.theme.get()))];
                }
                Detail::Start => return self.start(),
                Detail::Language => return vec![speak(self.neighbouring_language(forwards))],
            },
        }
        Vec::new()
    }

    fn neighbouring_language(&self, forwards: bool) -> Language {
        let mut ring = Ring::new(self.languages.clone(), sentences::language());
        ring.turn(forwards);
        *ring.get()
    }

    fn swap(&mut self) {
        let mut players = self.players();
        players.swap();
        self.moves_menace_to_x = false;
        self.set_players(players);
    }

    fn start(&self) -> Vec<Request> {
        let setup = self.setup();
        if setup.check().is_err() {
            return Vec::new();
        }
        let Setup { variant, best_of, .. } = setup;
        let name = self.own_name();
        match self.opponents.chosen() {
            Opponent::Here(_) => vec![
                Request::Close,
                Request::Remember(Choice::Setup(Box::new(setup.clone()))),
                Request::StartGame(Box::new(setup)),
            ],
            Opponent::Guest => {
                vec![Request::Invite(Invitation {
                    name,
                    proposal: Proposal { variant, best_of },
                    ..Invitation::default()
                })]
            }
            Opponent::Friend(_) => {
                vec![Request::Close, Request::TellFriend(Box::new(Command::Start(setup)))]
            }
            Opponent::Host => vec![Request::Join(name)],
        }
    }

    fn rename(&mut self, old: &Name, new: Option<&Name>) {
        if self.opponents_name.as_ref() == Some(old) {
            self.opponents_name = new.cloned();
        }
        if self.own == Player::Human(Some(old.clone())) {
            self.own = Player::Human(new.cloned());
        }
    }
}

fn speak(language: Language) -> Request {
    Request::Remember(Choice::Language(language))
}

impl Interactive for Menu {
    type Action = Action;

    fn controls(&self, window: Size) -> Vec<Control<Action>> {
        keys::controls(self, window)
    }

    fn act(&mut self, action: Action, context: Context) -> Vec<Request> {
        self.has_stray_key = false;
        match action {
            Action::Go(direction) => self.go(direction),
            Action::NextColumn => {
                self.change_column(true);
                Vec::new()
            }
            // The second click of two must not undo a swap, or choose what "More" has uncovered.
            Action::Enter | Action::Start | Action::Click(..) if context.is_repeat => Vec::new(),
            Action::Enter => self.open_row(true),
            Action::Click(column, row) => {
                self.column = column;
                self.go_to(row);
                self.open_row(true)
            }
            Action::Cycle(row, direction) => {
                self.column = Column::Details;
                self.go_to(row);
                self.open_row(direction.is_forwards())
            }
            Action::Speak(language) => vec![speak(language)],
            Action::Start => self.start(),
        }
    }

    fn view(&self, canvas: &mut Canvas<Action>) {
        view::draw(self, canvas);
    }
}

impl Screen for Menu {
    fn heading(&self) -> Option<Heading> {
        Some(Heading { subtitle: say!("menu-new-game"), room: Some(Room::Play) })
    }

    fn about(&self) -> String {
        sentences::rules(*self.games.chosen())
    }

    fn stray(&mut self, _: char) {
        self.has_stray_key = true;
    }

    fn receive(&mut self, reply: &Reply) {
        match reply {
            Reply::Chosen(Choice::CorrectName { wrong, right }) => self.rename(wrong, Some(right)),
            Reply::Chosen(Choice::RemoveName(name)) => self.rename(name, None),
            Reply::Progress(progress) => self.progress.clone_from(progress),
            _ => {}
        }
    }
}
