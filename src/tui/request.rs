//! What a screen asks of the app, and the app of the host.

use super::keys::Key;
use super::task::Save;
use crate::coach::Demonstration;
use crate::game::{Board, Cell, Game, Mark};
use crate::link::Invitation;
use crate::players::Player;
use crate::record::Record;
use crate::sentences::say;
use crate::sitting::{Choice, Command, Resumable, Retry, Setup, Who};
use crate::training::{Shelf, Summary};
use crate::words::Name;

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
    Page(PageEffect),
}

/// What a page is asked for on its screens, since it has no command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageEffect {
    SaveToAFile,
    OpenAFile,
    PrintKit,
    /// Of the tree from this position.
    PrintWorksheet(Board),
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

    pub fn name(self) -> String {
        match self {
            Self::Play => say!("room-play"),
            Self::Puzzles => say!("room-puzzles"),
            Self::Games => say!("room-games"),
            Self::Lab => say!("room-lab"),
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

/// What a screen asks of the app.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Visit(Room),
    OpenMenu,
    /// To ask who has this mark, where this player has it now.
    OpenPicker(Mark, Player),
    /// The picker's answer, for the menu or else for the game.
    Seat(Mark, Player),
    /// The same, for a name that is new here. Someone who had none is still the same person.
    SeatNewName(Mark, Name),
    Review(Box<Record>),
    Practise(Box<Retry>),
    /// To find a move's line, and play it.
    ShowMe(Box<Demonstration>),
    /// To play these moves, from the end of this game.
    ShowLine(Box<Game>, Vec<Cell>),
    /// The page of someone in the game.
    OpenPeople,
    OpenPerson(Who),
    OpenBoxes(Box<Shelf>),
    OpenRecap(Box<Summary>),
    OpenTree,
    ToggleHelp,
    Close,
    Press(Key),
    StartGame(Box<Setup>),
    ContinueGame(Box<Resumable>),
    RemoveGame(Box<Resumable>),
    Invite(Invitation),
    /// To ask for a friend's code, for a person of this name.
    Join(Option<Name>),
    /// Goes back from a friend's games to this computer's own.
    LeaveFriend,
    /// A command for the game with a friend.
    TellFriend(Box<Command>),
    /// Quits, though a friend's game is under way.
    LeaveForNow,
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
