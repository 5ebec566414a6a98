//! For this package's own benchmarks, tests and trainer. It is no part of the API, and may change at any time.

use std::convert::Infallible;
use std::io;
use std::time::Duration;

use fearless_simd::Level;

pub use crate::engine::{Round, WeightFile};

use crate::cli;
use crate::coach::Tip;
use crate::coach::puzzle::{Attempt, Finder, GAMES, Kind, Puzzle, Rating, Stage, Topic, Wanted};
use crate::engine::{self, Budget, Crew, Expected, Notes};
use crate::game::{Board, Cell, Dice, Game, Position, Seed, Value};
use crate::host::platform::{cores, in_parallel};
use crate::host::program::{Limits, Sandboxing};
use crate::host::store::Store;
use crate::host::{self, Agent, NEVER, Turn, find_player};
use crate::players::{Answer, Folder};

/// Takes the terminal over as the game does, until the value is dropped.
pub fn open_screen() -> io::Result<impl Sized> {
    cli::report_panics().map_err(io::Error::other)?;
    host::Terminal::open(true)
}

fn agent(written: &str, limits: Limits) -> Agent {
    let player = find_player(written, Folder::Here).expect("a player's written form");
    Agent::new(&player, &Store::locate(), limits).ok().flatten().expect("no person")
}

/// A built-in player, as a function from a game and a seed to a move.
pub fn player(written: &str) -> impl Fn(&Game, u64) -> Option<Cell> + use<> {
    let Agent::Computer(computer, _) = agent(written, Limits::default()) else {
        panic!("{written} is an outside program")
    };
    move |game, seed| {
        let dice = Dice { seed: Seed(seed), game: 0 };
        host::choose(
            &computer,
            game.position(),
            &mut Notes::default(),
            &mut dice.for_next_move(game),
            NEVER,
        )
    }
}

/// An outside program under the referee, for one game.
pub fn program(written: &str, sandbox: bool) -> impl FnMut(&Game) -> Cell + use<> {
    let sandboxing = if sandbox { Sandboxing::All } else { Sandboxing::Submissions };
    let mut agent = agent(written, Limits { sandboxing, ..Limits::default() });
    let dice = Dice { seed: Seed(0), game: 0 };
    move |game| match agent.answer(&Turn::new(game, dice, NEVER)) {
        Answer::Move(cell) => cell,
        other => panic!("no legal move in time: {other:?}"),
    }
}

/// What `analyze` finds in this time: each legal move's proved value, and the nodes searched.
pub fn analyze(board: Board, time: Duration) -> (Vec<(Cell, Option<&'static str>)>, u64) {
    host::within(time, NEVER, |budget| {
        let analysis = engine::analyze(board, budget);
        let named = |cell| (cell, analysis.value_of(cell).map(Value::name));
        (board.legal_moves().iter().map(named).collect(), budget.nodes())
    })
}

/// What `analyze` finds in this time: its choice, and what the side to move can expect.
pub fn estimate(board: Board, time: Duration) -> Option<(Cell, f64)> {
    let analysis = host::within(time, NEVER, |budget| engine::analyze(board, budget));
    analysis.best.iter().next().zip(analysis.expected().map(Expected::share))
}

/// The kind of reason that a tip found in this time has, or else of the next best move's drawback.
pub fn tip_reason(board: Board, time: Duration) -> Option<String> {
    let analysis = host::within(time, NEVER, |budget| engine::analyze(board, budget));
    let tip = Tip::new(board, &analysis)?;
    let kind = match tip.reason {
        Some(reason) => format!("{:?}", reason.kind),
        None => format!("Another{:?}", tip.contrast?.1.kind),
    };
    kind.split('(').next().map(str::to_owned)
}

/// Reviews a game, and gives the ply that decided it with the best move in its place.
pub fn turning_point(game: &Game) -> Option<(usize, Cell)> {
    let review = host::review(game, NEVER);
    let deciding = review.deciding_move()?;
    Some((deciding.ply, *deciding.better.first()?))
}

/// The finder of puzzles of each step of each game, by name, and of the mix at some ratings.
pub fn puzzle_finders(seed: u64) -> Vec<(String, impl FnMut() -> Option<Posed>)> {
    let mut finders = Vec::new();
    for &variant in GAMES.iter() {
        let kinds =
            Kind::all_of(variant).map(|it| (Topic::Idea(it).word().to_owned(), Wanted::Kind(it)));
        let mixes =
            [800, 1400, 2000, 3000].map(|it| (format!("mix {it}"), Wanted::Near(Rating(it))));
        for (name, wanted) in kinds.chain(mixes) {
            let mut finder = Finder::new(variant, wanted, Seed(seed));
            let find = move || finder.find(&mut Budget::unlimited()).map(Posed);
            finders.push((format!("{variant} {name}"), find));
        }
    }
    finders
}

/// The lines of `assets/chains.txt`, from so many searches for each game that has chains.
pub fn book_of_chains(searches: usize) -> impl Iterator<Item = String> {
    let games = GAMES.iter().filter(|&&game| Kind::all_of(game).any(|kind| kind == Kind::Chain));
    games.flat_map(move |&game| Finder::book_of(game, searches))
}

/// A puzzle.
pub struct Posed(Puzzle);

impl Posed {
    /// Its rating.
    pub fn rating(&self) -> u16 {
        self.0.rating.0
    }

    /// The solver's moves in its line.
    pub fn moves(&self) -> usize {
        self.0.moves()
    }

    /// Whether a player finds every move at its first try.
    pub fn is_solved_by(&self, player: impl Fn(&Game) -> Option<Cell>) -> bool {
        let mut attempt = Attempt::new(self.0.clone());
        while matches!(attempt.stage(), Stage::Posed | Stage::UnderWay) {
            if player(attempt.game()).is_none_or(|cell| attempt.play(cell).is_err()) {
                return false;
            }
        }
        attempt.stage() == Stage::Solved
    }
}

/// What a network's search makes of the best moves on these instructions, and the nodes searched.
pub fn search_on(instructions: Level, board: Board, effort: u64) -> (Vec<(Cell, f64)>, u64) {
    let budget = &mut Budget::unlimited().with_effort(effort);
    let ranked = engine::search_on(instructions, board, budget).ranked();
    (ranked.into_iter().map(|(cell, it)| (cell, it.share())).collect(), budget.nodes())
}

/// The bytes of a file of weights, made by self-play on every core.
pub fn train(file: WeightFile, seed: u64, report: impl FnMut(Round)) -> Vec<u8> {
    let crew: Crew = |count, job| {
        let Ok(()) = in_parallel::<Infallible>(0..count as u64, cores().get(), |number| {
            job(number as usize);
            Ok(())
        });
    };
    engine::train(file, Seed(seed), crew, report)
}
