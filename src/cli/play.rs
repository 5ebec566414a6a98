//! The bare command, which plays.

use std::{io, process};

use color_eyre::Result;

use super::flags::settings::{Settings, fresh_seed, has_full_screen, is_interactive};
use super::output::usage;
use crate::game::{ByMark, Mark};
use crate::platform::{self, Exit, Signal, complain};
use crate::players::{Agent, Limits, Player};
use crate::sitting::{Seat, Series, Setup};
use crate::store::Store;
use crate::{plain, tui};

/// `flags` are the settings that were given on the command line.
pub fn run(
    settings: &Settings,
    flags: &Settings,
    store: Store,
    mut warnings: Vec<String>,
) -> Result<Exit> {
    let full_screen = has_full_screen() && settings.plain != Some(true);
    let resume = settings.resume == Some(true);
    let mut saved = store
        .saved_game()
        .inspect(|saved| {
            if resume && saved.is_none() {
                warnings.push("There is no saved game, so this is a new one.".into());
            }
        })
        .unwrap_or_else(|error| {
            warnings.push(format!("{error}. It is kept, and this is a new game."));
            None
        });
    let series =
        saved.take_if(|_| resume).map_or_else(|| fresh(settings), |saved| reseated(saved, flags));
    series.setup().check().map_err(usage)?;
    check_programs(&series, settings).map_err(usage)?;
    let saved = saved.filter(|saved| check_programs(saved, settings).is_ok());
    for mark in Mark::BOTH {
        let unreadable = Agent::new(&series.seats[mark].player, &store, Limits::default()).err();
        warnings.extend(
            unreadable.map(|error| format!("{error}. It is kept, and the learner starts afresh.")),
        );
    }

    if resume && flags.variant.is_some_and(|variant| variant != series.game.variant()) {
        warnings.push(format!(
            "The saved game is {}, so --variant is not used.",
            series.game.variant()
        ));
    }
    // In full screen this shows afterwards, in full, however small the window was.
    warnings.iter().for_each(complain);
    if full_screen {
        let play =
            tui::Play::new(series, settings.look().numbering).offering(saved).warning(warnings);
        return Ok(tui::run(tui::App::new(play, settings.look()), store)?);
    }

    platform::watch_signals(|signal| {
        if let Signal::Stop(exit) = signal {
            platform::kill_all_groups();
            process::exit(exit.status().into());
        }
    })?;
    let console =
        plain::Console::new(io::stdin().lock(), io::stdout(), settings.look(), is_interactive());
    plain::play(series, store, console)?;
    Ok(Exit::Success)
}

fn fresh(settings: &Settings) -> Series {
    let [x, o] =
        [&settings.player_x, &settings.player_o].map(|player| player.clone().unwrap_or_default());
    let setup = Setup {
        players: ByMark::new(x, o),
        variant: settings.variant.unwrap_or_default(),
        best_of: settings.best_of,
    };
    Series::new(setup, settings.seed.unwrap_or_else(fresh_seed))
}

/// A saved series keeps its players, unless a flag names someone new: the seats may have swapped.
fn reseated(mut series: Series, flags: &Settings) -> Series {
    let saved = series.setup().players;
    for (mark, player) in Mark::BOTH.into_iter().zip([&flags.player_x, &flags.player_o]) {
        let is_new = |player: &Player| Mark::BOTH.iter().all(|&it| saved[it] != *player);
        if let Some(player) = player.clone().filter(is_new) {
            series.seats[mark] = Seat { wins: series.seats[mark].wins, ..Seat::new(player, mark) };
        }
    }
    if series.best_of.is_none() && flags.best_of.is_some() {
        // Casual games are no part of a match.
        series.clear_score();
    }
    series.best_of = flags.best_of.or(series.best_of);
    series.seed = flags.seed.unwrap_or(series.seed);
    series
}

/// A saved game never runs a command by itself: the user must name it again.
fn check_programs(series: &Series, settings: &Settings) -> Result<(), String> {
    for Seat { player, name, .. } in Mark::BOTH.map(|mark| &series.seats[mark]) {
        if player.needs_every_move() && !series.game.moves().is_empty() {
            return Err(format!(
                "{name} can't be given a position, so a game against it can't be resumed"
            ));
        }
        let is_named = [&settings.player_x, &settings.player_o]
            .iter()
            .any(|named| named.as_ref() == Some(player));
        if matches!(player, Player::Program(_)) && !is_named {
            return Err(format!(
                "the saved game is against the program {player}; to run it, name it again with -x or -o"
            ));
        }
    }
    Ok(())
}
