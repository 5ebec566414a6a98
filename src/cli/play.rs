//! The bare command, which plays.

use std::sync::Arc;
use std::{io, process};

use color_eyre::Result;

use super::flags::entries::read_roster;
use super::flags::referee::warn_of_gaps_in_the_sandbox;
use super::flags::settings::{Settings, fresh_seed, is_interactive};
use super::full_screen;
use super::output::usage;
use crate::game::{ByMark, Mark};
use crate::learn::BeadSettings;
use crate::plain::line_mode::{Console, LineMode};
use crate::platform::{self, Exit, Signal, complain};
use crate::players::{Limits, Player};
use crate::sitting::{
    Agents, Choices, Learners, Overrides, Saver, Setup, Sitting, load_saved_game,
};
use crate::store::Store;
use crate::tournament::Entry;
use crate::tui::{self, Play};
use crate::words::{Look, fit};

/// `flags` are the settings that were given on the command line.
pub fn run(
    settings: &Settings,
    flags: &Settings,
    store: Store,
    mut warnings: Vec<String>,
) -> Result<Exit> {
    let is_full_screen = settings.is_full_screen(None);
    let choices = if is_full_screen {
        full_screen::choices(&store, &mut warnings)
    } else {
        Choices::default()
    };
    let entries = entries(settings)?;
    let players = ByMark::from_fn(|mark| entries[mark].as_ref().map(|entry| entry.player.clone()));
    let setup =
        if settings.give_a_setup() { setup_of(&players, settings) } else { choices.setup.clone() };
    let mut sitting = open(setup, &players, settings, flags, &store, &mut warnings)?;
    for mark in Mark::BOTH {
        if let Some(entry) = &entries[mark]
            && entry.is_named()
        {
            sitting.name(&entry.player, mark, &entry.name);
        }
    }
    if Mark::BOTH.iter().any(|&mark| players[mark].as_ref().is_some_and(Player::is_submission)) {
        warn_of_gaps_in_the_sandbox();
    }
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
        return Ok(tui::run(full_screen::app(play, choices, settings), store, settings.limits())?);
    }
    play_line_by_line(sitting, store, settings.limits(), look)
}

/// Who has been named for each side. One of our own players' names wins over a roster's.
fn entries(settings: &Settings) -> Result<ByMark<Option<Entry>>> {
    let roster = settings.roster.as_deref().map(read_roster).transpose()?.unwrap_or_default();
    let mut entries = ByMark::default();
    for mark in Mark::BOTH {
        let Some(text) = settings.players()[mark] else { continue };
        let listed = roster.iter().find(|entry| entry.is_called(text));
        entries[mark] = Some(match (text.parse::<Entry>(), listed) {
            (Ok(entry), Some(_)) if !matches!(entry.player, Player::Program(_)) => entry,
            (_, Some(listed)) => listed.clone(),
            (Ok(entry), None) => entry,
            (Err(why), None) => {
                let not_listed =
                    if roster.is_empty() { "" } else { "it is not in the roster, and there is " };
                return Err(usage(format!(
                    "{mark} can't be \"{}\": {not_listed}{why}",
                    fit(text, 60)
                )));
            }
        });
    }
    Ok(entries)
}

fn setup_of(players: &ByMark<Option<Player>>, settings: &Settings) -> Setup {
    Setup {
        players: ByMark::from_fn(|mark| players[mark].clone().unwrap_or_default()),
        variant: settings.variant.unwrap_or_default(),
        best_of: settings.best_of,
    }
}

fn open(
    setup: Setup,
    players: &ByMark<Option<Player>>,
    settings: &Settings,
    flags: &Settings,
    store: &Store,
    warnings: &mut Vec<String>,
) -> Result<Sitting> {
    let resumes = settings.resume == Some(true);
    let saved = match load_saved_game(store) {
        Ok(Some(saved)) if resumes => {
            let overrides = Overrides {
                players: ByMark::from_fn(|mark| flags.players()[mark].and(players[mark].clone())),
                variant: flags.variant,
                best_of: flags.best_of,
                seed: flags.seed,
            };
            let named = Vec::from_iter(Mark::BOTH.iter().filter_map(|&mark| players[mark].clone()));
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

fn play_line_by_line(sitting: Sitting, store: Store, limits: Limits, look: Look) -> Result<Exit> {
    let learners = Learners::new(store.clone());
    let saver = Arc::new(Saver::new(store.clone(), learners.clone()));
    let at_signal = Arc::clone(&saver);
    platform::watch_signals(move |signal| {
        if let Signal::Stop(exit) = signal {
            at_signal.finish();
            platform::clean_up();
            process::exit(exit.status().into());
        }
    })?;
    let console = Console::new(
        Box::new(io::stdin().lock()),
        Box::new(platform::stdout()),
        look,
        is_interactive(),
    );
    let agents = Agents::new(learners, limits);
    let played = LineMode { sitting, saver: &saver, store: &store, console }.play(agents);
    saver.finish();
    store.print_warnings();
    played?;
    Ok(Exit::Success)
}
