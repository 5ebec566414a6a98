//! What can go wrong between two computers, and what is likely to help.

use std::io::ErrorKind;
use std::net::Ipv4Addr;

use super::{game_name, say};
use crate::link::{Friend, Outage, ParseCodeError, Proposal, Trouble};
use crate::record::{Record, Termination};
use crate::sitting::Series;
use crate::words::printable;

pub fn code_slip(slip: ParseCodeError) -> String {
    match slip {
        ParseCodeError::Symbol(symbol) => {
            say!("code-slip-symbol", symbol = printable(&symbol.to_string()))
        }
        ParseCodeError::Length(length) => say!("code-slip-length", length),
        ParseCodeError::Check => say!("code-slip-check"),
    }
}

pub fn no_connection(trouble: Trouble) -> String {
    match trouble {
        Trouble::NoNetwork => say!("link-no-network"),
        Trouble::CannotListen(address, why) => cannot_listen(address, why),
        Trouble::BehindWsl => say!("link-behind-wsl"),
        Trouble::NoRoute => say!("link-no-route"),
        Trouble::PortOfTheGameInUse => say!("link-port-of-the-game-in-use"),
        Trouble::NoSecret => say!("link-no-secret"),
        Trouble::UnknownHost => say!("link-unknown-host"),
        Trouble::OtherNetwork(address) => say!("link-other-network", address = address.to_string()),
        Trouble::NoAnswer => say!("link-no-answer"),
        Trouble::NoGame => say!("link-no-game"),
        Trouble::WrongCode => say!("link-wrong-code"),
        Trouble::Full => say!("link-full"),
        Trouble::OlderVersion => say!("link-older-version"),
        Trouble::NewerVersion => say!("link-newer-version"),
        Trouble::NotTheGame => say!("link-not-the-game"),
    }
}

fn cannot_listen(address: Ipv4Addr, why: ErrorKind) -> String {
    let address = address.to_string();
    match why {
        ErrorKind::AddrInUse => say!("link-port-in-use", address),
        ErrorKind::AddrNotAvailable => say!("link-not-own-address", address),
        _ => say!("link-cannot-listen", address, error = why.to_string()),
    }
}

/// What is wrong with the connection, if anything is.
pub fn outage(friend: &Friend, series: &Series) -> Option<String> {
    let name = friend.name(series);
    Some(match friend.outage()? {
        Outage::GuestIsLost(code) => say!("friend-guest-is-lost", name, code = code.to_string()),
        Outage::GuestMissedTheEnd(code) => {
            say!("friend-missed-the-end", name, code = code.to_string())
        }
        Outage::HostIsLost => say!("friend-host-is-lost", name),
        Outage::Away => say!("friend-away", name),
        Outage::Gone => say!("friend-has-left", name),
        Outage::Replaced => say!("friend-replaced", name),
        Outage::Foul => say!("friend-foul", name),
    })
}

/// Such as "Ultimate, best of 3".
pub fn proposal(Proposal { variant, best_of }: Proposal) -> String {
    let game = game_name(variant);
    match best_of {
        Some(games) => say!("friend-proposal-match", game, games = games.get()),
        None => game,
    }
}

/// Who has given the game up, if a person has.
pub fn resignation(record: &Record) -> Option<String> {
    let loser = &record.sides[record.result?.winner()?.opponent()];
    let is_resigned = record.forfeit.as_ref()?.termination == Termination::Resignation;
    (is_resigned && !loser.is_program()).then(|| say!("friend-resigned", name = loser.name))
}
