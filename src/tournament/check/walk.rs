//! Every game of classic tic-tac-toe that an opponent could play against one bot.
//!
//! A bot can't take a move back, so each line is a new game from the start. A game follows its line,
//! then takes the opponent's first move at each turn, and leaves the other moves as new lines.

use std::mem;
use std::sync::{Mutex, PoisonError};

use super::{Failure, SEED, failure};
use crate::coach::Mistake;
use crate::game::{Cell, Dice, Game, Mark, Outcome, Position, Value};
use crate::platform::{in_parallel, is_stopped};
use crate::players::{Agent, Answer, Turn, play_out};
use crate::tournament::Halt;

#[derive(Clone, Debug, Default)]
pub struct Walk {
    pub games: u64,
    /// Whether it has made two different moves after the same ones.
    pub has_chance: bool,
    /// The shortest game that shows each fault. After a forfeit, no more are played.
    pub failure: Option<Failure>,
    pub loss: Option<Example>,
    pub missed_win: Option<Example>,
}

#[derive(Clone, Debug)]
pub struct Example {
    pub game: Game,
    pub mistake: Mistake,
}

struct Line {
    seat: Mark,
    moves: Vec<Cell>,
}

struct Walked {
    game: Game,
    failure: Option<Failure>,
    branches: Vec<Line>,
}

/// Hears how many lines are done, and how many are known.
pub type OnLines<'a> = &'a (dyn Fn(u64, u64) + Sync);

pub fn walk(agent: &Agent, jobs: usize, on_lines: OnLines) -> Result<Walk, Halt> {
    let prototype = Mutex::new(agent.for_new_game());
    let mut walk = Walk::default();
    let mut lines = Vec::from(Mark::BOTH.map(|seat| Line { seat, moves: Vec::new() }));
    while !lines.is_empty() && walk.failure.is_none() {
        let before = walk.games;
        let found = Mutex::new((&mut walk, Vec::new()));
        let locked = || found.lock().unwrap_or_else(PoisonError::into_inner);
        in_parallel(0..lines.len() as u64, jobs, |number| {
            if locked().0.failure.is_some() {
                return Ok(());
            }
            let line = &lines[number as usize];
            let agent = prototype.lock().unwrap_or_else(PoisonError::into_inner).for_new_game();
            let mut walked = play(agent, line, Dice { seed: SEED, game: before + number })?;
            let (walk, branches) = &mut *locked();
            branches.append(&mut walked.branches);
            walk.add(line, walked);
            on_lines(walk.games, before + (lines.len() + branches.len()) as u64);
            Ok(())
        })?;
        if is_stopped() {
            return Err(Halt::Cancelled);
        }
        lines = mem::take(&mut locked().1);
        lines.sort_by(|one, other| one.moves.cmp(&other.moves));
    }
    Ok(walk)
}

fn play(mut agent: Agent, line: &Line, dice: Dice) -> Result<Walked, Halt> {
    let mut game = Game::default();
    let mut branches = Vec::new();
    let ending = play_out(&mut game, |game| {
        let board = game.position();
        let played = game.moves();
        if board.turn() == line.seat {
            return agent.answer(&Turn::new(game, dice, &is_stopped));
        }
        if let Some(&[next, ..]) = line.moves.strip_prefix(played) {
            return Answer::Move(next);
        }
        if !played.starts_with(&line.moves) {
            // It has left the line, so this is one game of a sample.
            return Answer::or_resign(dice.for_next_move(game).pick(board.legal_moves()));
        }
        let mut replies = board.legal_moves().iter();
        let first = replies.next();
        branches.extend(
            replies.map(|other| Line { seat: line.seat, moves: [played, &[other]].concat() }),
        );
        Answer::or_resign(first)
    });
    Ok(Walked { failure: failure(ending, &game)?, game, branches })
}

impl Walk {
    fn add(&mut self, line: &Line, walked: Walked) {
        let Walked { game, failure, .. } = walked;
        self.games += 1;
        if failure.is_some() {
            self.failure = self.failure.take().or(failure);
            return;
        }
        self.has_chance |= !game.moves().starts_with(&line.moves);
        for mistake in Mistake::all_in(&game).into_iter().filter(|it| it.mover() == line.seat) {
            let example = Example { game: game.clone(), mistake };
            if mistake.had == Value::Win {
                keep_shorter(&mut self.missed_win, &example, |_| true);
            }
            if mistake.left == Value::Loss {
                keep_shorter(&mut self.loss, &example, Example::is_lost);
            }
        }
    }
}

impl Example {
    /// After a losing move, the opponent of one line may not take its chance.
    pub fn is_lost(&self) -> bool {
        self.game.position().outcome() == Some(Outcome::Win(self.mistake.mover().opponent()))
    }
}

/// Of two, one that shows the fault to its end comes first. Ties go the same way on any number of cores.
fn keep_shorter(kept: &mut Option<Example>, new: &Example, is_plain: fn(&Example) -> bool) {
    let rank = |it: &Example| (!is_plain(it), it.game.moves().len(), it.game.moves().to_vec());
    if kept.as_ref().is_none_or(|kept| rank(new) < rank(kept)) {
        *kept = Some(new.clone());
    }
}
