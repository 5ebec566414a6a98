//! What each Worker is at. The app cancels work just by no longer wanting it.

use std::collections::VecDeque;
use std::sync::Arc;

use super::folder::Folder;
use super::frame::Order;
use super::json;
use super::saving::blank_learner;
use super::work::{Done, Thinker, Work};
use crate::players::{Answer, Computer, Player};
use crate::sitting::{Climb, Question};
use crate::tui::{App, Message, Reply, Study, Task};

/// A review's graph fills in after so many searches.
const PROBES_AT_ONCE: usize = 4;

#[derive(Clone, PartialEq)]
enum Wish {
    Answer(Box<Question>),
    Check(Climb),
    Task(Task),
}

pub enum Thought {
    Message(Message),
    Checked(Climb),
}

#[derive(Default)]
pub struct Thinkers {
    /// The games that may have earned a star. They come before the next move.
    pub claims: VecDeque<Climb>,
    /// By `Thinker`.
    wishes: [Option<Wish>; 2],
}

impl Thinkers {
    pub fn assign(&mut self, app: &App, folder: &mut Folder) -> Vec<Order> {
        let players = match self.claims.front() {
            Some(climb) => Some(Wish::Check(climb.clone())),
            None => app.sitting().question().map(|question| Wish::Answer(Box::new(question))),
        };
        let mut orders = Vec::new();
        for (thinker, wish) in
            [(Thinker::Player, players), (Thinker::Coach, app.task().map(Wish::Task))]
        {
            if self.wishes[thinker as usize] != wish {
                let work = wish.clone().and_then(|wish| work_for(wish, folder));
                let least_time = work.as_ref().map_or(0, |work| work.least_time().as_millis());
                orders.push(Order::Think { thinker, work: work.as_ref().map(json), least_time });
                self.wishes[thinker as usize] = wish;
            }
        }
        orders
    }

    pub fn take(&mut self, thinker: Thinker, done: Done) -> Option<Thought> {
        let reply = match (self.wishes[thinker as usize].clone()?, done) {
            (Wish::Check(_), Done::Checked(climb)) => {
                self.claims.pop_front();
                // The next claim may be just like it.
                self.wishes[thinker as usize] = None;
                return Some(Thought::Checked(climb));
            }
            (Wish::Answer(question), Done::Moved(cell)) => {
                return Some(Thought::Message(Message::Answered(
                    question,
                    Answer::or_resign(cell),
                )));
            }
            (Wish::Task(Task::Practise(question)), Done::Moved(cell)) => {
                Reply::Practised(question, Answer::or_resign(cell))
            }
            (Wish::Task(Task::Study(game)), Done::Studied(analysis)) => {
                Reply::Studied(Box::new(Study::new(game, analysis)))
            }
            (_, Done::Reviewed(findings)) => Reply::Reviewed(findings),
            (_, Done::FoundPuzzle(found)) => Reply::FoundPuzzle(found),
            _ => return None,
        };
        Some(Thought::Message(Message::Reply(reply)))
    }
}

fn work_for(wish: Wish, folder: &mut Folder) -> Option<Work> {
    Some(match wish {
        Wish::Answer(question) | Wish::Task(Task::Practise(question)) => {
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
        Wish::Check(climb) => Work::Check(climb),
        Wish::Task(Task::Study(game)) => Work::Study(game),
        Wish::Task(Task::Review(mut probes)) => {
            probes.truncate(PROBES_AT_ONCE);
            Work::Review(probes)
        }
        Wish::Task(Task::FindPuzzle(search)) => Work::FindPuzzle(search),
        Wish::Task(Task::ListGames(_) | Task::CountGames(_)) => return None,
    })
}
