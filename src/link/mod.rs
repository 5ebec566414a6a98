//! A game with a friend on another computer. docs/friends.md describes the protocol.
//!
//! A [`Link`] keeps the connection up, on threads of its own, and tells its [`News`]. A [`Friend`]
//! does no input or output: it turns that news into a sitting's commands, and says what to tell
//! the other computer.

mod call;
mod code;
mod connection;
mod friend;
mod message;
mod network;
#[cfg(test)]
pub mod tests;
mod trouble;

pub use call::{Call, Invitation, News, Visit};
pub use code::{Code, in_groups, symbols_in};
pub use connection::Link;
pub use friend::{Friend, Meeting};
pub use message::Message;
pub use network::{Address, parse_own_address};
pub use trouble::Trouble;
