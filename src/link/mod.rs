//! A game with a friend on another computer. docs/reference.md describes the protocol.
//!
//! The host keeps the connection up, on threads of its own, and tells its [`News`]. A [`Friend`]
//! does no input or output: it turns that news into a sitting's commands, and says what to tell
//! the other computer.

mod address;
mod call;
mod code;
mod friend;
mod message;
mod sheet;
#[cfg(test)]
pub mod tests;
mod trouble;

pub use address::{Address, USUAL_PORT, parse_own_address};
pub use call::{Adjourned, Call, Invitation, News, Visit};
pub use code::{Code, ParseCodeError, in_groups, symbols_in};
pub use friend::{Friend, Meeting};
pub use message::Message;
pub use sheet::{Proposal, Sheet};
pub use trouble::{Outage, Trouble};
