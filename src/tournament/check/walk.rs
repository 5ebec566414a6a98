//! Every game of classic tic-tac-toe that an opponent could play against one bot.
//!
//! A bot can't take a move back, so each line is a new game from the start. A game follows its line,
//! then takes the opponent's first move at each turn, and leaves the other moves as new lines.

use std::collections::HashMap;
use std::mem;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::{Failure, SEED, failure};
use crate::coach::Mistake;
use crate::game::{ByMark, Cell, Dice, Game, Mark, Outcome, Position, Value};
use crate::host::platform::{in_parallel, is_stopped};
use crate::host::{Agent, Turn};
use crate::players::{Answer, play_out};
use crate::tournament::Halt;

/// A bot with chance leaves most lines early, so each seat is made up to so many games.
const SAMPLE_A_SEAT: u64 = 500;
/// A move that takes this long, and has twice come out the same, is offered as an opening's is.
const SLOW: Duration = Duration::from_millis(300);

#[derive(Clone, Debug, Default)]
pub struct Walk {
    games_as: ByMark<u64>,
    /// Whether it has made two different moves after the same ones.
    pub has_chance: bool,
    /// The first forfeit, after which no more games are played.
    pub failure: Option<Failure>,
    /// The shortest game that shows each kind of mistake.
    pub loss: Option<Example>,
    pub missed_win: Option<Example>,
}

#[derive(Clone, Debug)]
pub struct Example {
    pub game: Game,
    pub mistake: Mistake,
}

#[derive(Clone)]
struct Line {
    seat: Mark,
    /// With none, the opponent plays at random.
    moves: Option<Vec<Cell>>,
}

/// What the threads share.
struct Walker {
    agent: Agent,
    walk: Walk,
    next_lines: Vec<Line>,
    /// The bot's slow answers, by the moves before them.
    slow_answers: HashMap<Vec<Cell>, Vec<Cell>>,
}

/// Hears how many lines are done, and how many are known.
pub type OnLines<'a> = &'a (dyn Fn(u64, u64) + Sync);

pub fn walk(agent: &Agent, jobs: usize, on_lines: OnLines) -> Result<Walk, Halt> {
    let walker = Mutex::new(Walker {
        agent: agent.for_new_game(),
        walk: Walk::default(),
        next_lines: Mark::BOTH.map(|seat| Line { seat, moves: Some(Vec::new()) }).into(),
        slow_answers: HashMap::new(),
    });
    loop {
        let lines = lock(&walker).take_lines();
        let before = lock(&walker).walk.games();
        in_parallel(0..lines.len() as u64, jobs, |number| {
            if lock(&walker).walk.failure.is_none() {
                play(&walker, &lines[number as usize], Dice { seed: SEED, game: before + number })?;
                let walker = lock(&walker);
                on_lines(
                    walker.walk.games(),
                    before + (lines.len() + walker.next_lines.len()) as u64,
                );
            }
            Ok(())
        })?;
        if is_stopped() {
            return Err(Halt::Cancelled);
        }
        if lines.is_empty() {
            return Ok(lock(&walker).walk.clone());
        }
    }
}

fn lock(walker: &Mutex<Walker>) -> MutexGuard<'_, Walker> {
    walker.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Walker {
    fn take_lines(&mut self) -> Vec<Line> {
        if self.walk.failure.is_some() {
            return Vec::new();
        }
        let mut lines = mem::take(&mut self.next_lines);
        lines.sort_by(|one, other| one.moves.cmp(&other.moves));
        if lines.is_empty() && self.walk.has_chance {
            for seat in Mark::BOTH {
                let missing = SAMPLE_A_SEAT.saturating_sub(self.walk.games_as[seat]);
                lines.extend(vec![Line { seat, moves: None }; missing as usize]);
            }
        }
        lines
    }

    fn known_answer(&self, moves: &[Cell]) -> Option<Cell> {
        let [first, later @ ..] = &self.slow_answers.get(moves)?[..] else { return None };
        let is_sure = !later.is_empty() && later.iter().all(|cell| cell == first);
        is_sure.then_some(*first)
    }
}

fn play(walker: &Mutex<Walker>, line: &Line, dice: Dice) -> Result<(), Halt> {
    let mut agent = lock(walker).agent.for_new_game();
    let mut game = Game::default();
    let ending = play_out(&mut game, |game| {
        if game.position().turn() != line.seat {
            return Answer::or_resign(opponents_move(walker, line, game, dice));
        }
        let opening = lock(walker).known_answer(game.moves());
        let answer = agent.answer(&Turn { game, dice, opening, cancelled: &is_stopped });
        if let Answer::Move(cell) = answer
            && agent.times().last().is_some_and(|&time| time > SLOW)
        {
            lock(walker).slow_answers.entry(game.moves().to_vec()).or_default().push(cell);
        }
        answer
    });
    let failure = failure(ending, &game)?;
    lock(walker).walk.add(line, &game, failure);
    Ok(())
}

fn opponents_move(walker: &Mutex<Walker>, line: &Line, game: &Game, dice: Dice) -> Option<Cell> {
    let played = game.moves();
    let legal = game.position().legal_moves();
    match &line.moves {
        Some(moves) if played.starts_with(moves) => {
            let branch = |other| Line { seat: line.seat, moves: Some([played, &[other]].concat()) };
            lock(walker).next_lines.extend(legal.iter().skip(1).map(branch));
            legal.iter().next()
        }
        Some(moves) if moves.starts_with(played) => Some(moves[played.len()]),
        // The bot has left the line, or there is none, so this is one game of a sample.
        _ => dice.for_next_move(game).pick(legal),
    }
}

impl Walk {
    pub fn games(&self) -> u64 {
        self.games_as[Mark::X] + self.games_as[Mark::O]
    }

    fn add(&mut self, line: &Line, game: &Game, failure: Option<Failure>) {
        self.games_as[line.seat] += 1;
        if let Some(failure) = failure {
            self.failure.get_or_insert(failure);
            return;
        }
        self.has_chance |=
            line.moves.as_ref().is_some_and(|moves| !game.moves().starts_with(moves));
        for mistake in Mistake::all_in(game).into_iter().filter(|it| it.mover() == line.seat) {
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
