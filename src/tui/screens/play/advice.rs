//! What the status says under its headline.

use ratatui::style::Style;

use super::{Action, Play};
use crate::game::{Mark, Outcome, Position, Value};
use crate::link::Friend;
use crate::sentences::{self, say};
use crate::sitting::{Command, Offer, Refusal, Scoring, Series};
use crate::tui::hand::Gesture;
use crate::tui::screen::Screen;
use crate::tui::theme;
use crate::tui::widgets::board::Destination;
use crate::tui::widgets::layout::GameLayout;
use crate::tui::widgets::panel::{Advice, button_height};
use crate::tui::widgets::worth;

/// The words, and what a click on them does.
pub fn of(play: &Play, layout: &GameLayout) -> (Advice, Option<Action>) {
    let variant = play.position().variant();
    let mut advice = play.hand.advice(variant, layout.panel.width);
    let of_friend = play.friend().and_then(|friend| news_of(friend, play.series()));
    if !advice.is_empty() {
        advice.extend(of_friend.filter(|(news, _)| Some(news) != play.hand.notice.as_ref()));
        return (advice, play.hand.is_disarmed().then_some(Gesture::StartTyping.into()));
    }
    let mut click = None;
    if let Some(tip) = play.tip() {
        advice.push(plain(sentences::tip(&tip)));
    } else if play.practice.is_some() {
        advice.push((in_practice(play), theme::FAINT));
        return (advice, None);
    } else if let Some(outcome) = play.series().outcome() {
        advice = after_the_end(play, outcome);
        click = Some(Action::CelebrateAgain);
        if let Some(offer) = play.harder_offer()
            && !play.asks_why()
        {
            click = Some(Action::TakeOffer);
            // With no room for its button, there is room for little else.
            if button_height(layout.panel) == 0 {
                let harder = match offer {
                    Offer::NextLevel(level) => sentences::level(level),
                    Offer::BiggerGame(variant) => sentences::game_tag(variant),
                };
                advice = vec![plain(say!("play-try-harder", harder))];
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

fn in_practice(play: &Play) -> String {
    if play.tip_wanted {
        say!("play-looking-ahead")
    } else if play.series().is_computers_turn() {
        say!("play-thinking")
    } else {
        say!("practice-not-counted")
    }
}

fn plain(text: String) -> (String, Style) {
    (text, Style::new())
}

/// Any trouble with the connection, or else what either side has asked for.
fn news_of(friend: &Friend, series: &Series) -> Option<(String, Style)> {
    let name = friend.name(series);
    if let Some(trouble) = sentences::outage(friend, series) {
        Some((trouble, theme::WARNING))
    } else if let Some(proposal) = friend.their_asks().change {
        let news = say!("friend-proposes", name, game = sentences::proposal(proposal));
        Some((sentences::paragraph([news, say!("friend-press-plus")]), theme::STRONG_GO))
    } else if let Some(proposal) = friend.our_asks().change {
        Some(plain(say!("friend-asked", name, game = sentences::proposal(proposal))))
    } else if friend.our_asks().ready {
        Some(plain(say!("play-waiting-for-next-game", name)))
    } else if friend.their_asks().ready {
        Some((say!("play-friend-is-ready", name), theme::STRONG_GO))
    } else {
        None
    }
}

fn with_a_friend(play: &Play, layout: &GameLayout) -> Advice {
    let is_opening = play.series().game().moves().len() < 2;
    let go = |words| vec![(words, theme::STRONG_GO)];
    let mut advice = match play.check_turn() {
        Ok(()) if is_opening => go(say!("play-your-first-move", mark = play.position().turn())),
        Ok(()) => go(say!("play-your-move")),
        Err(Refusal::NotYourTurn(name)) => vec![plain(say!("friend-waiting-for", name))],
        Err(_) => vec![plain(say!("play-sending-your-move"))],
    };
    if play.position().variant().is_ultimate() && play.check_turn().is_ok() && !is_opening {
        advice.push(plain(whereabouts(play)));
    } else if button_height(layout.panel) > 0 {
        advice.push((say!("friend-what-is-off"), theme::FAINT));
    }
    advice
}

fn after_the_end(play: &Play, outcome: Outcome) -> Advice {
    let series = play.series();
    if play.asks_why() {
        return vec![plain(why(play, outcome))];
    }
    let mut advice = Advice::new();
    if let Some(result) = sentences::match_result(series) {
        advice.push((result, theme::STRONG));
    }
    if let Some(loser) = series.resigned() {
        advice.push(plain(say!("friend-resigned", name = series.seat(loser).name())));
    }
    if let Some(forfeit) = series.forfeit() {
        advice.push(plain(say!(
            "play-forfeits",
            mark = play.position().turn(),
            why = forfeit.to_string()
        )));
    }
    advice.extend(play.recorded.learned.iter().map(|&change| plain(sentences::learned(change))));
    if let Some(award) = play.award() {
        advice.extend(sentences::star(award).map(|star| (star, theme::STRONG_GO)));
        advice.extend(sentences::offer(award).map(plain));
    }
    if series.scoring() == Scoring::JustForFun {
        advice.push((say!("play-that-one-didnt-count"), theme::FAINT));
    }
    advice
}

fn why(play: &Play, outcome: Outcome) -> String {
    let Some(study) = play.study() else { return say!("looking-back") };
    if let Some(mistake) = play.mistake() {
        let name = play.series().seat(mistake.mover()).name();
        let better = sentences::two_cells(mistake.better, play.position().variant());
        let number = mistake.ply + 1;
        if mistake.had == Value::Win {
            say!("play-could-have-won", number, name, better)
        } else {
            say!("play-could-have-drawn", number, name, better)
        }
    } else if let Some(forfeit) = play.series().forfeit() {
        forfeit.diagnosis().join(" ")
    } else if outcome == Outcome::Draw && study.mistakes.is_empty() {
        say!("no-mistake")
    } else {
        say!("play-no-one-move-decided")
    }
}

fn saved_game_offer(play: &Play) -> Option<String> {
    if play.sitting.can_undo() || play.series().number() != 1 {
        return None;
    }
    let saved: &Series = play.sitting.offer()?;
    let [x, o] = Mark::BOTH.map(|mark| saved.seat(mark).wins());
    if saved.is_under_way() || saved.is_match() {
        Some(say!("play-saved-game"))
    } else if saved.games_scored() > 1 {
        Some(say!("play-saved-score", x, o))
    } else {
        // One game is no score worth interrupting for; the footer still offers it.
        None
    }
}

fn next_step(play: &Play, layout: &GameLayout) -> (String, Style) {
    let series = play.series();
    let variant = series.game().variant();
    if series.game().moves().len() < 2
        && let Some(round) = sentences::seating(series)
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
        say!("play-looking-ahead")
    } else if series.is_computers_turn() {
        say!("play-thinking")
    } else if play.sitting.has_interrupted_game() {
        say!("play-undo-brings-it-back")
    } else if series.is_counted() {
        say!("play-just-for-fun")
    } else if variant.is_ultimate() {
        return plain(whereabouts(play));
    } else if !variant.is_three_by_three() {
        say!("play-how-large")
    } else if layout.panel.width < 28 {
        say!("play-how-brief")
    } else {
        say!("play-how")
    };
    (words, theme::FAINT)
}

/// Where a move of Ultimate must be, and where it would send the other player.
fn whereabouts(play: &Play) -> String {
    let position = play.position();
    if play.hand.cursor.numbered_board(position).is_none() {
        return say!("play-any-board");
    }
    let other = position.turn().opponent();
    let mut said = vec![match position.forced_board() {
        Some(_) => say!("play-framed-board"),
        None => say!("play-now-a-cell-or-esc"),
    }];
    match play.hand.cursor.destination(position) {
        Destination::Board(next) => {
            said.push(say!("play-sends-to-a-board", other, board = sentences::small_board(next)))
        }
        Destination::AnyBoard => said.push(say!("play-sends-anywhere", other)),
        Destination::Nowhere => {}
    }
    sentences::paragraph(said)
}
