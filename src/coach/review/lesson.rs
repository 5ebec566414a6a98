//! What a review says of one move, and the cells that it points at.

use super::{KeyMove, Label, Ply, Review};
use crate::coach::{Reason, ReasonKind};
use crate::game::{Board, Cell, Cells, Outcome, Position, Value};
use crate::words::{describe, one_of, sentence};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lesson {
    /// What the move was, and what it did or failed to do.
    pub account: String,
    /// After a fault, the better move and why.
    pub advice: Option<String>,
    pub lit: Cells,
    /// Whether what is lit is the other side's chance.
    pub is_threat: bool,
    pub better: Cells,
}

impl Review {
    /// A few words on a key move. Only a proof, or what can be seen, is said without "probably".
    pub fn verdict(&self, key: &KeyMove) -> &'static str {
        let is_draw = self.outcome() == Some(Outcome::Draw);
        match (key.label, key.mistake) {
            (Label::Deciding, Some(mistake)) if mistake.left == Value::Loss => "lost it",
            (Label::Deciding | Label::Slip, Some(mistake)) if mistake.had == Value::Win => {
                "missed a win"
            }
            (Label::Deciding, _) if !is_draw => "probably lost",
            (Label::MissedThreat, _) => "missed a threat",
            (Label::Deciding | Label::Slip, Some(_)) => "a mistake",
            (Label::Deciding | Label::Slip, None) => "probably a slip",
            (Label::Good, _) if self.is_all_proved() => "a good one",
            (Label::Good, _) => "probably good",
            (Label::Last, _) if is_draw => "the draw",
            (Label::Last, _) if self.variant().is_misere() => "made a line",
            (Label::Last, _) => "won it",
        }
    }

    /// `name` is the mover's.
    pub fn lesson(&self, ply: usize, name: &str) -> Option<Lesson> {
        let step = self.steps.get(ply)?;
        let played = format!("{name} played {}", describe(step.played, self.variant()));
        if let Some(key) = self.key_move(ply)
            && let Some(&best) = key.better.first()
        {
            return Some(self.lesson_of_fault(key, best, played));
        }
        let reason =
            telling_merit(step.board, step.played).or(Reason::against(step.board, step.played));
        let mut lesson = Lesson { account: format!("{played}."), ..Lesson::default() };
        if let Some(reason) = reason {
            lesson.account += &format!(" It {reason}.");
            lesson.lit = reason.cells;
        }
        Some(lesson)
    }

    fn lesson_of_fault(&self, key: &KeyMove, best: Cell, played: String) -> Lesson {
        let Ply { board, .. } = self.steps[key.ply];
        let variant = self.variant();
        let other = key.mover().opponent();
        let merit = telling_merit(board, best);
        let kind = |cell| ReasonKind::of(board, cell);
        let alike = key.better.iter().copied().filter(|&cell| kind(cell) == kind(best));
        let better: Cells = alike.take(2).collect();

        let mut lit = merit.map(|reason| reason.cells).unwrap_or_default();
        let is_missed_win = kind(best) == Some(ReasonKind::Wins);
        let mut is_threat = true;
        let account = if let Some(threat) = merit.and_then(Reason::threat)
            && kind(key.played) != kind(best)
        {
            format!("{other} had {threat}. {played}.")
        } else if is_missed_win {
            is_threat = false;
            format!("{played}.")
        } else if let Some(drawback) = Reason::against(board, key.played) {
            lit = drawback.cells;
            format!("{played}, which {drawback}.")
        } else if let Some((reply, reason)) = self.telling_reply(key.ply) {
            lit = reason.cells;
            format!("{played}. Then {other} can play {}, which {reason}.", describe(reply, variant))
        } else {
            is_threat = false;
            format!("{played}.")
        };

        let gain = match key.mistake {
            Some(mistake) if mistake.had == Value::Win => "would have won",
            Some(_) => "would have kept the draw",
            None => "was probably better",
        };
        let cells = one_of(better, variant);
        let mut advice = format!("{cells} {gain}.");
        if variant.is_three_by_three() {
            advice = sentence(advice);
        }
        if let Some(reason) = merit
            && !is_missed_win
        {
            advice += &format!(" It {reason}.");
        }
        Lesson { account, advice: Some(advice), lit, is_threat, better }
    }

    /// The best answer to a move, if it attacks in a way that can be seen.
    fn telling_reply(&self, ply: usize) -> Option<(Cell, Reason)> {
        let next = self.steps.get(ply + 1)?;
        let &(reply, _) = next.settled.as_ref()?.ranked().first()?;
        let reason = Reason::of(next.board, reply)?;
        reason.kind.is_attack().then_some((reply, reason))
    }
}

/// On 3×3 nearly every move builds on a line or is in the way of one, so that says nothing.
fn telling_merit(board: Board, cell: Cell) -> Option<Reason> {
    let reason = Reason::of(board, cell)?;
    let says_nothing = board.variant().is_three_by_three() && reason.kind >= ReasonKind::Builds;
    if says_nothing { None } else { Some(reason) }
}
