//! `mark`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use color_eyre::Result;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::flags::referee::{self, require_sandbox};
use super::flags::settings::{Settings, fresh_seed, positive};
use super::output::{is_within, print, print_json, usage};
use crate::engine::Level;
use crate::game::Seed;
use crate::host::platform::{self, Exit, complain};
use crate::host::store::{self, Store, Trouble, real_path};
use crate::mark::{
    self, Class, ClassList, Earlier, Gradebook, Marked, Marking, Stage, Standing, Terms,
};
use crate::plain;
use crate::tournament::Entry;
use crate::tournament::download::Download;
use crate::words::count;

const USUAL_OPPONENTS: [Level; 3] = [Level::Random, Level::Easy, Level::Medium];
/// The bar moves in so many steps for each student.
const STEPS: f64 = 100.0;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The zip from Canvas, Moodle, Blackboard or Gradescope, or a folder with each student's work
    #[arg(value_parser = super::flags::path())]
    download: PathBuf,
    /// The folder for the marks and the feedback. The same command again plays only what has changed
    #[arg(long, value_name = "DIR", value_parser = super::flags::path())]
    out: PathBuf,
    /// The class list or gradebook, as CSV, TSV or xlsx. It is written back with the marks in it
    #[arg(long, value_name = "LIST", value_parser = super::flags::path())]
    class: Option<PathBuf>,
    /// The list's column for the marks, where that isn't plain. It is added if it isn't there
    #[arg(long, value_name = "NAME", requires = "class")]
    column: Option<String>,
    /// An opponent; give it once for each [default: random, easy and medium]
    #[arg(long, value_name = "PLAYER")]
    against: Vec<Entry>,
    /// Play until each mark's 95% error is at most this, out of 100
    #[arg(long, value_name = "POINTS", default_value = "5", value_parser = parse_points)]
    within: f64,
    #[command(flatten)]
    referee: referee::Args,
    /// The opponents' luck [default: the one that is kept in DIR]
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
    /// How many games to play at once [default: the number of cores]
    #[arg(long, value_name = "N", value_parser = positive::<NonZeroUsize>)]
    jobs: Option<NonZeroUsize>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    students: Vec<JsonStudent<'a>>,
    unmatched: Vec<&'a str>,
    seed: Seed,
}

#[derive(Serialize)]
struct JsonStudent<'a> {
    name: &'a str,
    id: &'a str,
    status: &'static str,
    mark: Option<f64>,
    error: Option<f64>,
    games: u64,
    played: u64,
    note: Option<String>,
}

fn parse_points(text: &str) -> Result<f64, &'static str> {
    let points = text.trim().trim_end_matches('%').replace(',', ".").parse().ok();
    points.filter(|it| (0.5..=100.0).contains(it)).ok_or("it must be a number from 0.5 to 100")
}

pub fn run(args: &Args, settings: &Settings, store: &Store) -> Result<Exit> {
    let limits = args.referee.limits();
    require_sandbox(limits)?;
    check_files_are_apart(args)?;
    let list = args.class.as_deref().map(read_list).transpose()?;
    let gradebook = match (&list, &args.class) {
        (Some(list), Some(path)) => Some(
            Gradebook::new(list, args.column.as_deref())
                .map_err(|why| usage(format!("{}: {why}", path.display())))?,
        ),
        _ => None,
    };
    let opponents = opponents(args, store)?;
    let agents = args.referee.agents(&opponents, store)?;
    let download = Download::open(&args.download)?;
    if download.works.iter().all(|work| work.is_stray) {
        return Err(usage(format!("{} holds nobody's work", args.download.display())));
    }
    let class = Class::join(&download.works, list.as_ref());
    if let Some(first) = class.strays.first() {
        let files = count(class.strays.len() as u64, "loose file");
        complain(format_args!(
            "{files} that can't be a bot will be left out, such as {}",
            first.label
        ));
    }

    let earlier = Earlier::open(&args.out)?;
    let seed = earlier.seed(args.seed, fresh_seed())?;
    let terms =
        Terms { variant: args.referee.variant, opponents, limits, within: args.within, seed };
    platform::watch_signals(|_| ())?;
    let bar = Bar::new();
    let marking = Marking {
        download: &download,
        class: &class,
        terms: &terms,
        opponents: Mutex::new(agents),
        earlier: &earlier,
        store,
        jobs: referee::jobs(args.jobs),
        notify: &|notice| bar.bar.suspend(|| complain(notice)),
        on_progress: &|stage, done, all| bar.show(stage, done, all),
    };
    let marks = marking.run(&args.out, gradebook);
    bar.bar.finish_and_clear();
    let Some(marks) = marks? else {
        complain("stopped; the same command goes on from here");
        return Ok(platform::stopped().unwrap_or(Exit::Failure));
    };

    if args.json {
        let students = marks.class.iter().map(JsonStudent::new).collect();
        let unmatched = class.unmatched.iter().map(|work| work.label.as_str()).collect();
        print_json(&Json { students, unmatched, seed })?;
    } else {
        print(&plain::marks(&marks, &class.unmatched, &terms, &args.out), settings.look())?;
    }
    let is_unclear = |marked: &Marked| matches!(marked.summary.standing, Standing::Unclear { .. });
    let needs_a_person = marks.class.iter().any(is_unclear) || !class.unmatched.is_empty();
    Ok(if needs_a_person { Exit::Failure } else { Exit::Success })
}

fn check_files_are_apart(args: &Args) -> Result<()> {
    if real_path(&args.out).starts_with(real_path(&args.download)) {
        return Err(usage("--out is among the submissions; name another folder"));
    }
    let own = [mark::WORKBOOK, mark::GRADEBOOK, mark::FEEDBACK, mark::FEEDBACK_ZIP];
    let outputs = own.map(|name| args.out.join(name));
    for input in args.class.iter().chain([&args.download]) {
        if is_within(input, &outputs) {
            let input = input.display();
            return Err(usage(format!(
                "--out would write over {input}; name another folder, or move that"
            )));
        }
    }
    Ok(())
}

fn read_list(path: &Path) -> Result<ClassList> {
    match ClassList::read(path) {
        Ok(list) if list.students.is_empty() => {
            Err(usage(format!("{} lists nobody", path.display())))
        }
        Ok(list) => Ok(list),
        Err(error @ store::Error { trouble: Trouble::Io(_), .. }) => Err(error.into()),
        Err(error) => Err(usage(error)),
    }
}

fn opponents(args: &Args, store: &Store) -> Result<Vec<Entry>> {
    let mut opponents = args.against.clone();
    if opponents.is_empty() {
        for level in USUAL_OPPONENTS {
            opponents.push(level.to_string().parse()?);
        }
    }
    Terms::arrange(&mut opponents);
    let out = real_path(&args.out);
    for entry in &mut opponents {
        entry.fingerprint =
            entry.player.fingerprint(store, &|file| real_path(file).starts_with(&out));
    }
    Ok(opponents)
}

impl<'a> JsonStudent<'a> {
    fn new(Marked { student, summary, played }: &'a Marked) -> Self {
        let standing = &summary.standing;
        Self {
            name: &student.name,
            id: student.id(),
            status: standing.status(),
            mark: standing.mark(),
            error: standing.error(),
            games: summary.games,
            played: *played,
            note: standing.note(),
        }
    }
}

/// On stderr, if that is a terminal.
struct Bar {
    bar: ProgressBar,
    stage: Mutex<Option<Stage>>,
}

impl Bar {
    fn new() -> Self {
        let style = ProgressStyle::with_template("[{bar:24}] {msg}, {eta} left");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ");
        Self { bar: ProgressBar::new(0).with_style(style), stage: Mutex::default() }
    }

    fn show(&self, stage: Stage, done: f64, all: usize) {
        let done_with = match stage {
            Stage::Unpacking => "unpacked",
            Stage::Playing => "marked",
            Stage::Writing => "written up",
        };
        self.bar.set_message(format!("{} of {all} {done_with}", done.floor()));
        if self.stage.lock().unwrap_or_else(PoisonError::into_inner).replace(stage) != Some(stage) {
            self.bar.set_length((all as f64 * STEPS) as u64);
            self.bar.reset();
        }
        self.bar.set_position((done * STEPS) as u64);
    }
}
