//! Doing what the screens ask for.

use std::time::Duration;

use crate::host::platform::cores;
use crate::host::program::Limits;
use crate::host::store::{self, Store, records};
use crate::host::{Agents, Cancelled, Learners, Saver, probe_all, study, within};
use crate::record::Stats;
use crate::sitting::Progress;
use crate::tui::{History, LISTED_GAMES, Reply, Save, Study, Task};

/// A review's graph fills in each time that every core has done so many searches.
const PROBES_A_CORE: usize = 4;

pub fn run(task: Task, store: &Store, cancelled: Cancelled) -> Reply {
    match task {
        Task::Study(game) => {
            let analysis = study(game.position(), cancelled);
            Reply::Studied(Box::new(Study::new(game, analysis)))
        }
        Task::Review(mut probes) => {
            probes.truncate(PROBES_A_CORE * cores().get());
            Reply::Reviewed(probe_all(&probes, cancelled))
        }
        Task::FindPuzzle(search) => {
            Reply::FoundPuzzle(Box::new(within(Duration::MAX, cancelled, |it| search.run(it))))
        }
        Task::FindLine(demonstration) => Reply::FoundLine(demonstration.line()),
        Task::Practise(question) => {
            let mut agents = Agents::new(Learners::new(store.clone()), Limits::default());
            let answer = agents.answer(&question, cancelled);
            Reply::Practised(question, answer)
        }
        // Counting tells of any trouble with the file.
        Task::ListGames(History { file: None, .. }) => {
            Reply::Listed(Saver::new(store).latest_games())
        }
        Task::ListGames(History { file: Some(file), .. }) => {
            Reply::Listed(store::latest(&file, LISTED_GAMES).unwrap_or_default().records)
        }
        Task::CountGames(history) => {
            let counted = match history.file {
                Some(file) => records::stats(&file, &Progress::default(), cancelled),
                None => records::stats(&store.history_path(), &store.keeper().load(), cancelled),
            };
            match counted {
                Ok((stats, warnings)) => Reply::Counted(stats, warnings),
                Err(error) => Reply::Counted(Stats::default(), vec![error.to_string()]),
            }
        }
    }
}

/// Any trouble is left as a warning in the store.
pub fn save(save: Save, saver: &Saver) -> Vec<Reply> {
    let mut replies = Vec::new();
    match save {
        Save::Sitting(job) => {
            let recorded = saver.run(&job);
            if recorded.award.is_some() {
                replies.push(Reply::Progress(saver.progress.load()));
            }
            if job.finished.is_some() {
                replies.push(Reply::Recorded(recorded));
            }
        }
        Save::Choice(choice) => saver.choices.change(choice),
        Save::Progress(advance) => {
            saver.progress.change(*advance);
            replies.push(Reply::Progress(saver.progress.load()));
        }
        Save::Teach(memory, settings, teaching) => {
            saver.learners.keeper(&memory, settings).change(teaching);
        }
        Save::Recall(series) => {
            replies.extend(saver.call_for(&series).map(|call| Reply::Recalled(Box::new(call))))
        }
        Save::ReadSavedGames(revision) => {
            replies.push(Reply::SavedGames(Box::new(saver.load_saved_games()), revision));
        }
    }
    replies
}
