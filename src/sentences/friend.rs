//! What can go wrong between two computers, and what is likely to help.

use std::io::ErrorKind;
use std::net::Ipv4Addr;

use super::say;
use crate::link::{Friend, Outage, ParseCodeError, Trouble};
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
        Trouble::NoSecret => say!("link-no-secret"),
        Trouble::UnknownHost => say!("link-unknown-host"),
        Trouble::OtherNetwork(address) => say!("link-other-network", address = address.to_string()),
        Trouble::NoAnswer => say!("link-no-answer"),
        Trouble::NoGame => say!("link-no-game"),
        Trouble::WrongCode => say!("link-wrong-code"),
        Trouble::Full => say!("link-full"),
        Trouble::OtherVersion => say!("link-other-version"),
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
        Outage::Gone => say!("friend-has-left", name),
        Outage::Replaced => say!("friend-replaced", name),
        Outage::Foul => say!("friend-foul", name),
    })
}
