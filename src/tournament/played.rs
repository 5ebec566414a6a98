//! A finished game of a tournament.

use super::Plan;
use super::plan::GameNumber;
use crate::coach::Mistake;
use crate::game::{ByMark, Game, Mark, Outcome, Value};
use crate::record::{Forfeit, Record, Side};

#[derive(Clone, Debug)]
pub struct Played {
    pub number: GameNumber,
    pub seats: ByMark<usize>,
    pub game: Game,
    /// `None` when neither program could play, so that both lose.
    pub outcome: Option<Outcome>,
    pub forfeit: Option<Forfeit>,
    /// On 3×3, those made after the opening.
    pub mistakes: Vec<Mistake>,
    /// The side that answered a move of the opening with another.
    pub left_opening: Option<Mark>,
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
        Self { number, seats: plan.seats(number), game, outcome, forfeit, mistakes, left_opening }
    }

    pub fn value(&self, mark: Mark) -> Value {
        self.outcome.map_or(Value::Loss, |outcome| Value::of(outcome, mark))
    }

    pub fn first_losing_move(&self, mark: Mark) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.mover() == mark && mistake.left == Value::Loss)
    }

    pub fn record(&self, plan: &Plan, date: &str) -> Record {
        let side =
            |mark| Side { name: plan.entries[self.seats[mark]].name.clone(), is_program: true };
        Record {
            event: plan.event(),
            date: date.to_owned(),
            round: (self.number.0 + 1).to_string(),
            sides: ByMark::from_fn(side),
            game: self.game.clone(),
            result: self.outcome,
            forfeit: self.forfeit.clone(),
            seed: Some(plan.seed),
        }
    }

    /// The game that a record holds, if it is one of this tournament's.
    pub fn from_record(plan: &Plan, event: &str, record: Record) -> Option<Self> {
        let round: u64 = record.round.parse().ok()?;
        if !(1..=plan.games()).contains(&round) {
            return None;
        }
        let number = GameNumber(round - 1);
        let same_players = Mark::BOTH
            .iter()
            .all(|&mark| record.sides[mark].name == plan.entries[plan.seats(number)[mark]].name);
        let same_plan = record.event == event
            && record.seed == Some(plan.seed)
            && record.game.variant() == plan.variant;
        let finished = record.result.is_some() || record.forfeit.is_some();
        if !(same_players && same_plan && finished) {
            return None;
        }
        Some(Self::new(plan, number, record.game, record.result, record.forfeit))
    }
}
