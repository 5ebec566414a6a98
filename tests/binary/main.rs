//! The real binary, as its users run it.

#[path = "../support/mod.rs"]
mod support;

mod analyze;
#[cfg(unix)]
mod bots;
#[cfg(unix)]
mod choices;
#[cfg(unix)]
mod class;
mod comeback;
mod computer;
mod files;
#[cfg(unix)]
mod friend;
#[cfg(unix)]
mod friend_again;
mod help;
mod languages;
mod learning;
mod lessons;
mod line;
mod locks;
#[cfg(unix)]
mod mark;
#[cfg(target_os = "linux")]
mod networks;
mod nothing_lost;
mod outputs;
#[cfg(unix)]
mod programs;
mod records;
#[cfg(target_os = "linux")]
mod sandbox;
mod speech;
#[cfg(unix)]
mod student;
#[cfg(unix)]
mod submissions;
#[cfg(unix)]
mod terminal;
mod tournament;
#[cfg(unix)]
mod tournament_files;
mod unfinished;
mod variants;
