//! What each Worker is at. The app cancels work just by no longer wanting it.

use std::collections::VecDeque;
use std::sync::Arc;

use super::folder::Folder;
use super::frame::Instruction;
use super::json;
use super::saving::blank_learner;
use super::work::{Done, Work, WorkerId};
use crate::players::{Answer, Computer, Player};
use crate::sitting::{Climb, Question};
use crate::tui::{App, Message, Reply, Study, Task};

/// A review's graph fills in after so many searches.
const PROBES_AT_ONCE: usize = 4;

#[derive(Clone, PartialEq)]
enum Assignment {
    Answer(Box<Question>),
    Check(Climb),
    Task(Task),
}

pub enum WorkResult {
    Message(Message),
    Checked(Climb),
}

#[derive(Default)]
pub struct Workers {
    /// The games that may have earned a star. They come before the next move.
    pub claims: VecDeque<Climb>,
    /// By `WorkerId`.
    assignments: [Option<Assignment>; 2],
}

impl Workers {
    pub fn assign(&mut self, app: &App, folder: &mut Folder) -> Vec<Instruction> {
        let players = match self.claims.front() {
            Some(climb) => Some(Assignment::Check(climb.clone())),
            None => app.sitting().question().map(|question| Assignment::Answer(Box::new(question))),
        };
        let mut instructions = Vec::new();
        for (worker, assignment) in
            [(WorkerId::Player, players), (WorkerId::Coach, app.task().map(Assignment::Task))]
        {
            if self.assignments[worker as usize] != assignment {
                let work = assignment.clone().and_then(|assignment| work_for(assignment, folder));
                let least_time = work.as_ref().map_or(0, |work| work.least_time().as_millis());
                instructions.push(Instruction::Think {
                    worker,
                    work: work.as_ref().map(json),
                    least_time,
                });
                self.assignments[worker as usize] = assignment;
            }
        }
        instructions
    }

    pub fn take(&mut self, worker: WorkerId, done: Done) -> Option<WorkResult> {
        let reply = match (self.assignments[worker as usize].clone()?, done) {
            (Assignment::Check(_), Done::Checked(climb)) => {
                self.claims.pop_front();
                // The next claim may be just like it.
                self.assignments[worker as usize] = None;
                return Some(WorkResult::Checked(climb));
            }
            (Assignment::Answer(question), Done::Moved(cell)) => {
                return Some(WorkResult::Message(Message::Answered(
                    question,
                    Answer::or_resign(cell),
                )));
            }
            (Assignment::Task(Task::Practise(question)), Done::Moved(cell)) => {
                Reply::Practised(question, Answer::or_resign(cell))
            }
            (Assignment::Task(Task::Study(game)), Done::Studied(analysis)) => {
                Reply::Studied(Box::new(Study::new(game, analysis)))
            }
            (_, Done::Reviewed(findings)) => Reply::Reviewed(findings),
            (_, Done::FoundPuzzle(found)) => Reply::FoundPuzzle(found),
            (_, Done::FoundLine(line)) => Reply::FoundLine(line),
            _ => return None,
        };
        Some(WorkResult::Message(Message::Reply(reply)))
    }
}

fn work_for(assignment: Assignment, folder: &mut Folder) -> Option<Work> {
    Some(match assignment {
        Assignment::Answer(question) | Assignment::Task(Task::Practise(question)) => {
            let Question { player, game, dice } = *question;
            let computer = match player {
                Player::Level(level) => Computer::Level(level),
                Player::Learner(memory) => {
                    Computer::Learner(Arc::new(folder.load(blank_learner(memory.kind))))
                }
                Player::Human(_) | Player::Program(_) => return None,
            };
            Work::Move { computer, game, dice }
        }
        Assignment::Check(climb) => Work::Check(climb),
        Assignment::Task(Task::Study(game)) => Work::Study(game),
        Assignment::Task(Task::Review(mut probes)) => {
            probes.truncate(PROBES_AT_ONCE);
            Work::Review(probes)
        }
        Assignment::Task(Task::FindPuzzle(search)) => Work::FindPuzzle(search),
        Assignment::Task(Task::FindLine(demonstration)) => Work::FindLine(demonstration),
        Assignment::Task(Task::ListGames(_) | Task::CountGames(_)) => return None,
    })
}
