//! One run: every student's work is looked through, played if it has no mark yet, and written up.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError};

use super::assessment::{Assessment, Standing};
use super::exam::Exam;
use super::feedback::Feedback;
use super::join::{Class, HandedIn, Member};
use super::paper::Paper;
use super::results::Results;
use super::toolchains::Toolchains;
use super::{Earlier, Error, Gradebook, Marked, Marks, Stop, Terms};
use crate::host::Agent;
use crate::host::platform::{in_parallel, is_stopped};
use crate::host::program::Bot;
use crate::host::program::submission::programs_in;
use crate::host::store::{self, Notify, Store};
use crate::players::Program;
use crate::tournament::download::{Download, Work};
use crate::tournament::{Halt, end_after, with_fewer_if_short};
use crate::words::{all_of, fit, printable};

/// Milestone is counted in so many parts of a student.
const PARTS: f64 = 1000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Unpacking,
    Playing,
    Writing,
}

pub struct Marking<'a> {
    pub download: &'a Download,
    pub class: &'a Class<'a>,
    pub terms: &'a Terms,
    /// In the order of the terms' opponents. These never play: each game gets copies.
    pub opponents: Mutex<Vec<Agent>>,
    pub earlier: &'a Earlier,
    pub store: &'a Store,
    pub jobs: usize,
    pub notify: Notify<'a>,
    /// It hears how many students are done, with fractions, and how many there are.
    pub on_progress: &'a (dyn Fn(Stage, f64, usize) + Sync),
}

impl<'a> Marking<'a> {
    /// If a signal comes first, there are no marks, and the games so far are kept.
    pub fn run(
        &self,
        out: &Path,
        mut gradebook: Option<Gradebook>,
    ) -> Result<Option<Marks>, Error> {
        let members = &self.class.members;
        let papers = Vec::from_iter(members.iter().map(|_| OnceLock::new()));
        self.share_among_jobs(members.len(), |place, _| {
            (self.on_progress)(Stage::Unpacking, place as f64, members.len());
            if let (HandedIn::Work(work), None) = (&members[place].handed_in, papers[place].get()) {
                let paper =
                    Paper::survey(work, self.download, self.earlier, self.terms, self.store)?;
                papers[place].get_or_init(|| paper);
            }
            Ok(())
        })?;
        let papers = Vec::from_iter(papers.into_iter().map(OnceLock::into_inner));
        self.assess(&papers)?;
        if is_stopped() {
            return Ok(None);
        }

        let mut results = Results::open(out, self.notify)?;
        let mut class = Vec::new();
        for (member, paper) in members.iter().zip(&papers) {
            (self.on_progress)(Stage::Writing, class.len() as f64, members.len());
            let feedback =
                feedback(member, paper.as_ref().and_then(|it| first_with_its_folder(it, &papers)))?;
            results.add(&feedback, self.terms)?;
            let played = paper.as_ref().map_or(0, |paper| paper.played.load(Ordering::Relaxed));
            class.push(Marked {
                student: member.student.clone(),
                summary: feedback.assessment.summary,
                played,
            });
        }
        let files = results.close(&class, gradebook.as_mut(), self.terms)?;
        Ok(Some(Marks { class, files, column: gradebook.map(|it| it.column_in_use()) }))
    }

    fn assess(&self, papers: &[Option<Paper<'a>>]) -> Result<(), Error> {
        let mut folders = BTreeSet::new();
        let mut waiting = Vec::from_iter(papers.iter().flatten());
        waiting.retain(|paper| !paper.is_assessed() && folders.insert(&paper.folder));
        (self.on_progress)(Stage::Playing, 0.0, waiting.len());

        let languages = waiting.iter().flat_map(|paper| paper.languages.clone()).collect();
        let toolchains = match Toolchains::try_out(&languages, self.terms.limits) {
            Ok(toolchains) => toolchains,
            Err(Stop::Halted(halt)) => return Ok(end_after(halt)?),
            Err(Stop::Failed(error)) => return Err(error),
        };
        for trouble in toolchains.troubles() {
            (self.notify)(trouble);
        }

        let parts_done = AtomicU64::new(0);
        let parts_of_each = Vec::from_iter(waiting.iter().map(|_| AtomicU64::new(0)));
        self.share_among_jobs(waiting.len(), |place, jobs| {
            let advance = |share: f64| {
                let parts = (share.min(1.0) * PARTS) as u64;
                let more =
                    parts.saturating_sub(parts_of_each[place].fetch_max(parts, Ordering::Relaxed));
                let done = parts_done.fetch_add(more, Ordering::Relaxed) + more;
                (self.on_progress)(Stage::Playing, done as f64 / PARTS, waiting.len());
            };
            if !waiting[place].is_assessed() {
                self.examine(waiting[place], &toolchains, jobs, &advance)?;
            }
            advance(1.0);
            Ok(())
        })
    }

    fn examine(
        &self,
        paper: &Paper,
        toolchains: &Toolchains,
        jobs: usize,
        on_progress: &(dyn Fn(f64) + Sync),
    ) -> Result<(), Stop> {
        let Some(files) = paper.unpack(self.download)? else { return Ok(()) };
        fs::create_dir_all(&paper.folder).map_err(store::Error::at(&paper.folder))?;
        let student = &paper.entry(files.path());
        let exam = Exam {
            terms: self.terms,
            student,
            folder: &paper.folder,
            jobs,
            played: &paper.played,
            on_progress,
        };
        let bot = Bot::new(Program::of_submission(files.path().to_owned()), self.terms.limits);
        let mut assessment = exam.hold(bot, self.fresh_opponents())?;
        let standing = &mut assessment.summary.standing;
        if !matches!(standing, Standing::Marked { .. })
            && let Some(trouble) = toolchains.trouble_with(&paper.languages)
        {
            *standing = Standing::Unclear { why: trouble.clone() };
        }
        if let Standing::Failed { why } = standing
            && let Some(doubt) = doubt_of_a_zero(paper.work, files.path())
        {
            *standing = Standing::Unclear { why: format!("{why} {doubt}") };
        }
        Ok(paper.settle(assessment, self.terms)?)
    }

    fn fresh_opponents(&self) -> Vec<Agent> {
        self.opponents
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .iter()
            .map(Agent::for_new_game)
            .collect()
    }

    /// `work` is told its place, and how many jobs it has to itself. It may be asked twice.
    fn share_among_jobs(
        &self,
        count: usize,
        work: impl Fn(usize, usize) -> Result<(), Stop> + Sync,
    ) -> Result<(), Error> {
        let mut failure = None;
        with_fewer_if_short(&mut self.jobs.clone(), |jobs| {
            let own_jobs = (jobs / count.max(1)).max(1);
            match in_parallel(0..count as u64, jobs, |place| work(place as usize, own_jobs)) {
                Ok(()) => Ok(()),
                Err(Stop::Halted(halt)) => Err(halt),
                Err(Stop::Failed(error)) => {
                    failure = Some(error);
                    Err(Halt::Cancelled)
                }
            }
        })?;
        failure.map_or(Ok(()), Err)
    }
}

/// No zero rests on a choice between files, or between attempts.
fn doubt_of_a_zero(work: &Work, files: &Path) -> Option<String> {
    let programs = programs_in(files);
    if programs.len() > 1 {
        let names = fit(&printable(&all_of(&programs)), 200);
        return Some(format!(
            "The wrong one of {names} may have been run; name the bot in a bot.toml."
        ));
    }
    work.remark.as_ref().map(|remark| format!("{remark} Look at the earlier ones."))
}

/// Work that two students have handed in together is played once.
fn first_with_its_folder<'p, 'a>(
    paper: &'p Paper<'a>,
    papers: &'p [Option<Paper<'a>>],
) -> Option<&'p Paper<'a>> {
    if paper.is_assessed() {
        Some(paper)
    } else {
        papers.iter().flatten().find(|it| it.folder == paper.folder)
    }
}

fn feedback<'a>(
    member: &'a Member,
    paper: Option<&Paper<'a>>,
) -> Result<Feedback<'a>, store::Error> {
    let mut assessment = match (paper, &member.handed_in) {
        (Some(paper), _) => paper.assessment()?,
        (None, HandedIn::Unclear(why)) => Assessment::unclear(why.clone()),
        (None, _) => Assessment::of(Standing::Missing),
    };
    let standing = &mut assessment.summary.standing;
    if let Some(Paper { work, .. }) = paper
        && work.owners.len() > 1
        && let Some(mark) = standing.mark()
    {
        let why = format!(
            "{} handed in one bot, whose mark is {mark}. Enter that for whoever should have it.",
            work.name()
        );
        *standing = Standing::Unclear { why };
    }
    Ok(Feedback {
        student: &member.student,
        work: paper.map(|paper| paper.work),
        fingerprint: paper.and_then(|paper| paper.fingerprint),
        assessment,
    })
}
