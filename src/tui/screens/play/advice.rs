//! What the status says under its headline.

use ratatui::style::Style;

use super::{Action, Play};
use crate::game::{Mark, Outcome, Position, Value};
use crate::link::Friend;
use crate::sitting::{Command, Refusal, Scoring, Series};
use crate::tui::hand::Gesture;
use crate::tui::screen::Screen;
use crate::tui::theme;
use crate::tui::widgets::board::Destination;
use crate::tui::widgets::layout::GameLayout;
use crate::tui::widgets::panel::{Advice, button_height};
use crate::tui::widgets::worth;
use crate::words::{one_of, phrase};

/// The words, and what a click on them does.
pub fn of(play: &Play, layout: &GameLayout) -> (Advice, Option<Action>) {
    let variant = play.position().variant();
    let mut advice = play.hand.advice(play.notice.as_ref(), variant, layout.panel.width);
    let of_friend = play.friend().and_then(|friend| news_of(friend, play.series()));
    if !advice.is_empty() {
        advice.extend(of_friend.filter(|(news, _)| Some(news) != play.notice.as_ref()));
        return (advice, play.hand.is_disarmed().then_some(Gesture::StartTyping.into()));
    }
    let mut click = None;
    if let Some(tip) = play.tip() {
        advice.push(plain(tip.to_string()));
    } else if let Some(outcome) = play.series().outcome() {
        advice = after_the_end(play, outcome);
        click = Some(Action::CelebrateAgain);
        if let Some(offer) = play.harder_offer()
            && !play.asks_why()
        {
            click = Some(Action::TakeOffer);
            // With no room for its button, there is room for little else.
            if button_height(layout.panel) == 0 {
                advice = vec![plain(format!("+ Try {}?", offer.name()))];
            }
        }
    } else if let Some(offer) = saved_game_offer(play) {
        advice.push(plain(offer));
        click = Some(Action::Send(Command::Continue));
    } else if play.is_help_off() {
        if of_friend.is_none() {
            advice = with_a_friend(play, layout);
        }
    } else if play.warnings.is_empty() {
        advice.push(next_step(play, layout));
    }
    advice.extend(of_friend);
    for warning in &play.warnings {
        advice.push((warning.clone(), theme::WARNING));
    }
    (advice, click)
}

fn plain(text: String) -> (String, Style) {
    (text, Style::new())
}

/// Any trouble with the connection, or else who waits for the next game.
fn news_of(friend: &Friend, series: &Series) -> Option<(String, Style)> {
    let name = friend.name(series);
    if let Some(trouble) = friend.trouble(series) {
        Some((trouble, theme::WARNING))
    } else if friend.we_are_ready() {
        Some(plain(format!("Waiting for {name} to press Next game…")))
    } else if friend.they_are_ready() {
        Some((format!("{name} is ready for the next game."), theme::STRONG_GO))
    } else {
        None
    }
}

fn with_a_friend(play: &Play, layout: &GameLayout) -> Advice {
    let is_opening = play.series().game().moves().len() < 2;
    let go = |words| vec![(words, theme::STRONG_GO)];
    let mut advice = match play.check_turn() {
        Ok(()) if is_opening => go(format!("Your move! You are {}.", play.position().turn())),
        Ok(()) => go("Your move!".to_owned()),
        Err(Refusal::NotYourTurn(name)) => vec![plain(format!("Waiting for {name}…"))],
        Err(_) => vec![plain("Sending your move…".into())],
    };
    if play.position().variant().is_ultimate() && play.check_turn().is_ok() && !is_opening {
        advice.push(plain(whereabouts(play)));
    } else if button_height(layout.panel) > 0 {
        advice.push((Friend::WHAT_IS_OFF.into(), theme::FAINT));
    }
    advice
}

fn after_the_end(play: &Play, outcome: Outcome) -> Advice {
    let series = play.series();
    if play.asks_why() {
        return vec![plain(why(play, outcome))];
    }
    let mut advice = Advice::new();
    if let Some(result) = series.match_result() {
        advice.push((result, theme::STRONG));
    }
    if let Some(forfeit) = series.forfeit() {
        advice.push(plain(format!("{} forfeits: {forfeit}.", play.position().turn())));
    }
    advice.extend(play.recorded.learned.iter().map(|change| plain(change.to_string())));
    if let Some(award) = play.award() {
        advice.extend(award.star_in_words().map(|star| (star, theme::STRONG_GO)));
        advice.extend(award.offer_in_words().map(plain));
    }
    if series.scoring() == Scoring::JustForFun {
        advice.push(("That one didn't count.".into(), theme::FAINT));
    }
    advice
}

fn why(play: &Play, outcome: Outcome) -> String {
    let Some(study) = play.study() else { return "Looking back…".into() };
    if let Some(mistake) = play.mistake() {
        let name = play.series().seat(mistake.mover()).name();
        let result = if mistake.had == Value::Win { "won" } else { "drawn" };
        let better = one_of(mistake.better, play.position().variant());
        format!("Move {}: {name} could have {result} with {better}.", mistake.ply + 1)
    } else if let Some(forfeit) = play.series().forfeit() {
        forfeit.diagnosis().join(" ")
    } else if outcome == Outcome::Draw && study.mistakes.is_empty() {
        "Nobody made a mistake.".into()
    } else {
        "No one move decided it.".into()
    }
}

fn saved_game_offer(play: &Play) -> Option<String> {
    if play.sitting.can_undo() || play.series().number() != 1 {
        return None;
    }
    let saved: &Series = play.sitting.offer()?;
    let [x, o] = Mark::BOTH.map(|mark| saved.seat(mark).wins());
    if saved.is_under_way() || saved.is_match() {
        Some("You have a saved game. Press c or click here to continue it.".into())
    } else if saved.games_scored() > 1 {
        Some(format!("Press c or click here to keep last time's score, {x}-{o}."))
    } else {
        // One game is no score worth interrupting for; the footer still offers it.
        None
    }
}

fn next_step(play: &Play, layout: &GameLayout) -> (String, Style) {
    let series = play.series();
    let variant = series.game().variant();
    if series.game().moves().len() < 2
        && let Some(round) = series.round_announcement()
    {
        return plain(round);
    }
    if play.analysing
        && !variant.is_three_by_three()
        && let Some(study) = play.study()
    {
        return plain(worth::in_words(&study.analysis, &layout.board));
    }
    let words = if play.task().is_some() && !variant.is_three_by_three() {
        "Looking ahead…"
    } else if series.is_computers_turn() {
        "Thinking…"
    } else if play.sitting.has_interrupted_game() {
        "Undo brings the last game back."
    } else if series.is_counted() {
        "Just for fun: this one doesn't count."
    } else if variant.is_ultimate() {
        return plain(whereabouts(play));
    } else if !variant.is_three_by_three() {
        "Click a cell, or use the arrows and Enter."
    } else if layout.panel.width < 28 {
        "Press 1-9, or click a cell."
    } else {
        "Click a cell, press its number, or use the arrows."
    };
    (words.to_owned(), theme::FAINT)
}

/// Where a move of Ultimate must be, and where it would send the other player.
fn whereabouts(play: &Play) -> String {
    let position = play.position();
    if play.hand.cursor.numbered_board(position).is_none() {
        return "Go in any open board: click a cell, or press a board's number.".into();
    }
    let other = position.turn().opponent();
    let sends = match play.hand.cursor.destination(position) {
        Destination::Board(next) => {
            format!(" This cell sends {other} to the {} board.", phrase(next))
        }
        Destination::AnyBoard => format!(" This cell lets {other} go anywhere."),
        Destination::Nowhere => String::new(),
    };
    match position.forced_board() {
        Some(_) => format!("Go in the framed board.{sends}"),
        None => format!("Now a cell, or Esc.{sends}"),
    }
}
