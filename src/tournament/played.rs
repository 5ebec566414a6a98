//! A finished game of a tournament.

use std::time::Duration;

use super::Plan;
use super::plan::GameNumber;
use crate::coach::Mistake;
use crate::game::{ByMark, Game, Mark, Outcome, Value};
use crate::players::Player;
use crate::record::{Forfeit, Record, Side, Title};

#[derive(Clone, Debug)]
pub struct Played {
    pub number: GameNumber,
    pub seats: ByMark<usize>,
    pub game: Game,
    /// `None` when neither program could play, so that both lose.
    pub outcome: Option<Outcome>,
    pub forfeit: Option<Forfeit>,
    /// Of each answer of an outside program.
    pub times: ByMark<Vec<Duration>>,
    /// How many of its moves the opening chose.
    pub opened: usize,
    /// On 3×3, those made after the opening.
    pub mistakes: Vec<Mistake>,
    /// The side that answered a move of the opening with another.
    pub left_opening: Option<Mark>,
}

/// Whether a recorded game was played by the entries as they are now, and under the same limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Age {
    Current,
    Stale,
    /// The record is from a release that took no fingerprints.
    Unknown,
}

impl Age {
    pub fn of(record: &Record, plan: &Plan, seats: ByMark<usize>) -> Self {
        let mut age = Self::Current;
        for mark in Mark::BOTH {
            let (side, entry) = (&record.sides[mark], &plan.entries[seats[mark]]);
            // One of our levels needs no fingerprint, if the record says which it was.
            let is_the_level = match entry.player {
                Player::Level(level) => !entry.is_named() || side.level() == Some(level),
                _ => false,
            };
            match side.fingerprint {
                Some(fingerprint) if fingerprint != entry.fingerprint => return Self::Stale,
                None if !is_the_level => age = Self::Unknown,
                _ => {}
            }
        }
        if age == Self::Current && record.limits != limits_for(plan, seats) {
            Self::Stale
        } else {
            age
        }
    }
}

/// They matter only to an outside program.
fn limits_for(plan: &Plan, seats: ByMark<usize>) -> Option<String> {
    let is_program = |&mark: &Mark| matches!(plan.entries[seats[mark]].player, Player::Program(_));
    Mark::BOTH.iter().any(is_program).then(|| plan.limits.to_string())
}

impl Played {
    pub fn new(
        plan: &Plan,
        number: GameNumber,
        game: Game,
        outcome: Option<Outcome>,
        forfeit: Option<Forfeit>,
    ) -> Self {
        let opening = plan.opening(number);
        let opened =
            opening.iter().zip(game.moves()).take_while(|(asked, played)| asked == played).count();
        let mut left_opening = None;
        if opened < opening.len() && opened < game.moves().len() {
            left_opening = Some(Mark::after(opened));
        }
        let mut mistakes = Vec::new();
        if plan.variant.is_three_by_three() {
            mistakes = Mistake::all_in(&game);
            mistakes.retain(|mistake| mistake.ply >= opened);
        }
        let seats = plan.seats(number);
        Self {
            number,
            seats,
            game,
            outcome,
            forfeit,
            times: ByMark::default(),
            opened,
            mistakes,
            left_opening,
        }
    }

    pub fn value(&self, mark: Mark) -> Value {
        self.outcome.map_or(Value::Loss, |outcome| Value::of(outcome, mark))
    }

    pub fn mistakes_of(&self, mark: Mark) -> impl Iterator<Item = &Mistake> {
        self.mistakes.iter().filter(move |mistake| mistake.mover() == mark)
    }

    /// How many moves this side chose for itself.
    pub fn own_moves(&self, mark: Mark) -> usize {
        (self.opened..self.game.moves().len()).filter(|&ply| Mark::after(ply) == mark).count()
    }

    pub fn first_losing_move(&self, mark: Mark) -> Option<&Mistake> {
        self.mistakes_of(mark).find(|mistake| mistake.left == Value::Loss)
    }

    pub fn record(&self, plan: &Plan, date: &str) -> Record {
        let side = |mark| Side {
            name: Title::Given(plan.entries[self.seats[mark]].name.clone()),
            played_by: plan.entries[self.seats[mark]].player.in_a_record(),
            took_over: false,
            fingerprint: Some(plan.entries[self.seats[mark]].fingerprint),
            times: self.times[mark].clone(),
        };
        Record {
            event: plan.event(),
            date: date.to_owned(),
            round: (self.number.0 + 1).to_string(),
            sides: ByMark::from_fn(side),
            local: None,
            game: self.game.clone(),
            result: self.outcome,
            forfeit: self.forfeit.clone(),
            seed: Some(plan.seed),
            limits: limits_for(plan, self.seats),
        }
    }

    /// The game that a record holds, if it is one of this tournament's.
    pub fn from_record(plan: &Plan, event: &str, record: &Record) -> Option<Self> {
        let round: u64 = record.round.parse().ok()?;
        if !(1..=plan.games()).contains(&round) || record.event != event {
            return None;
        }
        Self::as_number(plan, GameNumber(round - 1), record)
    }

    /// A finished record as this game of the plan, if its players are that game's. Their seats may be
    /// the other way round, as in a game from an earlier tournament with other entries.
    pub fn as_number(plan: &Plan, number: GameNumber, record: &Record) -> Option<Self> {
        let mut seats = plan.seats(number);
        let is_seated = |seats: ByMark<usize>, mark| {
            record.sides[mark].name.to_string() == plan.entries[seats[mark]].name
        };
        if !is_seated(seats, Mark::X) {
            seats.swap();
        }
        let same_players = is_seated(seats, Mark::X) && is_seated(seats, Mark::O);
        let same_plan = record.seed == Some(plan.seed) && record.game.variant() == plan.variant;
        let finished = record.result.is_some() || record.forfeit.is_some();
        if !(same_players && same_plan && finished) {
            return None;
        }
        let times = ByMark::from_fn(|mark| record.sides[mark].times.clone());
        Some(Self {
            seats,
            times,
            ..Self::new(plan, number, record.game.clone(), record.result, record.forfeit.clone())
        })
    }
}
