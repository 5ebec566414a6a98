//! `bot`: one of our own players, for someone else's referee.

use std::io::{self, BufRead, Write};

use color_eyre::Result;
use color_eyre::eyre::{OptionExt, bail, eyre};

use super::flags::settings::fresh_seed;
use super::output::usage;
use crate::engine::Level;
use crate::game::{Cells, Dice, Game, Mark, Position, Seed, Variant};
use crate::platform::{Exit, complain};
use crate::players::codingame::Pair;
use crate::players::{Agent, Limits, NEVER, Player, Protocol, st3p};
use crate::store::Store;
use crate::words::{self, Input, LINE_LIMIT, fit};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// random, easy, medium, hard, best, best:90ms, menace or prover
    player: Player,
    /// How the referee talks
    #[arg(long, default_value = "codingame", ignore_case = true)]
    protocol: Protocol,
    /// The game, which the CodinGame protocol doesn't tell
    #[arg(long, value_name = "V", default_value_t)]
    variant: Variant,
    /// Make the moves repeatable
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
}

pub fn run(args: &Args, store: &Store) -> Result<Exit> {
    args.player.check(args.variant).and(args.protocol.check(args.variant)).map_err(usage)?;
    let Some(computer @ (Agent::Level(_) | Agent::Learner(_))) =
        Agent::new(&args.player, store, Limits::default())?
    else {
        return Err(usage("bot serves one of our own computer players, such as best"));
    };
    let dice = Dice { seed: args.seed.unwrap_or_else(fresh_seed), game: 0 };
    match args.protocol {
        Protocol::CodinGame => serve_codingame(&computer, Game::new(args.variant), dice)?,
        Protocol::St3p => serve_st3p(&args.player, &computer, dice)?,
    }
    Ok(Exit::Success)
}

/// The next line that isn't blank or too long, until the input ends.
fn next_line() -> io::Result<Option<String>> {
    let mut input = io::stdin().lock();
    loop {
        match words::read_line(&mut input, LINE_LIMIT)? {
            Input::Text(line) | Input::NotUtf8(line) if !line.trim().is_empty() => {
                return Ok(Some(line));
            }
            Input::End => return Ok(None),
            Input::TooLong { ended: false } => _ = input.skip_until(b'\n')?,
            _ => {}
        }
    }
}

fn serve_codingame(computer: &Agent, mut game: Game, dice: Dice) -> Result<()> {
    let variant = game.variant();
    let pair = |line: &str| {
        Pair::parse(line).ok_or_else(|| eyre!("\"{}\" is not a row and a column", fit(line, 40)))
    };
    let misfit =
        |pair: Pair| eyre!("\"{pair}\" is no legal move of {variant}; is --variant right?");
    while let Some(line) = next_line()? {
        let last = pair(&line)?;
        if last == Pair::NONE {
            game = Game::new(variant);
        } else {
            last.cell().and_then(|cell| game.play(cell).ok()).ok_or_else(|| misfit(last))?;
        }
        let Some(count) = next_line()? else { break };
        let Ok(count) = count.trim().parse::<u8>() else {
            bail!("\"{}\" is not a count of moves", fit(&count, 40))
        };
        let (legal, mut offered) = (game.position().legal_moves(), Cells::default());
        for _ in 0..count {
            let Some(line) = next_line()? else { return Ok(()) };
            let listed = pair(&line)?;
            offered.insert(
                listed.cell().filter(|&cell| legal.contains(cell)).ok_or_else(|| misfit(listed))?,
            );
        }
        // A short list is an opening, which is to be followed.
        let own = (offered.len() > 1)
            .then(|| computer.choose_in(game.position(), &mut dice.for_next_move(&game), NEVER))
            .flatten();
        let cell = own
            .filter(|&cell| offered.contains(cell))
            .or(offered.iter().next())
            .ok_or_eyre("no move was offered")?;
        game.play(cell)?;
        writeln!(io::stdout(), "{}", Pair::from(cell))?;
    }
    Ok(())
}

fn serve_st3p(player: &Player, computer: &Agent, dice: Dice) -> Result<()> {
    while let Some(line) = next_line()? {
        let line = st3p::tidy(&line);
        let answer = match line.split_once(' ').unwrap_or((&line, "")) {
            ("quit", _) => break,
            ("identify", _) => format!(
                "identify name tictactoe {player}\nidentify author The tictactoe developers\n\
                 identify version {}\nidentify url about:blank\nidentify ok",
                env!("CARGO_PKG_VERSION"),
            ),
            ("move", request) => match st3p::Request::parse(request)
                .and_then(|it| st3p_move(&it, player, computer, dice))
            {
                Some(cell) => format!("best {cell}"),
                None => {
                    complain(format_args!("can't move in \"{}\"", fit(request, 60)));
                    continue;
                }
            },
            _ if [1, 2].map(st3p::greeting).contains(&line) => format!("{line} ok"),
            _ => continue,
        };
        writeln!(io::stdout(), "{answer}")?;
    }
    Ok(())
}

fn st3p_move(
    request: &st3p::Request,
    player: &Player,
    computer: &Agent,
    dice: Dice,
) -> Option<String> {
    let Some(board) = request.board().filter(|board| player.check(board.variant()).is_ok()) else {
        complain("this is no position of a game that this player knows, so it takes any cell");
        return request.any_move();
    };
    let computer = match (computer, request.time) {
        // The rest of the time is for the answer to travel.
        (Agent::Level(Level::Best(own)), Some(given)) => {
            &Agent::Level(Level::Best((*own).min(given / 5 * 4)))
        }
        _ => computer,
    };
    let plies = (board.cells_of(Mark::X) | board.cells_of(Mark::O)).len();
    computer
        .choose_in(board, &mut dice.seed.rng(dice.game, plies), &|| false)
        .map(|cell| cell.to_string())
}
