//! `puzzles`.

use std::collections::{HashSet, VecDeque};
use std::io;
use std::num::NonZeroUsize;

use clap::builder::PossibleValue;
use color_eyre::Result;
use serde::Serialize;

use super::flags::settings::{Settings, Switch, fresh_seed, is_interactive, positive};
use super::full_screen;
use super::output::{print_json, usage};
use crate::coach::puzzle::{Finder, Kind, Pattern, Puzzle, Rating, Step, Topic, Wanted};
use crate::engine::Budget;
use crate::game::{Cell, Cells, Seed, Variant};
use crate::host::Saver;
use crate::host::platform::{self, Exit, complain};
use crate::host::store::Store;
use crate::plain::line_mode::{Console, LinePuzzles};
use crate::sitting::{Choice, Progress, PuzzleWish, Search};
use crate::tui::{Layer, Puzzles};
use crate::words::{Name, count};

/// Puzzles that are further than this from `--rating` are not near it.
const NEAR: u16 = 400;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Whose path it is
    #[arg(long)]
    name: Option<Name>,
    /// Only this kind of puzzle
    #[arg(long, ignore_case = true)]
    kind: Option<Topic>,
    /// Puzzles of any kind near this rating, from about 400 to 2000
    #[arg(long, value_name = "N", conflicts_with = "kind", value_parser = rating)]
    rating: Option<Rating>,
    /// The game, such as 7x6k4, gomoku or ultimate
    #[arg(long, value_name = "V")]
    variant: Option<Variant>,
    /// Make the puzzles repeatable
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
    /// How many to ask line by line, or to print
    #[arg(long, value_name = "N", default_value = "10", value_parser = positive::<NonZeroUsize>)]
    count: NonZeroUsize,
    /// Ask them line by line, for pipes
    #[arg(long, switch = ())]
    plain: Option<bool>,
    /// Print them with their answers, as one JSON object
    #[arg(long)]
    json: bool,
}

impl clap::ValueEnum for Topic {
    fn value_variants<'a>() -> &'a [Self] {
        use Kind::{Block, Chain, Defend, Fork, Plan, Win};
        use Topic::{Idea, Mine, Mix};
        &[Idea(Win), Idea(Block), Idea(Fork), Idea(Defend), Idea(Plan), Idea(Chain), Mix, Mine]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.word()).help(match self {
            Self::Idea(Kind::Win) => "Win at once",
            Self::Idea(Kind::Block) => "Stop a win at once",
            Self::Idea(Kind::Fork) => "Win with the second move",
            Self::Idea(Kind::Defend) => "Stop a win that is up to three moves away",
            Self::Idea(Kind::Plan) => "Win with the third move",
            Self::Idea(Kind::Chain) => "Win in four to ten moves, each a threat",
            Self::Mix => "Any of those, near your rating",
            Self::Mine => "From your own games",
        }))
    }
}

fn rating(text: &str) -> Result<Rating, String> {
    let (least, most) = Rating::RANGE.into_inner();
    match text.trim().replace(',', "").parse().map(Rating) {
        Ok(rating) if Rating::RANGE.contains(&rating) => Ok(rating),
        _ => Err(format!("it must be a whole number from {least} to {most}")),
    }
}

pub fn run(args: Args, settings: &Settings, store: Store) -> Result<Exit> {
    if args.variant.is_some_and(Variant::is_misere) {
        return Err(usage(
            "misère has no puzzles, since making a line loses; try classic or gomoku",
        ));
    }
    let seed = args.seed.or(settings.seed).unwrap_or_else(fresh_seed);
    let Args { name: who, variant, kind: topic, rating, .. } = args;
    let wish = PuzzleWish { who, variant, topic, rating, seed };
    let saver = Saver::new(&store);
    if args.json {
        return print_puzzles(&wish, args.count.get(), &saver);
    }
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
    if saver.choices.load().spelling_of(name).is_none() {
        saver.choices.change(Choice::AddName(name.clone()));
    }
}

/// With no kind and no rating, there is one for each kind.
fn searches(wish: &PuzzleWish, saver: &Saver) -> VecDeque<Search> {
    let fresh = |variant, wanted| Search::Fresh(Finder::new(variant, wanted, wish.seed));
    if wish.topic.is_none() && wish.rating.is_none() {
        let variant = wish.variant.unwrap_or_default();
        return Kind::all_of(variant).map(|kind| fresh(variant, Wanted::Kind(kind))).collect();
    }
    // Only these need the files.
    let is_personal = matches!(wish.topic, Some(Topic::Mix | Topic::Mine));
    let progress = if is_personal { saver.progress.load() } else { Progress::default() };
    let Step { variant, topic } = wish.first_step(&progress);
    let rating = progress.rating(&wish.who, variant).unwrap_or(Rating::FIRST);
    VecDeque::from([match topic {
        Topic::Idea(kind) => fresh(variant, Wanted::Kind(kind)),
        Topic::Mix => fresh(variant, wish.mix_for(rating)),
        Topic::Mine => Search::Own(wish.own_games(&saver.latest_games(), variant, &progress)),
    }])
}

/// The searches take turns, for as long as each has more.
fn print_puzzles(wish: &PuzzleWish, wanted: usize, saver: &Saver) -> Result<Exit> {
    let mut searches = searches(wish, saver);
    // One position can be a puzzle of two kinds.
    let mut seen = HashSet::new();
    let mut puzzles = Vec::new();
    while puzzles.len() < wanted
        && let Some(mut search) = searches.pop_front()
    {
        let Some(puzzle) = search.find(&mut Budget::unlimited()) else { continue };
        if seen.insert(Pattern::of(puzzle.game.position())) {
            puzzles.push(JsonPuzzle::new(&puzzle));
        }
        searches.push_back(search);
    }
    saver.store.print_warnings();
    if puzzles.is_empty() {
        complain("found no such puzzles");
    } else if puzzles.len() < wanted {
        complain(format_args!("found only {}", count(puzzles.len() as u64, "such puzzle")));
    }
    if let Some(rating) = wish.rating
        && puzzles.iter().all(|puzzle| puzzle.rating.distance(rating) > NEAR)
    {
        complain(format_args!("this game has few puzzles near {rating}, so these are the nearest"));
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
    kind: Topic,
    task: Kind,
    rating: Rating,
    moves: Vec<Cell>,
    answers: Cells,
    line: Vec<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    played: Option<Cell>,
}

impl JsonPuzzle {
    fn new(puzzle: &Puzzle) -> Self {
        let Puzzle { kind, ref game, answers, ref line, rating, played } = *puzzle;
        Self {
            variant: game.variant().to_string(),
            kind: if played.is_some() { Topic::Mine } else { Topic::Idea(kind) },
            task: kind,
            rating,
            moves: game.moves().to_vec(),
            answers,
            line: line.clone(),
            played,
        }
    }
}
