//! Why two computers could not start to play, or can no longer.

use std::io::ErrorKind;
use std::net::Ipv4Addr;

use super::Code;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    NoNetwork,
    BehindWsl,
    CannotListen(Ipv4Addr, ErrorKind),
    /// A game that goes on must have the port that its code holds.
    PortOfTheGameInUse,
    NoSecret,
    UnknownHost,
    OtherNetwork(Ipv4Addr),
    NoRoute,
    NoAnswer,
    NoGame,
    WrongCode,
    Full,
    OlderVersion,
    NewerVersion,
    NotTheGame,
}

/// What is wrong with the connection to a friend who has been met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outage {
    /// The host waits, with this code.
    GuestIsLost(Code),
    GuestMissedTheEnd(Code),
    HostIsLost,
    /// The game is kept, and they may come back to it.
    Away,
    Gone,
    Replaced,
    Foul,
}
