//! `check-bot`.

use color_eyre::Result;

use super::flags::referee;
use super::flags::settings::Settings;
use super::output::print;
use crate::engine::Level;
use crate::game::{Dice, Game, Mark, Position, Seed, Variant};
use crate::platform::{self, Exit};
use crate::players::{Agent, Ending, Turn, play_out};
use crate::record::Forfeit;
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
    let agents: Vec<_> = args
        .programs
        .iter()
        .map(|it| args.referee.agent(&it.player, store))
        .collect::<Result<_>>()?;
    let (variant, mut exit) = (args.referee.variant, Exit::Success);
    // Games of 3×3 are so short that one may not bring a fault out.
    let games = if variant.is_three_by_three() { 4 } else { 1 };
    platform::watch_signals(|_| ())?;
    for (program, agent) in args.programs.iter().zip(&agents) {
        let faults = Mark::BOTH
            .map(|seat| (0..games).try_for_each(|game| play(agent, seat, variant, game)).err());
        if let Some(exit) = platform::stopped() {
            return Ok(exit);
        }
        let passes = faults.iter().all(Option::is_none);
        let mut lines = vec![format!(
            "{} {} on {variant}.",
            program.name,
            if passes { "is ok" } else { "FAILED" }
        )];
        for (seat, fault) in Mark::BOTH.into_iter().zip(&faults) {
            lines.push(match fault {
                None => {
                    format!("  As {seat}: it played {}, legally and in time.", count(games, "game"))
                }
                Some(forfeit) => format!("  As {seat}: {}", forfeit.diagnosis().join("\n        ")),
            });
        }
        lines.extend(
            faults
                .iter()
                .flatten()
                .next()
                .and_then(|it| it.evidence.as_ref())
                .map(|it| format!("\n{}", it.ending(6))),
        );
        print(&lines.join("\n"), settings.look())?;
        exit = if passes { exit } else { Exit::Failure };
    }
    Ok(exit)
}

fn play(agent: &Agent, seat: Mark, variant: Variant, number: u64) -> Result<(), Forfeit> {
    // It blocks, which makes for long games.
    let mut opponent = Agent::Level(Level::Medium);
    let mut agent = agent.for_new_game();
    let dice = Dice { seed: Seed(1), game: number };
    let ending = play_out(&mut Game::new(variant), |game| {
        let mover = if game.position().turn() == seat { &mut agent } else { &mut opponent };
        mover.answer(&Turn::new(game, dice, &platform::is_stopped))
    });
    match ending {
        Ending::Forfeit(forfeit) => Err(forfeit),
        Ending::OnBoard(_) | Ending::Cancelled => Ok(()),
    }
}
