//! What the status says under its headline.

use ratatui::style::Style;

use super::Play;
use crate::game::{Mark, Outcome, Position};
use crate::sitting::{Scoring, Series};
use crate::tui::screen::Screen;
use crate::tui::theme;
use crate::tui::widgets::board::Destination;
use crate::tui::widgets::layout::GameLayout;
use crate::tui::widgets::panel::{Advice, worth};
use crate::words::phrase;

pub fn of(play: &Play, layout: &GameLayout) -> Advice {
    let plain = |text: String| (text, Style::new());
    if let Some(notice) = &play.notice {
        return vec![(notice.clone(), theme::WARNING)];
    }
    if let Some(tip) = play.tip() {
        return vec![plain(tip.to_string())];
    }
    let series = play.series();
    let is_over = series.outcome().is_some();
    let mut advice = Advice::new();
    advice.extend(series.match_result().map(|result| (result, theme::STRONG)));
    if let Some(forfeit) = series.forfeit() {
        advice.push(plain(format!("{} forfeits: {forfeit}.", play.position().turn())));
    }
    if is_over {
        advice.extend(play.learned.iter().map(|change| plain(change.to_string())));
    }
    advice.extend(play.mistake().map(|mistake| plain(mistake.to_string())));
    if !is_over && !play.sitting.can_undo() && series.is_first_game() {
        advice.extend(play.sitting.offer().and_then(offer).map(plain));
    }
    advice.extend(play.warnings.iter().map(|warning| (warning.clone(), theme::WARNING)));
    if advice.is_empty() && !is_over && series.game().moves().len() < 2 {
        advice.extend(series.round_announcement().map(plain));
    }
    if advice.is_empty() && !is_over && !series.game().variant().is_three_by_three() {
        match play.study() {
            Some(study) if play.analysing => {
                let lettered = layout.board.cell_area(play.cursor.cell).width < 8;
                advice.push(plain(worth(&study.analysis, lettered)));
            }
            _ => advice.extend(whereabouts(play).map(plain)),
        }
    }
    if series.computer_beat_person() && !play.explains() {
        advice.push(plain("Press a to see why you lost.".into()));
    }
    if advice.is_empty() {
        advice.push((next_step(play, layout.panel.width < 30).to_owned(), theme::FAINT));
    }
    advice
}

/// Where a person's move of Ultimate must be, and where it would send the other player.
fn whereabouts(play: &Play) -> Option<String> {
    let position = play.position();
    if !position.variant().is_ultimate() || play.is_computers_turn() || play.task().is_some() {
        return None;
    }
    let Some(board) = play.cursor.numbered_board(position) else {
        return Some("Go in any open board: press its number, then the cell's.".into());
    };
    let other = position.turn().opponent();
    let sends = match play.cursor.destination(position) {
        Destination::Board(next) => {
            format!(" This cell sends {other} to the {} board.", phrase(next))
        }
        Destination::AnyBoard => format!(" This cell lets {other} go anywhere."),
        Destination::Nowhere => String::new(),
    };
    Some(match position.forced_board() {
        Some(_) => format!("Go in the {} board.{sends}", phrase(board)),
        None => format!("Now a cell, or Esc.{sends}"),
    })
}

fn offer(saved: &Series) -> Option<String> {
    let [x, o] = Mark::BOTH.map(|mark| saved.seat(mark).wins());
    if saved.is_under_way() || saved.is_match() {
        Some("You have a saved game. Press c to continue it, or just play a new one.".into())
    } else if saved.games_scored() > 1 {
        Some(format!("Press 1-9 to play, or c to keep last time's score, {x}-{o}."))
    } else {
        // One game is no score worth interrupting for; the footer still offers it.
        None
    }
}

fn next_step(play: &Play, brief: bool) -> &'static str {
    let series = play.series();
    let is_small = series.game().variant().is_three_by_three();
    if play.task().is_some() && !is_small {
        "Looking ahead…"
    } else if let Some(outcome) = series.outcome() {
        after_the_end(play, outcome)
    } else if play.sitting.has_interrupted_game() {
        "Press u to get the last game back."
    } else if play.is_computers_turn() {
        "Thinking…"
    } else if series.is_counted() {
        "Just for fun: this one doesn't count."
    } else if !is_small {
        "Pick a cell with the arrows and Enter, or click it."
    } else if brief {
        "Press 1-9, or arrows and Enter."
    } else if series.game().moves().is_empty() && series.is_person(Mark::O) {
        "Press 1-9, or pick a cell with the arrows and Enter. Or n, to play the computer."
    } else {
        "Press 1-9, or pick a cell with the arrows and Enter."
    }
}

fn after_the_end(play: &Play, outcome: Outcome) -> &'static str {
    if play.series().scoring() == Scoring::JustForFun {
        return "That one didn't count. Press r to play again.";
    }
    if play.analysing
        && let Some(study) = play.study()
    {
        let is_faultless = outcome == Outcome::Draw && study.review.is_complete;
        return if is_faultless { "Nobody made a mistake." } else { "No mistake could be proved." };
    }
    if play.series().is_match() { "Press r for the next game." } else { "Press r to play again." }
}
