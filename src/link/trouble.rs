//! Why two computers could not start to play, and what is likely to help.

use std::io::ErrorKind;
use std::net::Ipv4Addr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error(
        "this computer is on no home or school network; connect it to the Wi-Fi, or give its address with `tictactoe host --address`"
    )]
    NoNetwork,
    #[error("can't wait for a friend at {0}: {why}", why = why_not_listening(*.1))]
    CannotListen(Ipv4Addr, ErrorKind),
    #[error("this computer gave no random numbers for a code")]
    NoSecret,
    #[error("no computer has the name that --address gives")]
    UnknownHost,
    #[error(
        "your friend's computer ({0}) seems to be on another network; put both on the same Wi-Fi, and invite again"
    )]
    OtherNetwork(Ipv4Addr),
    #[error(
        "your friend's computer doesn't answer; it may be asleep, or a firewall on it or in the network may be in the way"
    )]
    NoAnswer,
    #[error(
        "no game is waiting there; your friend may have closed the invitation, or a firewall may be in the way"
    )]
    NoGame,
    #[error(
        "that is not the code of the game that is waiting; it may be an old one, or have a slip in it"
    )]
    WrongCode,
    #[error("the game is full: someone else has joined with that code")]
    Full,
    #[error("your friend has another version of tictactoe; install the same one on both computers")]
    OtherVersion,
    #[error(
        "something else answers at that address: another program, or another version of tictactoe"
    )]
    NotTheGame,
}

fn why_not_listening(kind: ErrorKind) -> String {
    match kind {
        ErrorKind::AddrInUse => "that port is in use; choose another, or 0 for any".into(),
        ErrorKind::AddrNotAvailable => "it is not an address of this computer".into(),
        other => other.to_string(),
    }
}
