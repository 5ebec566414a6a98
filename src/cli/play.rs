//! The bare command, which plays.

use std::sync::Arc;
use std::{io, process};

use color_eyre::Result;

use super::flags::entries::read_roster;
use super::flags::referee::check_rights;
use super::flags::settings::{Settings, fresh_seed, is_interactive};
use super::output::usage;
use super::{friend, full_screen};
use crate::game::{ByMark, Mark};
use crate::host::platform::{self, Exit, Signal, complain};
use crate::host::program::Limits;
use crate::host::store::Store;
use crate::host::{Agents, Saver, event_loop};
use crate::plain::line_mode::{Console, LineMode};
use crate::players::Player;
use crate::sentences;
use crate::sitting::{Choices, Notice, Overrides, Resumable, Setup, Sitting};
use crate::tournament::Entry;
use crate::tui::Play;
use crate::words::{Look, count, fit};

/// `flags` are the settings that were given on the command line.
pub fn run(
    settings: &Settings,
    flags: &Settings,
    store: Store,
    mut warnings: Vec<String>,
) -> Result<Exit> {
    let is_full_screen = settings.is_full_screen(None);
    let saver = Saver::new(&store);
    let choices = if is_full_screen { saver.choices.load() } else { Choices::default() };
    let entries = entries(settings)?;
    let players =
        ByMark::from_fn(|mark| entries[mark].as_ref().map(|entry| entry.player.clone().anchored()));
    let setup =
        if settings.give_a_setup() { setup_of(&players, settings) } else { choices.setup.clone() };
    let saved = if settings.resume == Some(true) { saved_game(&saver, flags)? } else { None };
    if let Some(game) = &saved
        && game.series.sharing().is_some()
    {
        return friend::resume(&game.series, settings, saver);
    }
    let mut sitting = open(setup, saved, &players, settings, flags, &mut warnings)?;
    for mark in Mark::BOTH {
        if let (Some(entry), Some(player)) = (&entries[mark], &players[mark])
            && entry.is_named()
        {
            sitting.name(player, mark, &entry.name);
        }
    }
    check_rights(Mark::BOTH.iter().filter_map(|&mark| players[mark].as_ref()), settings.limits())?;
    for mark in Mark::BOTH {
        if let Player::Learner(memory) = sitting.series().seat(mark).player() {
            // To hear now of a memory that can't be read.
            saver.learners.recall(memory);
        }
    }
    if !is_full_screen {
        sitting.take_saved_games(saver.load_saved_games(), sitting.revision());
    }
    warnings.extend(store.take_warnings());
    // In full screen these show afterwards, in full, however small the window was.
    for warning in &warnings {
        complain(warning);
    }
    let look = settings.look();
    if is_full_screen {
        let play = Play::new(sitting, look.numbering).with_warnings(warnings);
        return Ok(event_loop::run(
            full_screen::app(play, choices, settings),
            saver,
            settings.limits(),
        )?);
    }
    play_line_by_line(sitting, saver, settings.limits(), look)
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
    saved: Option<Resumable>,
    players: &ByMark<Option<Player>>,
    settings: &Settings,
    flags: &Settings,
    warnings: &mut Vec<String>,
) -> Result<Sitting> {
    if settings.resume == Some(true) {
        if let Some(game) = saved {
            let overrides = Overrides {
                players: ByMark::from_fn(|mark| flags.players()[mark].and(players[mark].clone())),
                variant: flags.variant,
                best_of: flags.best_of,
                seed: flags.seed,
            };
            let named = Vec::from_iter(Mark::BOTH.iter().filter_map(|&mark| players[mark].clone()));
            let (sitting, notices) = Sitting::resume(game, &overrides, named).map_err(usage)?;
            warnings.extend(notices.into_iter().map(sentences::notice));
            return Ok(sitting);
        }
        warnings.push(sentences::notice(Notice::NoSavedGame));
    } else if flags.game.is_some() {
        return Err(usage("--game chooses an unfinished game to continue, so add --resume"));
    }
    Sitting::start(setup, settings.seed.unwrap_or_else(fresh_seed)).map_err(usage)
}

/// The unfinished game that `--game` gives, or else the latest saved game.
fn saved_game(saver: &Saver, flags: &Settings) -> Result<Option<Resumable>> {
    let saved = saver.load_saved_games();
    let names_a_player = flags.player_x.is_some() || flags.player_o.is_some();
    let can_be_played = |game: &Resumable| !names_a_player || game.series.sharing().is_none();
    let Some(number) = flags.game else { return Ok(saved.all().find(can_be_played)) };
    if let Some(game) = saved.unfinished().nth(number.get() - 1) {
        if !can_be_played(&game) {
            return Err(usage(
                "that game is with a friend on another computer, so leave out -x and -o",
            ));
        }
        return Ok(Some(game));
    }
    saver.store.print_warnings();
    let games = count(saved.unfinished().count() as u64, "unfinished game");
    Err(usage(format!("--game {number} is too high: you have {games}, as replay --list shows")))
}

fn play_line_by_line(sitting: Sitting, saver: Saver, limits: Limits, look: Look) -> Result<Exit> {
    let saver = Arc::new(saver);
    let at_signal = Arc::clone(&saver);
    platform::watch_signals(move |signal| {
        if let Signal::Stop(exit) = signal {
            at_signal.finish();
            at_signal.store.print_warnings();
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
    let agents = Agents::new(saver.learners.clone(), limits);
    let played = LineMode { sitting, saver: &saver, console }.play(agents);
    saver.finish();
    saver.store.print_warnings();
    played?;
    Ok(Exit::Success)
}
