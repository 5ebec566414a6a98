//! The bare command, which plays.

use std::sync::Arc;
use std::{io, process};

use color_eyre::Result;

use super::flags::settings::{Settings, fresh_seed, has_full_screen, is_interactive};
use super::full_screen;
use super::output::usage;
use crate::game::{ByMark, Mark};
use crate::learn::BeadSettings;
use crate::plain::line_mode::{Console, LineMode};
use crate::platform::{self, Exit, Signal, complain};
use crate::players::Player;
use crate::sitting::{
    Agents, Choices, Learners, Overrides, Saver, Setup, Sitting, load_saved_game,
};
use crate::store::Store;
use crate::tui::{self, Play};
use crate::words::Look;

/// `flags` are the settings that were given on the command line.
pub fn run(
    settings: &Settings,
    flags: &Settings,
    store: Store,
    mut warnings: Vec<String>,
) -> Result<Exit> {
    let is_full_screen = has_full_screen() && settings.plain != Some(true);
    let choices = if is_full_screen {
        full_screen::choices(&store, &mut warnings)
    } else {
        Choices::default()
    };
    let setup = if settings.give_a_setup() { setup_of(settings) } else { choices.setup.clone() };
    let sitting = open(setup, settings, flags, &store, &mut warnings)?;
    for mark in Mark::BOTH {
        if let Player::Learner(memory) = sitting.series().seat(mark).player()
            && let Err(error) = store.recall(memory, BeadSettings::default())
        {
            warnings.push(format!("{error}. It is kept, and the learner starts afresh."));
        }
    }
    warnings.dedup();
    // In full screen these show afterwards, in full, however small the window was.
    for warning in &warnings {
        complain(warning);
    }
    let look = settings.look();
    if is_full_screen {
        let play = Play::new(sitting, look.numbering).with_warnings(warnings);
        return Ok(tui::run(full_screen::app(play, choices, settings), store)?);
    }
    play_line_by_line(sitting, store, look)
}

fn setup_of(settings: &Settings) -> Setup {
    Setup {
        players: ByMark::from_fn(|mark| settings.players()[mark].clone().unwrap_or_default()),
        variant: settings.variant.unwrap_or_default(),
        best_of: settings.best_of,
    }
}

fn open(
    setup: Setup,
    settings: &Settings,
    flags: &Settings,
    store: &Store,
    warnings: &mut Vec<String>,
) -> Result<Sitting> {
    let resumes = settings.resume == Some(true);
    let saved = match load_saved_game(store) {
        Ok(Some(saved)) if resumes => {
            let overrides = Overrides {
                players: flags.players(),
                variant: flags.variant,
                best_of: flags.best_of,
                seed: flags.seed,
            };
            let named: Vec<Player> =
                settings.player_x.iter().chain(&settings.player_o).cloned().collect();
            let (sitting, notices) = Sitting::resume(saved, &overrides, &named).map_err(usage)?;
            warnings.extend(notices);
            return Ok(sitting);
        }
        Ok(None) if resumes => {
            warnings.push("There is no saved game, so this is a new one.".into());
            None
        }
        Ok(saved) => saved,
        Err(error) => {
            warnings.push(format!("{error}. It is kept, and this is a new game."));
            None
        }
    };
    Sitting::start(setup, settings.seed.unwrap_or_else(fresh_seed), saved).map_err(usage)
}

fn play_line_by_line(sitting: Sitting, store: Store, look: Look) -> Result<Exit> {
    let learners = Learners::new(store.clone());
    let saver = Arc::new(Saver::new(store.clone(), learners.clone()));
    let at_signal = Arc::clone(&saver);
    platform::watch_signals(move |signal| {
        if let Signal::Stop(exit) = signal {
            at_signal.finish();
            platform::kill_all_groups();
            process::exit(exit.status().into());
        }
    })?;
    let console =
        Console::new(Box::new(io::stdin().lock()), Box::new(io::stdout()), look, is_interactive());
    let agents = Agents::new(learners);
    let played = LineMode { sitting, agents, saver: &saver, store: &store, console }.play();
    saver.finish();
    for warning in store.take_warnings() {
        complain(warning);
    }
    played?;
    Ok(Exit::Success)
}
