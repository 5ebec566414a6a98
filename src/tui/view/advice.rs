//! What the status says under its headline.

use ratatui::style::Style;

use crate::game::{Mark, Outcome};
use crate::series::{Scoring, Series};
use crate::tui::play::Play;
use crate::tui::theme;

pub type Advice = Vec<(String, Style)>;

/// `brief` is for a narrow panel.
pub fn for_play(play: &Play, brief: bool) -> Advice {
    let plain = |text: String| (text, Style::new());
    if let Some(notice) = play.warning.as_ref().or(play.notice.as_ref()) {
        return vec![(notice.clone(), theme::WARNING)];
    }
    if let Some(tip) = play.tip() {
        return vec![plain(tip.to_string())];
    }
    let series = &play.series;
    let mut advice = Advice::new();
    advice.extend(series.match_result().map(|result| (result, theme::STRONG)));
    advice.extend(play.mistake().map(|mistake| plain(mistake.to_string())));
    if series.outcome().is_none() && !series.can_undo() {
        advice
            .extend(play.offer.as_ref().filter(|_| series.number == 1).and_then(offer).map(plain));
    }
    if advice.is_empty() && series.outcome().is_none() && series.game.moves().len() < 2 {
        advice.extend(series.round_announcement().map(plain));
    }
    if advice.is_empty() {
        advice.push((next_step(play, brief).to_owned(), theme::FAINT));
    }
    advice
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
        Some(Outcome::Draw) if play.analysing && play.study().is_some() => "Nobody made a mistake.",
        Some(_) if series.best_of.is_some() => "Press r for the next game.",
        Some(Outcome::Win(mark)) if !is_person(mark) && !play.explains() => {
            "Press r to play again. Press a to see why you lost."
        }
        Some(_) => "Press r to play again.",
        None if series.interrupted.is_some() => "New game. Press u to get the old one.",
        None if play.is_computers_turn() => "Thinking…",
        None if series.is_counted() => "Just for fun: this one doesn't count.",
        None if brief => "Press 1-9, or arrows and Enter.",
        None if series.game.moves().is_empty() && Mark::BOTH.into_iter().all(is_person) => {
            "Press 1-9, or pick a cell with the arrows and Enter. Or n, to play the computer."
        }
        None => "Press 1-9, or pick a cell with the arrows and Enter.",
    }
}
