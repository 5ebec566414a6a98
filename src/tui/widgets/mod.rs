//! The parts that more than one screen is made of.

pub mod art;
pub mod board;
pub mod footer;
pub mod layout;
pub mod page;
pub mod panel;
pub mod parts;
pub mod ring;
