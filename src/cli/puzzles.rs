//! `puzzles`.

use std::collections::{HashSet, VecDeque};
use std::io;
use std::num::NonZeroUsize;

use color_eyre::Result;
use serde::Serialize;

use super::flags::settings::{Settings, Switch, fresh_seed, is_interactive, positive};
use super::full_screen;
use super::output::{print_json, usage};
use crate::coach::puzzle::{Finder, Kind, Pattern, Puzzle, Step};
use crate::engine::Budget;
use crate::game::{Cell, Seed, Variant};
use crate::host::Saver;
use crate::host::platform::{self, Exit, complain};
use crate::host::store::Store;
use crate::plain::line_mode::{Console, LinePuzzles};
use crate::sitting::{Choice, PuzzleWish};
use crate::tui::{Layer, Puzzles};
use crate::words::{Name, count};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Whose path it is
    #[arg(long)]
    name: Option<Name>,
    /// Only this kind of puzzle
    #[arg(long, ignore_case = true)]
    kind: Option<Kind>,
    /// The game, such as 7x6k4, gomoku or ultimate
    #[arg(long, value_name = "V")]
    variant: Option<Variant>,
    /// Make the puzzles repeatable
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
    /// How many to ask line by line, or to print
    #[arg(long, value_name = "N", default_value = "10", value_parser = positive::<NonZeroUsize>)]
    count: NonZeroUsize,
    /// Ask them line by line, for pipes and screen readers
    #[arg(long, switch = ())]
    plain: Option<bool>,
    /// Print them with their answers, as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, settings: &Settings, store: Store) -> Result<Exit> {
    if args.variant.is_some_and(Variant::is_misere) {
        return Err(usage(
            "misère has no puzzles, since making a line loses; try classic or gomoku",
        ));
    }
    let seed = args.seed.or(settings.seed).unwrap_or_else(fresh_seed);
    let wish = PuzzleWish { who: args.name, variant: args.variant, kind: args.kind, seed };
    if args.json {
        return print_puzzles(&wish, args.count.get());
    }
    let saver = Saver::new(&store);
    if let Some(name) = &wish.who {
        remember(name, &saver);
    }
    let look = settings.look();
    if settings.is_full_screen(args.plain) {
        let puzzles = Puzzles::new(wish, look.numbering);
        return full_screen::show(vec![Layer::Puzzles(Box::new(puzzles))], settings, store);
    }
    let console = Console::new(
        Box::new(io::stdin().lock()),
        Box::new(platform::stdout()),
        look,
        is_interactive(),
    );
    let asked = LinePuzzles::new(wish, &saver, console).ask(args.count.get());
    saver.finish();
    store.print_warnings();
    asked?;
    Ok(Exit::Success)
}

/// Adds a name to the menu's, so that its path can be found from the game too.
fn remember(name: &Name, saver: &Saver) {
    let known = saver.choices.load().names;
    let is_same =
        |other: &Name| other.to_string().to_lowercase() == name.to_string().to_lowercase();
    if !known.iter().any(is_same) {
        saver.choices.change(Choice::AddName(name.clone()));
    }
}

/// The kinds take turns, for as long as each has more.
fn print_puzzles(wish: &PuzzleWish, wanted: usize) -> Result<Exit> {
    let mut steps = Vec::from(Step::all_of(wish.variant.unwrap_or_default()));
    steps.retain(|step| wish.kind.is_none_or(|kind| kind == step.kind));
    let mut finders = VecDeque::from_iter(steps.into_iter().map(|it| Finder::new(it, wish.seed)));
    // One position can be a puzzle of two kinds.
    let mut seen = HashSet::new();
    let mut puzzles = Vec::new();
    while puzzles.len() < wanted
        && let Some(mut finder) = finders.pop_front()
    {
        let Some(puzzle) = finder.find(&mut Budget::unlimited()) else { continue };
        if seen.insert(Pattern::of(puzzle.game.position())) {
            puzzles.push(JsonPuzzle::new(&puzzle));
        }
        finders.push_back(finder);
    }
    if puzzles.len() < wanted {
        complain(format_args!("found only {}", count(puzzles.len() as u64, "such puzzle")));
    }
    print_json(&Json { puzzles })
}

#[derive(Serialize)]
struct Json {
    puzzles: Vec<JsonPuzzle>,
}

#[derive(Serialize)]
struct JsonPuzzle {
    variant: String,
    kind: &'static str,
    moves: Vec<String>,
    answers: Vec<String>,
}

impl JsonPuzzle {
    fn new(puzzle: &Puzzle) -> Self {
        Self {
            variant: puzzle.game.variant().to_string(),
            kind: puzzle.kind.word(),
            moves: puzzle.game.moves().iter().map(Cell::to_string).collect(),
            answers: puzzle.answers.iter().map(|cell| cell.to_string()).collect(),
        }
    }
}
