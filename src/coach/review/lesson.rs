//! What a review says of one move, and the cells that it points at.

use super::{KeyMove, Label, Ply, Review};
use crate::coach::{Drawback, Grounds, Reason, ReasonKind, Survey};
use crate::game::{Board, Cell, Cells, Outcome, Position, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// The position that the move was made in.
    pub board: Board,
    pub played: Cell,
    pub account: Account,
    /// After a fault: the better moves, what they would have done, and why.
    pub better: Cells,
    pub gain: Option<Gain>,
    pub merit_of_better: Option<Reason>,
    pub lit: Cells,
}

/// What a move did, or failed to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Account {
    Nothing,
    Does(Reason),
    /// With the parry that it was not.
    MissesThreat(Reason),
    Drawback(Drawback),
    /// The other side can then attack there.
    Allows(Cell, Reason),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    Win,
    Draw,
    Unproved,
}

/// What a key move is called. Only a proof, or what can be seen, is sure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    Lost,
    MissedWin,
    ProbablyLost,
    MissedThreat,
    Mistake,
    ProbablySlip,
    Good,
    ProbablyGood,
    Drew,
    MadeLine,
    Won,
}

impl Lesson {
    /// Whether what is lit is the other side's chance.
    pub fn lights_a_threat(&self) -> bool {
        !matches!(self.account, Account::Nothing | Account::Does(_))
    }
}

impl Review {
    pub fn judgement(&self, key: &KeyMove) -> Judgement {
        let is_draw = self.outcome() == Some(Outcome::Draw);
        match (key.label, key.mistake) {
            (Label::Deciding, Some(mistake)) if mistake.left == Value::Loss => Judgement::Lost,
            (Label::Deciding | Label::Slip, Some(mistake)) if mistake.had == Value::Win => {
                Judgement::MissedWin
            }
            (Label::Deciding, _) if !is_draw => Judgement::ProbablyLost,
            (Label::MissedThreat, _) => Judgement::MissedThreat,
            (Label::Deciding | Label::Slip, Some(_)) => Judgement::Mistake,
            (Label::Deciding | Label::Slip, None) => Judgement::ProbablySlip,
            (Label::Good, _) if self.is_all_proved() => Judgement::Good,
            (Label::Good, _) => Judgement::ProbablyGood,
            (Label::Last, _) if is_draw => Judgement::Drew,
            (Label::Last, _) if self.variant().is_misere() => Judgement::MadeLine,
            (Label::Last, _) => Judgement::Won,
        }
    }

    pub fn lesson(&self, ply: usize) -> Option<Lesson> {
        let &Ply { board, played, .. } = self.steps.get(ply)?;
        if let Some(key) = self.key_move(ply)
            && let Some(&best) = key.better.first()
        {
            return Some(self.lesson_of_fault(key, best));
        }
        let reason = self.why(ply, played);
        Some(Lesson {
            board,
            played,
            account: reason.map_or(Account::Nothing, Account::Does),
            better: Cells::default(),
            gain: None,
            merit_of_better: None,
            lit: reason.map(|it| it.cells).unwrap_or_default(),
        })
    }

    fn lesson_of_fault(&self, key: &KeyMove, best: Cell) -> Lesson {
        let Ply { board, played, .. } = self.steps[key.ply];
        let merit = self.why(key.ply, best);
        let kind = |cell| ReasonKind::of(board, cell);
        // A second move is named only if the reason is true of it too.
        let survey = Survey::new(board);
        let is_alike = |cell| match merit {
            Some(merit) => cell == best || survey.merits(cell).any(|it| it.kind == merit.kind),
            None => kind(cell) == kind(best),
        };
        let alike = key.better.iter().copied().filter(|&cell| is_alike(cell));
        let is_missed_win = kind(best) == Some(ReasonKind::Wins);
        let account = if let Some(parry) = Reason::of(board, best)
            && parry.is_parry()
            && kind(played) != kind(best)
        {
            Account::MissesThreat(parry)
        } else if is_missed_win {
            Account::Nothing
        } else if let Some(drawback) = Drawback::beside(best, board, played) {
            Account::Drawback(drawback)
        } else if let Some((reply, attack)) = self.telling_reply(key.ply) {
            Account::Allows(reply, attack)
        } else {
            Account::Nothing
        };
        let lit = match account {
            Account::MissesThreat(reason) | Account::Allows(_, reason) => reason.cells,
            Account::Drawback(drawback) => drawback.cells,
            _ => merit.map(|reason| reason.cells).unwrap_or_default(),
        };
        let gain = match key.mistake {
            Some(mistake) if mistake.had == Value::Win => Gain::Win,
            Some(_) => Gain::Draw,
            None => Gain::Unproved,
        };
        let merit_of_better = if is_missed_win { None } else { merit };
        Lesson {
            board,
            played,
            account,
            better: alike.take(2).collect(),
            gain: Some(gain),
            merit_of_better,
            lit,
        }
    }

    /// A better move is set against the one that was played.
    fn why(&self, ply: usize, cell: Cell) -> Option<Reason> {
        let Ply { board, played, settled, .. } = &self.steps[ply];
        let mut grounds = settled.as_ref().map(|it| Grounds::new(it, cell)).unwrap_or_default();
        if cell != *played {
            grounds.rival = Some(*played);
        }
        let reason = Survey::new(*board).why(cell, grounds)?;
        // On 3×3 a line that is only begun says nothing.
        let is_idle = board.variant().is_three_by_three() && reason.kind >= ReasonKind::Builds;
        if is_idle { None } else { Some(reason) }
    }

    /// The best answer to a move, if it attacks in a way that can be seen.
    fn telling_reply(&self, ply: usize) -> Option<(Cell, Reason)> {
        let next = self.steps.get(ply + 1)?;
        let &(reply, _) = next.settled.as_ref()?.ranked().first()?;
        let reason = Reason::of(next.board, reply)?;
        reason.kind.is_attack().then_some((reply, reason))
    }
}
