//! `check-bot`.

use color_eyre::Result;

use super::flags::referee;
use super::flags::settings::Settings;
use super::output::print;
use crate::engine::Level;
use crate::game::{ByMark, Dice, Game, Mark, Position, Seed, Variant};
use crate::platform::{self, Exit};
use crate::players::{Agent, Ending, Turn, play_out};
use crate::record::{Forfeit, Shortage};
use crate::store::Store;
use crate::tournament::Entry;
use crate::words::count;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The programs, such as ./bot, "cmd:python3 bot.py" or st3p:./engine
    #[arg(value_name = "PLAYER", required = true)]
    programs: Vec<Entry>,
    #[command(flatten)]
    referee: referee::Args,
}

pub fn run(args: &Args, settings: &Settings, store: &Store) -> Result<Exit> {
    let mut agents = Vec::new();
    for program in &args.programs {
        agents.push(args.referee.agent(&program.player, store)?);
    }
    let variant = args.referee.variant;
    let mut exit = Exit::Success;
    platform::watch_signals(|_| ())?;
    for (program, agent) in args.programs.iter().zip(&agents) {
        let mut forfeits = ByMark::default();
        for seat in Mark::BOTH {
            let forfeit = first_forfeit(agent, seat, variant);
            if let Some(exit) = platform::stopped() {
                return Ok(exit);
            }
            if let Some(forfeit) = forfeit {
                if forfeit.is_shortage() {
                    return Err(Shortage(forfeit).into());
                }
                forfeits[seat] = Some(forfeit);
                exit = Exit::Failure;
            }
        }
        print(&verdict(&program.name, variant, &forfeits), settings.look())?;
    }
    Ok(exit)
}

/// Games of 3×3 are so short that one may not bring a fault out.
fn games_a_seat(variant: Variant) -> u64 {
    if variant.is_three_by_three() { 4 } else { 1 }
}

fn first_forfeit(agent: &Agent, seat: Mark, variant: Variant) -> Option<Forfeit> {
    // It blocks, which makes for long games.
    let mut opponent = Agent::Level(Level::Medium);
    for number in 0..games_a_seat(variant) {
        let mut agent = agent.for_new_game();
        let dice = Dice { seed: Seed(1), game: number };
        let ending = play_out(&mut Game::new(variant), |game| {
            let mover = if game.position().turn() == seat { &mut agent } else { &mut opponent };
            mover.answer(&Turn::new(game, dice, &platform::is_stopped))
        });
        if let Ending::Forfeit(forfeit) = ending {
            return Some(forfeit);
        }
    }
    None
}

fn verdict(name: &str, variant: Variant, forfeits: &ByMark<Option<Forfeit>>) -> String {
    let first = forfeits[Mark::X].as_ref().or(forfeits[Mark::O].as_ref());
    let mut text =
        format!("{name} {} on {variant}.", if first.is_none() { "is ok" } else { "FAILED" });
    let games = count(games_a_seat(variant), "game");
    for seat in Mark::BOTH {
        text += &format!("\n  As {seat}: ");
        match &forfeits[seat] {
            None => text += &format!("it played {games}, legally and in time."),
            Some(forfeit) => text += &forfeit.diagnosis().join("\n        "),
        }
    }
    if let Some(forfeit) = first
        && let Some(evidence) = &forfeit.evidence
    {
        text += &format!("\n\n{}", evidence.ending(6));
    }
    text
}
