//! What the commands that take the whole screen start from.

use color_eyre::Result;

use super::flags::settings::{Settings, fresh_seed};
use crate::host::platform::Exit;
use crate::host::store::Store;
use crate::host::{Saver, event_loop, has_256_colours};
use crate::sitting::{Choices, Sitting};
use crate::tui::{App, Layer, Play};
use crate::words::{Look, Theme};

pub fn app(play: Play, choices: Choices, settings: &Settings) -> App {
    let usual = if has_256_colours() { Theme::Dark } else { Theme::Terminal };
    let theme = settings.theme.or(choices.theme).unwrap_or(usual);
    App::new(play, choices, Look { theme, ..settings.look() })
}

/// Opens on screens that cover the game. The last is on top.
pub fn show(layers: Vec<Layer>, settings: &Settings, store: Store) -> Result<Exit> {
    let saver = Saver::new(&store);
    let choices = saver.choices.load();
    store.print_warnings();
    let sitting = Sitting::start(choices.setup.clone(), fresh_seed())?;
    let play = Play::new(sitting, settings.look().numbering);
    Ok(event_loop::run(app(play, choices, settings).showing(layers), saver, settings.limits())?)
}
