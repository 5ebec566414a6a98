//! What a front end asks of a link, and what it hears back.

use std::net::Ipv4Addr;

use super::sheet::name_to_send;
use super::{Address, Code, Message, Proposal, Sheet, Trouble, parse_own_address};
use crate::sitting::{Role, Secret, Series};
use crate::words::Name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Call {
    Invite(Invitation),
    Join(Visit),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Invitation {
    pub name: Option<Name>,
    pub proposal: Proposal,
    /// Where to listen, in place of the address that this computer would choose.
    pub address: Option<Address<Ipv4Addr>>,
    pub earlier: Option<Box<Adjourned>>,
}

/// A game that its host is going on with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Adjourned {
    pub sheet: Sheet,
    pub code: Code,
    /// If the host's program was killed, the guest may have heard more than it had saved.
    pub may_lag: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Visit {
    pub name: Option<Name>,
    pub code: Code,
    /// Where to go, in place of the code's address.
    pub address: Option<Address<String>>,
    /// The game that it is going on with.
    pub earlier: Option<Box<Sheet>>,
}

impl Call {
    /// For a saved game, unless its secret is damaged.
    pub fn again(series: &Series, secret: &Secret) -> Option<Self> {
        let sheet = Sheet::of(series)?;
        let code = secret.code.parse().ok()?;
        let address = secret.address.as_deref();
        Some(match series.sharing()?.role {
            Role::Host => Self::Invite(Invitation {
                name: None,
                proposal: sheet.proposal(),
                address: address.map(parse_own_address).transpose().ok()?,
                earlier: Some(Box::new(Adjourned { sheet, code, may_lag: !secret.was_left })),
            }),
            Role::Guest => Self::Join(Visit {
                name: None,
                code,
                address: address.map(str::parse).transpose().ok()?,
                earlier: Some(Box::new(sheet)),
            }),
        })
    }

    /// What `again` needs.
    pub(super) fn secret(&self, code: Code, was_left: bool) -> Secret {
        let address = match self {
            Self::Invite(invitation) => invitation.address.as_ref().map(Address::to_string),
            Self::Join(visit) => visit.address.as_ref().map(Address::to_string),
        };
        Secret { code: code.to_string(), address, was_left }
    }
}

impl Visit {
    pub fn first_message(&self) -> Message {
        let name = name_to_send(self.name.as_ref().map(Name::as_str));
        Message::Join { name, sheet: self.earlier.as_deref().cloned() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Listening(Code),
    /// Someone has called in an older protocol.
    OlderCaller,
    /// Someone who has this code has taken the guest's seat, perhaps not for the first time.
    /// `table` is a random number, for games that have none yet.
    Arrived {
        first: Box<Message>,
        code: Code,
        table: u32,
    },
    Heard(Box<Message>),
    /// The connection has broken, and is being made again.
    Lost,
    /// The friend has quit. The link waits for them to come back, until it is closed.
    Gone,
    /// No connection can be made.
    Failed(Trouble),
}
