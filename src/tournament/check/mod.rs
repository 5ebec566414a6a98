//! What `check-bot` asks of one player.

mod walk;

use std::time::Duration;

pub use walk::{Example, Walk};

use super::Halt;
use super::plan::random_opening;
use super::referee::own_fault;
use super::thinking::Thinking;
use crate::engine::Level;
use crate::game::{ByMark, Cell, Dice, Game, Mark, Position, Seed, Variant};
use crate::host::platform::is_stopped;
use crate::host::program::{NotReady, Ready};
use crate::host::{Agent, Turn};
use crate::players::{Answer, Computer, Ending, play_out};
use crate::record::{Evidence, Forfeit};
use walk::{OnLines, walk};

const SEED: Seed = Seed(1);
/// Two moves of its own in each seat, so that a bot seldom obeys by chance.
const OPENING_PLIES: u8 = 4;

/// A game that a bot forfeited, as far as it went.
#[derive(Clone, Debug)]
pub struct Failure {
    pub game: Game,
    pub forfeit: Forfeit,
}

impl Failure {
    fn new(game: &Game, forfeit: Forfeit) -> Result<Self, Halt> {
        Ok(Self { game: game.clone(), forfeit: own_fault(forfeit)? })
    }
}

/// A few games in each seat.
#[derive(Clone, Debug, Default)]
pub struct Practice {
    pub failures: ByMark<Option<Failure>>,
    pub thinking: Thinking,
    pub ignores_openings: bool,
}

/// What a bot does after some moves.
#[derive(Clone, Debug)]
pub enum Reply {
    Move {
        cell: Cell,
        time: Option<Duration>,
        evidence: Option<Evidence>,
    },
    /// It answered one of the given moves with another.
    Strayed {
        ply: usize,
        given: Cell,
        played: Cell,
    },
    Failed(Failure),
}

#[derive(Clone, Debug)]
pub enum Test {
    Practice(Variant),
    /// The practice, and then a walk.
    Perfect,
    /// Its move at the end of this game, which is not over.
    After(Game),
}

/// All that was found. What the test did not come to is left empty.
#[derive(Clone, Debug, Default)]
pub struct Check {
    pub ready: Ready,
    /// Why it could not be made ready.
    pub unfit: Option<Failure>,
    pub practice: Practice,
    pub walk: Option<Walk>,
    pub reply: Option<Reply>,
}

impl Test {
    pub fn variant(&self) -> Variant {
        match self {
            Self::Practice(variant) => *variant,
            Self::Perfect => Variant::CLASSIC,
            Self::After(game) => game.variant(),
        }
    }
}

/// `jobs` and `on_lines` are for a walk.
pub fn check(agent: &Agent, test: &Test, jobs: usize, on_lines: OnLines) -> Result<Check, Halt> {
    let mut check = Check::default();
    if let Agent::Program(bot) = agent {
        match bot.prepare(&is_stopped) {
            Ok(ready) => check.ready = ready,
            Err(NotReady::Forfeit(forfeit)) => {
                check.unfit = Some(Failure::new(&Game::new(test.variant()), forfeit)?);
                return Ok(check);
            }
            Err(NotReady::Cancelled) => return Err(Halt::Cancelled),
        }
    }
    match test {
        Test::After(game) => check.reply = Some(reply_after(agent, game)?),
        Test::Practice(_) | Test::Perfect => check.practice = practise(agent, test.variant())?,
    }
    if matches!(test, Test::Perfect) && check.failure().is_none() {
        check.walk = Some(walk(agent, jobs, on_lines)?);
    }
    Ok(check)
}

impl Check {
    pub fn failure(&self) -> Option<&Failure> {
        if let Some(Reply::Failed(failure)) = &self.reply {
            return Some(failure);
        }
        let in_a_walk = self.walk.as_ref().and_then(|walk| walk.failure.as_ref());
        self.unfit.as_ref().or(self.practice.first_failure()).or(in_a_walk)
    }

    /// The game that shows the worst fault.
    pub fn example(&self) -> Option<&Game> {
        if let Some(failure) = self.failure() {
            return Some(&failure.game);
        }
        let walk = self.walk.as_ref()?;
        Some(&walk.loss.as_ref().or(walk.missed_win.as_ref())?.game)
    }

    pub fn is_ok(&self) -> bool {
        self.example().is_none() && !matches!(self.reply, Some(Reply::Strayed { .. }))
    }
}

/// Games of 3×3 are so short that one may not bring a fault out.
pub fn games_a_seat(variant: Variant) -> u64 {
    if variant.is_three_by_three() { 4 } else { 1 }
}

fn practise(agent: &Agent, variant: Variant) -> Result<Practice, Halt> {
    let mut practice = Practice::default();
    // It blocks, which makes for long games.
    let mut opponent = Agent::from(Computer::Level(Level::Medium));
    for seat in Mark::BOTH {
        for number in 0..games_a_seat(variant) {
            let mut agent = agent.for_new_game();
            let mut game = Game::new(variant);
            let ending = play_out(&mut game, |game| {
                let mover = if game.position().turn() == seat { &mut agent } else { &mut opponent };
                mover.answer(&Turn::new(game, Dice { seed: SEED, game: number }, &is_stopped))
            });
            practice.thinking.add(agent.times());
            practice.failures[seat] = failure(ending, &game)?;
            if practice.failures[seat].is_some() {
                break;
            }
        }
    }
    if practice.first_failure().is_none() {
        practice.ignores_openings = ignores_openings(agent, variant)?;
    }
    Ok(practice)
}

impl Practice {
    fn first_failure(&self) -> Option<&Failure> {
        self.failures[Mark::X].as_ref().or(self.failures[Mark::O].as_ref())
    }
}

fn failure(ending: Ending, game: &Game) -> Result<Option<Failure>, Halt> {
    match ending {
        Ending::OnBoard(_) => Ok(None),
        Ending::Forfeit(forfeit) => Ok(Some(Failure::new(game, forfeit)?)),
        Ending::Cancelled => Err(Halt::Cancelled),
    }
}

fn ignores_openings(agent: &Agent, variant: Variant) -> Result<bool, Halt> {
    for (number, seat) in (0..).zip(Mark::BOTH) {
        let opening = random_opening(variant, OPENING_PLIES, Dice { seed: SEED, game: number });
        let mut game = Game::new(variant);
        if lead(&mut agent.for_new_game(), seat, &mut game, &opening)?.is_some() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Plays these moves, and offers the bot its own as an opening does. Gives what it did instead, if anything.
fn lead(
    agent: &mut Agent,
    seat: Mark,
    game: &mut Game,
    moves: &[Cell],
) -> Result<Option<Reply>, Halt> {
    for (ply, &given) in moves.iter().enumerate() {
        if Mark::after(ply) == seat {
            match ask(agent, game, Some(given))? {
                Reply::Move { cell, .. } if cell == given => {}
                Reply::Move { cell, .. } => {
                    return Ok(Some(Reply::Strayed { ply, given, played: cell }));
                }
                other => return Ok(Some(other)),
            }
        }
        if game.play(given).is_err() {
            break;
        }
    }
    Ok(None)
}

fn ask(agent: &mut Agent, game: &Game, opening: Option<Cell>) -> Result<Reply, Halt> {
    let turn = Turn { game, dice: Dice { seed: SEED, game: 0 }, opening, cancelled: &is_stopped };
    match agent.answer(&turn) {
        Answer::Move(cell) => {
            Ok(Reply::Move { cell, time: agent.times().last().copied(), evidence: None })
        }
        Answer::Forfeit(forfeit) => Ok(Reply::Failed(Failure::new(game, forfeit)?)),
        Answer::Cancelled => Err(Halt::Cancelled),
    }
}

/// The bot's move at the end of a game that is not over.
fn reply_after(agent: &Agent, moves: &Game) -> Result<Reply, Halt> {
    let mut agent = agent.for_new_game();
    let mut game = Game::new(moves.variant());
    if let Some(instead) = lead(&mut agent, moves.position().turn(), &mut game, moves.moves())? {
        return Ok(instead);
    }
    let mut reply = ask(&mut agent, &game, None)?;
    if let (Reply::Move { evidence, .. }, Agent::Program(bot)) = (&mut reply, &mut agent) {
        *evidence = bot.dismiss(game.variant());
    }
    Ok(reply)
}
