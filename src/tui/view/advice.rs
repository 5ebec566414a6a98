//! What the status says under its headline.

use ratatui::style::Style;

use crate::engine::Analysis;
use crate::game::{Mark, Outcome, Position};
use crate::sitting::{Scoring, Series};
use crate::tui::cursor::destination;
use crate::tui::layout::Layout;
use crate::tui::play::Play;
use crate::tui::theme;
use crate::words::phrase;

pub type Advice = Vec<(String, Style)>;

pub fn for_play(play: &Play, layout: &Layout) -> Advice {
    let (brief, lettered) =
        (layout.panel.width < 30, layout.board.cell_area(play.cursor.cell).width < 8);
    let plain = |text: String| (text, Style::new());
    if let Some(notice) = &play.notice {
        return vec![(notice.clone(), theme::WARNING)];
    }
    if let Some(tip) = play.tip() {
        return vec![plain(tip.to_string())];
    }
    let series = &play.series;
    let mut advice = Advice::new();
    advice.extend(series.match_result().map(|result| (result, theme::STRONG)));
    advice.extend(series.forfeit_in_words().map(plain));
    advice.extend(
        play.learned
            .iter()
            .filter(|_| series.outcome().is_some())
            .map(|change| plain(change.to_string())),
    );
    advice.extend(play.mistake().map(|mistake| plain(mistake.to_string())));
    if series.outcome().is_none() && !series.can_undo() {
        advice
            .extend(play.offer.as_ref().filter(|_| series.number == 1).and_then(offer).map(plain));
    }
    advice.extend(play.warnings.iter().map(|warning| (warning.clone(), theme::WARNING)));
    if advice.is_empty() && series.outcome().is_none() && series.game.moves().len() < 2 {
        advice.extend(series.round_announcement().map(plain));
    }
    if advice.is_empty() && !series.game.variant().is_three_by_three() && series.outcome().is_none()
    {
        let analysis =
            play.study().filter(|_| play.analysing).map(|study| worth(&study.analysis, lettered));
        advice.extend(analysis.or_else(|| whereabouts(play)).map(plain));
    }
    if series.computer_beat_person() && !play.explains() {
        advice.push(plain("Press a to see why you lost.".into()));
    }
    if advice.is_empty() {
        advice.push((next_step(play, brief).to_owned(), theme::FAINT));
    }
    advice
}

/// What the values on a large board mean.
fn worth(analysis: &Analysis, lettered: bool) -> String {
    let key = if lettered { "W wins, L loses, = draws." } else { "The cells show what is sure." };
    match analysis.best.iter().next().filter(|_| analysis.value().is_none()) {
        Some(guess) if analysis.moves.iter().any(|(_, proof)| proof.is_some()) => {
            format!("{key} {guess} looks best, but that is a guess.")
        }
        Some(guess) => format!("Nothing is sure yet. {guess} looks best, but that is a guess."),
        None => key.to_owned(),
    }
}

/// Where a person's move of Ultimate must be, and where it would send the other player.
fn whereabouts(play: &Play) -> Option<String> {
    let position = play.series.game.position();
    if !position.variant().is_ultimate()
        || play.is_computers_turn()
        || play.replay.is_some()
        || play.wanted_study().is_some()
    {
        return None;
    }
    let Some(board) = play.cursor.numbered_board(position) else {
        return Some("Go in any open board: press its number, then the cell's.".into());
    };
    let other = position.turn().opponent();
    let sends = match destination(position, play.cursor.cell) {
        Some(Some(next)) => format!(" This cell sends {other} to the {} board.", phrase(next)),
        Some(None) => format!(" This cell lets {other} go anywhere."),
        None => String::new(),
    };
    Some(match position.forced_board() {
        Some(_) => format!("Go in the {} board.{sends}", phrase(board)),
        None => format!("Now a cell, or Esc.{sends}"),
    })
}

fn offer(saved: &Series) -> Option<String> {
    let [x, o] = Mark::BOTH.map(|mark| saved.seats[mark].wins);
    if saved.is_under_way() || saved.best_of.is_some() {
        Some("You have a saved game. Press c to continue it, or just play a new one.".into())
    } else {
        // One game is no score worth interrupting for; the footer still offers it.
        (saved.games_scored() > 1)
            .then(|| format!("Press 1-9 to play, or c to keep last time's score, {x}-{o}."))
    }
}

fn next_step(play: &Play, brief: bool) -> &'static str {
    let series = &play.series;
    let is_person = |mark: Mark| series.seats[mark].player.is_person();
    if play.wanted_study().is_some() && !series.game.variant().is_three_by_three() {
        return "Looking ahead…";
    }
    match series.outcome() {
        _ if play.replay.is_some() && series.game.undone().is_empty() => "That was the last move.",
        _ if play.replay.is_some() => "Step through the game with the arrows.",
        Some(_) if series.scoring == Scoring::JustForFun => {
            "That one didn't count. Press r to play again."
        }
        Some(Outcome::Draw)
            if play.analysing && play.study().is_some_and(|it| it.review.is_complete) =>
        {
            "Nobody made a mistake."
        }
        Some(_) if play.analysing && play.study().is_some() => "No mistake could be proved.",
        Some(_) if series.best_of.is_some() => "Press r for the next game.",
        Some(_) => "Press r to play again.",
        None if series.interrupted.is_some() => "Press u to get the last game back.",
        None if play.is_computers_turn() => "Thinking…",
        None if series.is_counted() => "Just for fun: this one doesn't count.",
        None if !series.game.variant().is_three_by_three() => {
            "Pick a cell with the arrows and Enter, or click it."
        }
        None if brief => "Press 1-9, or arrows and Enter.",
        None if series.game.moves().is_empty() && Mark::BOTH.into_iter().all(is_person) => {
            "Press 1-9, or pick a cell with the arrows and Enter. Or n, to play the computer."
        }
        None => "Press 1-9, or pick a cell with the arrows and Enter.",
    }
}
