//! What `analyze`, `replay`, `stats` and `train` print.

use std::path::Path;

use super::board;
use crate::coach::{Digest, FULL_VERDICT, Label, Review, Tip, verdict};
use crate::engine::Analysis;
use crate::game::{Board, Mark, Outcome, Position, Value};
use crate::record::{BAR_KEY, Record, Stats};
use crate::sitting::Series;
use crate::training::{Opponent, RECENT, Run};
use crate::words::{Look, count, describe, fit, printable};

const BAR_WIDTH: usize = 40;
const KEY: &str =
    "W wins, L loses and = draws, by proof. A dot is not proved, and ? is a guess at the best.";

fn result(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(mark) => format!("{mark} wins."),
        Outcome::Draw => "Draw!".to_owned(),
    }
}

/// The board with each move's value. `review` is of the moves that led there, if they are known.
pub fn analysis(position: Board, analysis: &Analysis, review: &Review, look: Look) -> String {
    let is_small = position.variant().is_three_by_three();
    let width = if is_small { FULL_VERDICT } else { 1 };
    let digest = Digest::new(analysis);
    let label = |cell| {
        if !digest.marked.contains(cell) {
            return ".".to_owned();
        }
        analysis.proof(cell).map_or_else(|| "?".to_owned(), |proof| verdict(proof, width))
    };
    let mut rows = vec![board::draw_labelled(position, None, look, width, label), String::new()];
    if !is_small && position.outcome().is_none() {
        rows.push(match digest.rest() {
            Some(rest) => {
                format!("W wins, L loses and = draws, by proof, and ? is not proved. {rest}")
            }
            None => KEY.to_owned(),
        });
    }
    rows.extend(review.mistakes().map(|mistake| mistake.to_string()));
    rows.push(prospect(position, analysis.value()));
    if analysis.value().is_some() {
        let named = digest.named;
        let mut best: Vec<String> = named.iter().map(|cell| cell.to_string()).collect();
        if named != analysis.best {
            best.push(format!("and {} more", (analysis.best - named).len()));
        }
        rows.push(format!("Best: {}.", best.join(", ")));
    }
    if let Some(chances) = digest.chances() {
        let turn = position.turn();
        rows.push(format!("{turn}'s likely chances, with a draw as half a win: {chances}."));
    }
    if let Some(tip) = Tip::new(position, analysis) {
        rows.push(tip.to_string());
    }
    rows.join("\n")
}

fn prospect(position: Board, value: Option<Value>) -> String {
    if let Some(outcome) = position.outcome() {
        return result(outcome);
    }
    let turn = position.turn();
    match value {
        Some(Value::Win) => format!("{turn} to move, and can force a win."),
        Some(Value::Draw) => format!("{turn} to move. With best play it is a draw."),
        Some(Value::Loss) => format!("{turn} to move, but {} can force a win.", turn.opponent()),
        None => format!("{turn} to move. Who wins is not proved."),
    }
}

/// A game, with the board after every move.
pub fn replay(record: &Record, review: &Review, look: Look) -> String {
    let variant = record.game.variant();
    let [x, o] = Mark::BOTH.map(|mark| record.sides[mark].full_name());
    let mut paragraphs = vec![format!("{x} (X) against {o} (O), {variant}, {}", record.date)];
    for (ply, (before, cell)) in record.game.steps().enumerate() {
        let mut heading =
            format!("{}. {} plays {}.", ply + 1, before.turn(), describe(cell, variant));
        if let Some(mistake) = review.mistake(ply) {
            heading += &format!("\n{mistake}");
        }
        paragraphs.push(heading);
        if let Ok(after) = before.play(cell) {
            paragraphs.push(board::draw(after, Some(cell), look));
        }
    }
    if let Some(forfeit) = &record.forfeit {
        paragraphs.push(format!("The game was forfeited: {forfeit}."));
    }
    paragraphs.extend(key_moves(record, review));
    paragraphs.push(record.result.map_or_else(|| "The game was not finished.".into(), result));
    paragraphs.join("\n\n")
}

fn key_moves(record: &Record, review: &Review) -> Option<String> {
    let mut rows = vec!["Key moves".to_owned()];
    for key in review.key_moves().iter().filter(|key| key.label != Label::Last) {
        let lesson = review.lesson(key.ply, &record.sides[key.mover()].name)?;
        let mut row = format!("Move {}, {}: {}", key.ply + 1, review.verdict(key), lesson.account);
        if let Some(advice) = lesson.advice {
            row += &format!(" {advice}");
        }
        rows.push(row);
    }
    (rows.len() > 1).then(|| rows.join("\n  "))
}

/// Such as "Ada (X) against Ben (O), gomoku, after 20 moves".
pub fn title(series: &Series) -> String {
    let [x, o] = Mark::BOTH.map(|mark| series.seat(mark).name());
    let game = series.game();
    let round =
        series.round().map(|round| format!(", {}", round.to_lowercase())).unwrap_or_default();
    let moves = count(game.moves().len() as u64, "move");
    format!("{x} (X) against {o} (O), {}{round}, after {moves}", game.variant())
}

/// A row for each game, under the number that `--game` takes.
pub fn list(unfinished: &[Series], finished: &[(i64, Record)]) -> String {
    if unfinished.is_empty() {
        return list_of_finished(finished);
    }
    let width = unfinished.len().to_string().len();
    let mut rows = vec!["Unfinished games, for --resume --game N:".to_owned()];
    for (number, series) in (1..).zip(unfinished) {
        rows.push(format!("{number:width$}  {}", title(series)));
    }
    if !finished.is_empty() {
        rows.push("\nFinished games, for replay --game N:".to_owned());
        rows.push(list_of_finished(finished));
    }
    rows.join("\n")
}

fn list_of_finished(games: &[(i64, Record)]) -> String {
    if games.is_empty() {
        return Stats::default().summary();
    }
    let mut number_width = 0;
    let mut variant_width = 0;
    for (number, record) in games {
        number_width = number.to_string().len().max(number_width);
        variant_width = record.game.variant().to_string().len().max(variant_width);
    }
    let mut rows = Vec::new();
    for (number, record) in games {
        let (first, verb) = record.headline();
        let [first, second] =
            [first, first.opponent()].map(|it| format!("{} ({it})", record.sides[it].full_name()));
        let date = fit(&record.date, 10);
        let variant = record.game.variant();
        rows.push(format!(
            "{number:number_width$}  {date:10}  {variant:variant_width$}  {first} {verb} {second}"
        ));
    }
    rows.join("\n")
}

pub fn stats(stats: &Stats) -> String {
    let mut paragraphs = vec![stats.summary()];
    for rivalry in stats.rivalries() {
        let bar = rivalry.bar(BAR_WIDTH).map(|(_, blocks)| blocks).concat();
        paragraphs.push(format!(
            "{}\n  {bar}  {}\n  {}",
            rivalry.title(),
            rivalry.tally,
            rivalry.streaks()
        ));
    }
    if stats.total.games() > 0 {
        paragraphs.push(BAR_KEY.map(|(_, block, word)| format!("{block} {word}")).join("  "));
    }
    paragraphs.join("\n\n")
}

/// A run's chart, and a summary.
pub fn training(run: &Run, opponent: &Opponent, saved_in: Option<&Path>) -> String {
    let games = run.tally.games();
    let mut rows = Vec::new();
    if games > 0 {
        rows.push(run.curve_title().to_owned());
        for (label, bars) in run.curve.chart(65, 7) {
            rows.push((label + &bars).trim_end().to_owned());
        }
        rows.push(String::new());
    }
    let name = run.learner.kind().name();
    let against = match opponent {
        Opponent::Itself => "itself, counted as X".to_owned(),
        Opponent::Player(player) => printable(&player.to_string()),
    };
    rows.push(format!("{name} played {} against {against}: {}.", count(games, "game"), run.tally));
    if games > RECENT as u64 {
        rows.push(format!("In the last {RECENT}: {}.", run.recent()));
    }
    if let Some(game) = run.proved_at {
        rows.push(format!("In game {game} it proved that it can't lose. Until then it lost on purpose, to explore."));
    } else if run.learner.is_unbeatable() {
        rows.push("It had already proved that it can't lose.".to_owned());
    }
    if let Some(path) = saved_in {
        let known = count(run.learner.tally.games(), "game");
        let path = printable(&path.to_string_lossy());
        rows.push(format!("It has learned from {known}, and remembers them in {path}."));
    }
    rows.join("\n")
}
