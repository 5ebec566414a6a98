//! What the commands that take the whole screen start from.

use color_eyre::Result;

use super::flags::settings::{Settings, fresh_seed};
use crate::platform::{Exit, complain};
use crate::sitting::{Choices, Sitting, load_saved_game};
use crate::store::Store;
use crate::tui::{self, App, Layer, Play};
use crate::words::Look;

/// The menu's last choices. A file that can't be read is only a warning.
pub fn choices(store: &Store, warnings: &mut Vec<String>) -> Choices {
    Choices::load(store).unwrap_or_else(|error| {
        warnings.push(format!("{error}. It is kept, and the menu starts afresh."));
        Choices::default()
    })
}

pub fn app(play: Play, choices: Choices, settings: &Settings) -> App {
    let look = Look { theme: settings.theme.unwrap_or(choices.theme), ..settings.look() };
    App::new(play, choices, look)
}

/// Opens on screens that cover the game. The last is on top.
pub fn show(layers: Vec<Layer>, settings: &Settings, store: Store) -> Result<Exit> {
    let mut warnings = Vec::new();
    let choices = choices(&store, &mut warnings);
    for warning in warnings {
        complain(warning);
    }
    let saved = load_saved_game(&store).unwrap_or_default();
    let sitting = Sitting::start(choices.setup.clone(), fresh_seed(), saved)?;
    let play = Play::new(sitting, settings.look().numbering);
    Ok(tui::run(app(play, choices, settings).showing(layers), store, settings.limits())?)
}
