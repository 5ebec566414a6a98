//! What a front end asks of a link, and what it hears back.

use std::net::Ipv4Addr;
use std::num::NonZeroU32;

use super::{Address, Code, Message, Trouble};
use crate::game::Variant;
use crate::words::Name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Call {
    Invite(Invitation),
    Join(Visit),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Invitation {
    pub name: Option<Name>,
    pub variant: Variant,
    pub best_of: Option<NonZeroU32>,
    /// Where to listen, in place of this computer's private address.
    pub address: Option<Address<Ipv4Addr>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Visit {
    pub name: Option<Name>,
    pub code: Code,
    /// Where to go, in place of the code's address.
    pub address: Option<Address<String>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Listening(Code),
    /// Someone who has this code has taken the guest's seat, perhaps not for the first time.
    /// `table` is a random number that tells these games from any others.
    Arrived {
        name: Option<Name>,
        code: Code,
        table: u32,
    },
    Heard(Message),
    /// The connection has broken, and is being made again.
    Lost,
    /// The friend has quit.
    Gone,
    /// No connection can be made.
    Failed(Trouble),
}
