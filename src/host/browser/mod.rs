//! The host in a browser: the same app, for the script in `web`.
//!
//! The script hands a [`Page`] whatever happens, and then asks it for a frame, which says what to
//! show and what to do. They speak JSON, as `web/src/protocol.ts` gives it. So nothing here needs a
//! browser, and it is tested without one.

mod address;
mod backup;
mod folder;
mod frame;
mod input;
mod letters;
mod page;
mod pointer;
mod saving;
#[cfg(test)]
mod tests;
mod work;
mod workers;

pub use page::Page;
pub use work::think;

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
