//! The parts that more than one screen is made of.

pub mod art;
pub mod board;
pub mod button;
pub mod celebration;
pub mod doorway;
pub mod field;
pub mod footer;
pub mod header;
pub mod layout;
pub mod lettering;
pub mod list;
pub mod little_board;
pub mod matchbox;
pub mod page;
pub mod panel;
pub mod parts;
pub mod ring;
pub mod worth;
