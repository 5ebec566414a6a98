//! How long the solver takes to value every move: of empty boards, against a plain alpha-beta, and
//! in the worst of many random middle games.

use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tictactoe::game::{Board, Outcome, Position};
use tictactoe::internals::analyze;

const THE_SIX: [&str; 6] = ["4x4k4", "4x4k3", "5x4k4", "5x5k4", "6x5k4", "6x6k4"];
const OTHERS: [&str; 4] = ["4x3k3-misere", "4x4-misere", "6x6k5", "7x7k5"];
const DEFAULT_TIME: Duration = Duration::from_secs(5);
const RANDOM_GAMES: u64 = 20;

struct Run {
    board: Board,
    values: Vec<Option<&'static str>>,
    nodes: u64,
    seconds: f64,
}

impl Run {
    fn new(board: Board) -> Self {
        let start = Instant::now();
        let (moves, nodes) = analyze(board, DEFAULT_TIME);
        let seconds = start.elapsed().as_secs_f64();
        Self { board, values: moves.into_iter().map(|(_, value)| value).collect(), nodes, seconds }
    }

    fn count(&self, value: Option<&str>) -> usize {
        self.values.iter().filter(|&&it| it == value).count()
    }

    fn print(&self) {
        let Self { board, nodes, seconds, .. } = self;
        let [wins, draws, losses, unknown] =
            [Some("win"), Some("draw"), Some("loss"), None].map(|value| self.count(value));
        let variant = board.variant();
        println!("{variant:13}{seconds:8.4}{nodes:10}{wins:5}{draws:6}{losses:7}{unknown:8}");
    }
}

fn empty(variant: &str) -> Board {
    Board::new(variant.parse().unwrap())
}

fn next_boards(board: Board) -> impl Iterator<Item = Board> {
    board.legal_moves().iter().flat_map(move |cell| board.play(cell))
}

/// 1, 0 or -1 for the side to move, with no table and no move ordering.
fn alpha_beta(board: Board, mut alpha: i8, beta: i8) -> i8 {
    if let Some(outcome) = board.outcome() {
        return if outcome == Outcome::Draw { 0 } else { -1 };
    }
    for next in next_boards(board) {
        alpha = alpha.max(-alpha_beta(next, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

fn compare_with_alpha_beta(board: Board) {
    // The score is the opponent's, who moves next.
    let name = |next| match alpha_beta(next, -1, 1) {
        -1 => Some("win"),
        0 => Some("draw"),
        _ => Some("loss"),
    };
    let start = Instant::now();
    let values = Vec::from_iter(next_boards(board).map(name));
    let seconds = start.elapsed().as_secs_f64();
    let run = Run::new(board);
    assert_eq!(run.values, values);
    let variant = board.variant();
    let ratio = seconds / run.seconds;
    println!("\nplain alpha-beta on {variant}: {seconds:.2} s, {ratio:.0} times as long");
}

/// The positions after every first move, and all through some random games that last if they can.
fn middle_games(start: Board) -> impl Iterator<Item = Board> {
    let random_game = move |seed| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let game = std::iter::successors(Some(start), move |&board| {
            let next = Vec::from_iter(next_boards(board).filter(|it| it.outcome().is_none()));
            if next.is_empty() { None } else { Some(next[rng.random_range(0..next.len())]) }
        });
        game.skip(2)
    };
    next_boards(start).chain((0..RANDOM_GAMES).flat_map(random_game))
}

fn main() {
    println!("empty board   seconds     nodes wins draws losses unknown");
    let six = THE_SIX.map(|variant| Run::new(empty(variant)));
    for run in &six {
        run.print();
    }
    println!("all six      {:8.4}", six.iter().map(|run| run.seconds).sum::<f64>());
    for variant in OTHERS {
        Run::new(empty(variant)).print();
    }

    compare_with_alpha_beta(empty("4x4k3"));

    println!("\nmiddle games  positions unfinished  worst seconds");
    for variant in THE_SIX {
        let runs = Vec::from_iter(middle_games(empty(variant)).map(Run::new));
        let unfinished = runs.iter().filter(|run| run.count(None) > 0).count();
        let Run { seconds, board, .. } =
            runs.iter().max_by(|a, b| a.seconds.total_cmp(&b.seconds)).unwrap();
        println!("{variant:13}{:10}{unfinished:11}{seconds:15.4}  {board}", runs.len());
    }
}
