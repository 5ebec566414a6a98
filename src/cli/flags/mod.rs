//! The options that several commands share.

pub mod lesson;
pub mod referee;
pub mod settings;
