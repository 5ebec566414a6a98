//! The screens that can be open over the game.

use super::request::Room;
use super::screen::AnyScreen;
use super::screens::{
    Boxes, Games, Help, Invite, Join, Lab, Leaving, Menu, PersonPage, Picker, Play, Puzzles, Recap,
    ReviewScreen, Show, Tree,
};
use crate::link::Call;

#[derive(Clone, Debug)]
pub enum Layer {
    Menu(Box<Menu>),
    Picker(Box<Picker>),
    Invite(Box<Invite>),
    Join(Box<Join>),
    Puzzles(Box<Puzzles>),
    Games(Box<Games>),
    Review(Box<ReviewScreen>),
    Practice(Box<Play>),
    Show(Box<Show>),
    Person(Box<PersonPage>),
    Lab(Box<Lab>),
    Boxes(Box<Boxes>),
    Recap(Box<Recap>),
    Tree(Box<Tree>),
    Leaving(Leaving),
    Help(Help),
}

impl Layer {
    /// The screen that waits for a friend.
    pub fn of_call(call: Call) -> Self {
        match call {
            Call::Invite(invitation) => Self::Invite(Box::new(Invite::new(invitation))),
            Call::Join(visit) => Self::Join(Box::new(Join::on_the_way(visit))),
        }
    }

    pub(super) fn room(&self) -> Option<Room> {
        match self {
            Self::Puzzles(_) => Some(Room::Puzzles),
            Self::Games(_) => Some(Room::Games),
            Self::Lab(_) => Some(Room::Lab),
            Self::Menu(_)
            | Self::Picker(_)
            | Self::Invite(_)
            | Self::Join(_)
            | Self::Review(_)
            | Self::Practice(_)
            | Self::Show(_)
            | Self::Person(_)
            | Self::Boxes(_)
            | Self::Recap(_)
            | Self::Tree(_)
            | Self::Leaving(_)
            | Self::Help(_) => None,
        }
    }

    pub(super) fn screen(&self) -> &dyn AnyScreen {
        match self {
            Self::Menu(menu) => &**menu,
            Self::Picker(picker) => &**picker,
            Self::Invite(invite) => &**invite,
            Self::Join(join) => &**join,
            Self::Puzzles(puzzles) => &**puzzles,
            Self::Games(games) => &**games,
            Self::Review(review) => &**review,
            Self::Practice(practice) => &**practice,
            Self::Show(show) => &**show,
            Self::Person(person) => &**person,
            Self::Lab(lab) => &**lab,
            Self::Boxes(boxes) => &**boxes,
            Self::Recap(recap) => &**recap,
            Self::Tree(tree) => &**tree,
            Self::Leaving(leaving) => leaving,
            Self::Help(help) => help,
        }
    }

    pub(super) fn screen_mut(&mut self) -> &mut dyn AnyScreen {
        match self {
            Self::Menu(menu) => &mut **menu,
            Self::Picker(picker) => &mut **picker,
            Self::Invite(invite) => &mut **invite,
            Self::Join(join) => &mut **join,
            Self::Puzzles(puzzles) => &mut **puzzles,
            Self::Games(games) => &mut **games,
            Self::Review(review) => &mut **review,
            Self::Practice(practice) => &mut **practice,
            Self::Show(show) => &mut **show,
            Self::Person(person) => &mut **person,
            Self::Lab(lab) => &mut **lab,
            Self::Boxes(boxes) => &mut **boxes,
            Self::Recap(recap) => &mut **recap,
            Self::Tree(tree) => &mut **tree,
            Self::Leaving(leaving) => leaving,
            Self::Help(help) => help,
        }
    }
}
