//! Values, mistakes, reasons and tips.

use unicode_width::UnicodeWidthStr;

use super::board::{short_by, two_cells_first};
use super::{cell, list, paragraph, say, small_board, two_cells};
use crate::coach::{
    Digest, Drawback, DrawbackKind, Mistake, Outlook, Reason, ReasonKind, Tip, own_moves,
};
use crate::engine::Proof;
use crate::game::{Cell, Mark, Position, Value};
use crate::words::move_list;

/// A move's value in as many words as fit: `wins in 3`, `win 3` or `W3`. It counts the mover's own moves.
pub fn verdict(proof: Proof, width: usize) -> String {
    let [full, brief, tiny] = verdicts(proof.value, own_moves(proof));
    // A form needs room for its longest usual text too, so that one board doesn't mix them.
    let [longest_full, longest_brief, _] = longest_verdicts();
    if width >= longest_full.width().max(full.width()) {
        full
    } else if width >= longest_brief.width().max(brief.width()) {
        brief
    } else if width >= tiny.width() {
        tiny
    } else {
        let [.., letter] = verdicts(proof.value, None);
        letter
    }
}

/// The width that a verdict needs to be in full.
pub fn full_verdict_width() -> usize {
    longest_verdicts()[0].width()
}

fn longest_verdicts() -> [String; 3] {
    verdicts(Value::Loss, Some(9))
}

fn verdicts(value: Value, moves: Option<u8>) -> [String; 3] {
    match (value, moves) {
        (Value::Win, Some(moves)) => [
            say!("verdict-win-in", moves),
            say!("verdict-win-in-brief", moves),
            say!("verdict-win-in-tiny", moves),
        ],
        (Value::Win, None) => {
            [say!("verdict-win"), say!("verdict-win-brief"), say!("verdict-win-tiny")]
        }
        (Value::Draw, _) => {
            [say!("verdict-draw"), say!("verdict-draw-brief"), say!("verdict-draw-tiny")]
        }
        (Value::Loss, Some(moves)) => [
            say!("verdict-loss-in", moves),
            say!("verdict-loss-in-brief", moves),
            say!("verdict-loss-in-tiny", moves),
        ],
        (Value::Loss, None) => {
            [say!("verdict-loss"), say!("verdict-loss-brief"), say!("verdict-loss-tiny")]
        }
    }
}

/// The few best moves of a position that is not proved, as in "h8 62%, i9 58%".
pub fn chances(digest: &Digest) -> Option<String> {
    if digest.likeliest.is_empty() {
        return None;
    }
    Some(list(
        digest.likeliest.iter().map(|(cell, it)| say!("chance", cell, percent = it.percent())),
    ))
}

/// Such as "212 other moves lose."
pub fn unmarked_moves(digest: &Digest) -> Option<String> {
    let &(first, _) = digest.counted.first()?;
    if digest.marked.is_empty() {
        return Some(match first {
            Value::Win => say!("every-move-wins"),
            Value::Draw => say!("every-move-draws"),
            Value::Loss => say!("every-move-loses"),
        });
    }
    Some(paragraph(digest.counted.iter().map(|&(value, moves)| match value {
        Value::Win => say!("other-moves-win", moves),
        Value::Draw => say!("other-moves-draw", moves),
        Value::Loss => say!("other-moves-lose", moves),
    })))
}

pub fn mistake(mistake: &Mistake) -> String {
    let mark = mistake.mover();
    let number = mistake.ply + 1;
    let better = two_cells(mistake.better, mistake.variant);
    let is_only = mistake.better.len() == 1 && mistake.variant.is_three_by_three();
    match (mistake.had, mistake.left) {
        (Value::Win, Value::Loss) if is_only => {
            say!("mistake-win-to-loss-only", mark, number, better)
        }
        (Value::Win, Value::Loss) => say!("mistake-win-to-loss", mark, number, better),
        (Value::Win, _) if is_only => say!("mistake-win-to-draw-only", mark, number, better),
        (Value::Win, _) => say!("mistake-win-to-draw", mark, number, better),
        _ if is_only => say!("mistake-draw-to-loss-only", mark, number, better),
        _ => say!("mistake-draw-to-loss", mark, number, better),
    }
}

/// Which move a reason is about.
#[derive(Clone, Copy)]
pub enum Subject {
    Advised,
    JustMade,
}

pub fn reason(reason: Reason, subject: Subject) -> String {
    let subject = match subject {
        Subject::Advised => "advised",
        Subject::JustMade => "made",
    };
    let variant = reason.board.variant();
    let mark = reason.board.turn();
    let other = mark.opponent();
    let four = short_by(1, variant);
    let three = short_by(2, variant);
    let is_short = variant.line_length() == 3;
    match reason.kind {
        ReasonKind::Wins => say!("reason-wins", subject),
        ReasonKind::BlocksOneOfTwo => say!("reason-blocks-one-of-two", other, subject),
        ReasonKind::Blocks if is_short => say!("reason-blocks-line", other, subject),
        ReasonKind::Blocks => say!("reason-blocks-four", other, four, subject),
        ReasonKind::OpenFour if !is_short => say!("reason-open-four", four, subject),
        ReasonKind::OpenFour | ReasonKind::Forks => say!("reason-forks", subject),
        ReasonKind::FourAndThree => say!("reason-four-and-three", four, three, subject),
        ReasonKind::StopsOpenThree => say!("reason-stops-open-three", other, three, subject),
        ReasonKind::StopsFork => say!("reason-stops-fork", other, subject),
        ReasonKind::MakesFour => say!("reason-makes-four", four, other, subject),
        ReasonKind::TwoOpenThrees => say!(
            "reason-two-open-threes",
            subject,
            threes = say!("number-plural", number = variant.line_length() - 2)
        ),
        ReasonKind::MakesOpenThree => say!("reason-makes-open-three", three, subject),
        ReasonKind::DeniesTwoThreats => say!("reason-denies-two-threats", other, subject),
        ReasonKind::DeniesOpenThree => say!("reason-denies-open-three", other, three, subject),
        ReasonKind::Prepares(next) => say!("reason-prepares", subject, cell = cell(next, variant)),
        ReasonKind::Builds => say!("reason-builds", mark, subject),
        ReasonKind::Obstructs => say!("reason-obstructs", other, subject),
        ReasonKind::SpoilsNothing => say!("reason-spoils-nothing", mark, subject),
        ReasonKind::Traps(None) => say!("reason-traps-anywhere", mark, other, subject),
        ReasonKind::Traps(Some(board)) => {
            say!("reason-traps", mark, other, subject, board = small_board(board))
        }
        ReasonKind::SendsToLose(board) => {
            say!("reason-sends-to-lose", other, subject, board = small_board(board))
        }
        ReasonKind::ForcesGift(board) => {
            say!("reason-forces-gift", mark, other, subject, board = small_board(board))
        }
        ReasonKind::TakesBoard(board) => {
            say!("reason-takes-board", subject, board = small_board(board))
        }
        ReasonKind::SavesBoard(board) => {
            say!("reason-saves-board", other, subject, board = small_board(board))
        }
        ReasonKind::ThreatensBoard(board) => {
            say!("reason-threatens-board", subject, board = small_board(board))
        }
        ReasonKind::SendsHarmlessly(board) => {
            say!("reason-sends-harmlessly", other, subject, board = small_board(board))
        }
    }
}

/// What is wrong with a move that isn't played.
fn drawback(cell: Cell, drawback: Drawback, other: Mark) -> String {
    match drawback.kind {
        DrawbackKind::LetsWin => say!("tip-other-lets-win", cell, other),
        DrawbackKind::GivesFreeMove => say!("tip-other-gives-free-move", cell, other),
        DrawbackKind::GivesBoard(board) => {
            say!("tip-other-gives-board", cell, other, board = small_board(board))
        }
        DrawbackKind::LetsThreaten(board) => {
            say!("tip-other-lets-threaten", cell, other, board = small_board(board))
        }
    }
}

/// The moves of both sides, from the side to move.
pub fn line(cells: &[Cell], is_a_win: bool) -> String {
    let moves = move_list(cells);
    if is_a_win { say!("report-winning-line", moves) } else { say!("report-expected-line", moves) }
}

pub fn tip(tip: &Tip) -> String {
    let cell = cell(tip.cell, tip.board.variant());
    let mut sentences = vec![if tip.outlook == Outlook::Guess {
        say!("tip-guess", cell)
    } else {
        say!("tip", cell)
    }];
    sentences.extend(tip.reason.map(reason_for_a_tip));
    sentences.extend(outlook(tip));
    if let Some((rival, its_drawback)) = tip.contrast {
        sentences.push(drawback(rival, its_drawback, tip.board.turn().opponent()));
    }
    paragraph(sentences)
}

/// Good news is cheered.
fn reason_for_a_tip(own: Reason) -> String {
    let variant = own.board.variant();
    match own.kind {
        ReasonKind::Wins => say!("tip-wins"),
        ReasonKind::OpenFour if variant.line_length() > 3 => {
            say!("tip-open-four", four = short_by(1, variant))
        }
        ReasonKind::OpenFour | ReasonKind::Forks => say!("tip-forks"),
        _ => reason(own, Subject::Advised),
    }
}

fn outlook(tip: &Tip) -> Option<String> {
    let other = tip.board.turn().opponent();
    let cells = two_cells_first(tip.losing, tip.board.variant());
    Some(match tip.outlook {
        Outlook::Obvious | Outlook::Guess => return None,
        Outlook::StopsFork if !tip.losing.is_empty() => say!("tip-others-allow-fork", cells, other),
        Outlook::StaysSafe if !tip.losing.is_empty() => say!("tip-others-lose", cells),
        Outlook::ForcesFork => say!("tip-forces-fork", other),
        Outlook::WinsLater(Some(moves)) => say!("tip-wins-in", moves),
        Outlook::WinsLater(None) => say!("tip-wins-later"),
        Outlook::StopsFork => say!("tip-stops-fork", other),
        Outlook::StaysSafe => say!("tip-stays-safe"),
        Outlook::MostLines => say!("tip-most-lines"),
        Outlook::KeepsDraw => say!("tip-keeps-draw"),
        Outlook::HoldsOut => say!("tip-holds-out", other),
    })
}
