//! What a review says of a move.

use super::board::{short_by, two_cells_first};
use super::coach::{Subject, reason};
use super::{cell, paragraph, say, small_board};
use crate::coach::{Account, DrawbackKind, Gain, Judgement, Lesson, Reason, ReasonKind};
use crate::game::{Cell, Position};
use crate::record::Title;

pub fn judgement(judgement: Judgement) -> String {
    match judgement {
        Judgement::Lost => say!("judged-lost"),
        Judgement::MissedWin => say!("judged-missed-win"),
        Judgement::ProbablyLost => say!("judged-probably-lost"),
        Judgement::MissedThreat => say!("judged-missed-threat"),
        Judgement::Mistake => say!("judged-mistake"),
        Judgement::ProbablySlip => say!("judged-probably-slip"),
        Judgement::Good => say!("judged-good"),
        Judgement::ProbablyGood => say!("judged-probably-good"),
        Judgement::Drew => say!("judged-drew"),
        Judgement::MadeLine => say!("judged-made-line"),
        Judgement::Won => say!("judged-won"),
    }
}

/// What the move was, and what it did or failed to do. `name` is the mover's.
pub fn account(lesson: &Lesson, name: &Title) -> String {
    let variant = lesson.board.variant();
    let other = lesson.board.turn().opponent();
    let cell = cell(lesson.played, variant);
    let played = say!("played", name, cell);
    match lesson.account {
        Account::Nothing => played,
        Account::Does(own) => paragraph([played, reason(own, Subject::Advised)]),
        Account::MissesThreat(Reason { kind: ReasonKind::StopsOpenThree, .. }) => {
            paragraph([say!("had-open-three", other, three = short_by(2, variant)), played])
        }
        Account::MissesThreat(_) => {
            paragraph([say!("had-four", other, four = short_by(1, variant)), played])
        }
        Account::Drawback(drawback) => match drawback.kind {
            DrawbackKind::GivesBoard(board) => {
                say!("played-giving-board", name, cell, other, board = small_board(board))
            }
            DrawbackKind::GivesFreeMove => say!("played-giving-free-move", name, cell, other),
            DrawbackKind::LetsThreaten(board) => {
                say!("played-letting-threaten", name, cell, other, board = small_board(board))
            }
            DrawbackKind::LetsWin => say!("played-letting-win", name, cell, other),
        },
        Account::Allows(reply, attack) => paragraph([played, allowed(reply, attack)]),
    }
}

fn allowed(reply: Cell, attack: Reason) -> String {
    let variant = attack.board.variant();
    let mark = attack.board.turn();
    let cell = cell(reply, variant);
    let four = short_by(1, variant);
    let three = short_by(2, variant);
    match attack.kind {
        ReasonKind::OpenFour if variant.line_length() > 3 => {
            say!("allows-open-four", mark, cell, four)
        }
        ReasonKind::OpenFour | ReasonKind::Forks => say!("allows-fork", mark, cell),
        ReasonKind::FourAndThree => say!("allows-four-and-three", mark, cell, four, three),
        ReasonKind::MakesFour => say!("allows-four", mark, cell, four, other = mark.opponent()),
        ReasonKind::TwoOpenThrees => say!(
            "allows-two-open-threes",
            mark,
            cell,
            threes = say!("number-plural", number = variant.line_length() - 2)
        ),
        _ => say!("allows-open-three", mark, cell, three),
    }
}

/// After a fault, the better move and why.
pub fn advice(lesson: &Lesson) -> Option<String> {
    let cells = two_cells_first(lesson.better, lesson.board.variant());
    let mut sentences = vec![match lesson.gain? {
        Gain::Win => say!("better-won", cells),
        Gain::Draw => say!("better-drew", cells),
        Gain::Unproved => say!("better-probably", cells),
    }];
    sentences.extend(lesson.merit_of_better.map(|merit| reason(merit, Subject::Advised)));
    Some(paragraph(sentences))
}
