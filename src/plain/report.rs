//! What `analyze`, `replay`, `stats` and `train` print.

use std::path::Path;

use unicode_width::UnicodeWidthStr;

use super::board;
use crate::coach::{Digest, Label, Review, Tip};
use crate::engine::Analysis;
use crate::game::{Board, Mark, Outcome, Position, Value};
use crate::players::Player;
use crate::record::{BAR_BLOCKS, Record, Stats};
use crate::sentences::{self, say};
use crate::sitting::{MatchGame, Role, Series};
use crate::training::{Opponent, RECENT, Run};
use crate::words::{Look, fit, padded, printable};

const BAR_WIDTH: usize = 40;

fn result(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(mark) => say!("report-wins", mark),
        Outcome::Draw => say!("draw"),
    }
}

/// The board with each move's value. `review` is of the moves that led there, if they are known.
pub fn analysis(position: Board, analysis: &Analysis, review: &Review, look: Look) -> String {
    let is_small = position.variant().is_three_by_three();
    let width = if is_small { sentences::full_verdict_width() } else { 1 };
    let digest = Digest::new(analysis);
    let label = |cell| {
        if !digest.marked.contains(cell) {
            return ".".to_owned();
        }
        analysis
            .proof(cell)
            .map_or_else(|| "?".to_owned(), |proof| sentences::verdict(proof, width))
    };
    let mut rows = if look.describes {
        values_in_words(position, analysis, &digest)
    } else {
        vec![board::draw_labelled(position, None, look, width, label), String::new()]
    };
    if !is_small && !look.describes && position.outcome().is_none() {
        rows.push(match sentences::unmarked_moves(&digest) {
            Some(rest) => {
                say!("report-key-with-unmarked", rest)
            }
            None => say!("report-key"),
        });
    }
    rows.extend(review.mistakes().map(|mistake| sentences::mistake(&mistake)));
    rows.push(prospect(position, analysis.value()));
    if analysis.value().is_some() {
        let named = digest.named;
        let mut best: Vec<String> = named.iter().map(|cell| cell.to_string()).collect();
        if named != analysis.best {
            best.push(say!("report-and-more", more = (analysis.best - named).len()));
        }
        rows.push(say!("report-best-cells", cells = sentences::list(best)));
    }
    if let Some(chances) = sentences::chances(&digest) {
        let turn = position.turn();
        rows.push(say!("report-chances", turn, chances));
    }
    if analysis.line.len() > 1 {
        rows.push(sentences::line(&analysis.line, analysis.value() == Some(Value::Win)));
    }
    if let Some(tip) = Tip::new(position, analysis) {
        rows.push(sentences::tip(&tip));
    }
    rows.join("\n")
}

fn values_in_words(position: Board, analysis: &Analysis, digest: &Digest) -> Vec<String> {
    let mut rows = vec![sentences::marks(position)];
    for cell in digest.marked {
        if let Some(proof) = analysis.proof(cell) {
            let cell = sentences::whereabouts(cell, position.variant());
            rows.push(say!("said-value", cell, verdict = sentences::verdict(proof, usize::MAX)));
        }
    }
    rows.extend(sentences::unmarked_moves(digest));
    rows
}

fn prospect(position: Board, value: Option<Value>) -> String {
    if let Some(outcome) = position.outcome() {
        return result(outcome);
    }
    let turn = position.turn();
    match value {
        Some(Value::Win) => say!("report-can-win", turn),
        Some(Value::Draw) => say!("report-is-a-draw", turn),
        Some(Value::Loss) => say!("report-is-lost", turn, other = turn.opponent()),
        None => say!("report-not-proved", turn),
    }
}

/// A game, with the board after every move.
pub fn replay(record: &Record, review: &Review, look: Look) -> String {
    let variant = record.game.variant();
    let [x, o] = Mark::BOTH.map(|mark| sentences::full_name(&record.sides[mark]));
    let mut paragraphs = vec![say!("report-game-title", x, o, variant, date = record.date)];
    for (ply, (before, cell)) in record.game.steps().enumerate() {
        let mut heading = say!(
            "report-move",
            number = ply + 1,
            mark = before.turn(),
            cell = if look.describes {
                sentences::whereabouts(cell, variant)
            } else {
                sentences::cell(cell, variant)
            }
        );
        if let Some(mistake) = review.mistake(ply) {
            heading += &format!("\n{}", sentences::mistake(&mistake));
        }
        paragraphs.push(heading);
        if let Ok(after) = before.play(cell)
            && !look.describes
        {
            paragraphs.push(board::draw(after, Some(cell), look));
        }
    }
    if let Some(resignation) = sentences::resignation(record) {
        paragraphs.push(resignation);
    } else if let Some(forfeit) = &record.forfeit {
        paragraphs.push(say!("report-the-game-was-forfeited", why = forfeit.to_string()));
    }
    paragraphs.extend(key_moves(record, review));
    paragraphs.push(record.result.map_or_else(|| say!("report-not-finished"), result));
    paragraphs.join("\n\n")
}

fn key_moves(record: &Record, review: &Review) -> Option<String> {
    let mut rows = vec![say!("review-key-moves")];
    for key in review.key_moves().iter().filter(|key| key.label != Label::Last) {
        let lesson = review.lesson(key.ply)?;
        let judgement = sentences::judgement(review.judgement(key));
        let account = sentences::account(&lesson, &record.sides[key.mover()].name);
        let start = say!("report-key-move", judgement, account, number = key.ply + 1);
        let row = sentences::paragraph([start].into_iter().chain(sentences::advice(&lesson)));
        rows.push(row);
    }
    (rows.len() > 1).then(|| rows.join("\n  "))
}

/// Such as "Ada (X) against Ben (O), gomoku, after 20 moves".
pub fn title(series: &Series) -> String {
    let [x, o] = Mark::BOTH.map(|mark| series.seat(mark).name());
    let game = series.game().variant();
    let moves = series.game().moves().len();
    let title = match series.match_game() {
        Some(MatchGame { number, of }) => {
            say!("report-unfinished-match", x, o, game, number, of, moves)
        }
        None => say!("report-unfinished", x, o, game, moves),
    };
    match series.sharing().map(|sharing| sharing.role) {
        Some(Role::Host) => say!("report-you-invited", title),
        Some(Role::Guest) => say!("report-you-joined", title),
        None => title,
    }
}

/// A row for each game, under the number that `--game` takes.
pub fn list(unfinished: &[Series], finished: &[(i64, Record)]) -> String {
    if unfinished.is_empty() {
        return list_of_finished(finished);
    }
    let width = unfinished.len().to_string().len();
    let mut rows = vec![say!("report-unfinished-games")];
    for (number, series) in (1..).zip(unfinished) {
        rows.push(format!("{number:width$}  {}", title(series)));
    }
    if !finished.is_empty() {
        rows.push(format!("\n{}", say!("report-finished-games")));
        rows.push(list_of_finished(finished));
    }
    rows.join("\n")
}

fn list_of_finished(games: &[(i64, Record)]) -> String {
    if games.is_empty() {
        return sentences::summary(&Stats::default());
    }
    let mut number_width = 0;
    let mut variant_width = 0;
    for (number, record) in games {
        number_width = number.to_string().len().max(number_width);
        variant_width = sentences::game_tag(record.game.variant()).width().max(variant_width);
    }
    let mut rows = Vec::new();
    for (number, record) in games {
        let first = record.foremost();
        let [first, second] = [first, first.opponent()].map(|mark| {
            say!("name-and-mark", name = sentences::full_name(&record.sides[mark]), mark)
        });
        let date = fit(&record.date, 10);
        let variant = padded(&sentences::game_tag(record.game.variant()), variant_width);
        rows.push(format!(
            "{number:number_width$}  {date:10}  {variant}  {}",
            sentences::headline(record.result, &first, &second)
        ));
    }
    rows.join("\n")
}

pub fn stats(stats: &Stats, look: Look) -> String {
    let mut paragraphs = Vec::new();
    let person = |(side, tally)| {
        say!("stats-person", name = sentences::full_name(side), tally = sentences::tally(tally))
    };
    let people = Vec::from_iter(stats.people().into_iter().map(person));
    if !people.is_empty() {
        paragraphs.push(people.join("\n"));
    }
    for rivalry in stats.rivalries() {
        let blocks = rivalry.bar(BAR_WIDTH).map(|(_, blocks)| blocks).concat();
        let bar = if look.describes { String::new() } else { blocks + "  " };
        paragraphs.push(format!(
            "{}\n  {bar}{}\n  {}",
            sentences::rivalry(rivalry),
            sentences::tally(rivalry.tally),
            sentences::streaks(rivalry)
        ));
    }
    if stats.total.games() > 0 && !look.describes {
        paragraphs.push(
            BAR_BLOCKS
                .map(|(value, block)| format!("{block} {}", sentences::result_word(value)))
                .join("  "),
        );
    }
    paragraphs.push(sentences::summary(stats));
    paragraphs.join("\n\n")
}

/// A run's chart, and a summary.
pub fn training(run: &Run, opponent: &Opponent, saved_in: Option<&Path>) -> String {
    let games = run.tally.games();
    let mut rows = Vec::new();
    if games > 0 {
        rows.push(sentences::chart_title(run.learner.kind()));
        for (label, bars) in run.curve.chart(65, 7, sentences::chart_axis) {
            rows.push((label + &bars).trim_end().to_owned());
        }
        rows.push(String::new());
    }
    let name = sentences::learner(run.learner.kind());
    let tally = sentences::tally(run.tally);
    rows.push(match opponent {
        Opponent::Itself => say!("report-trained-alone", name, tally, games),
        Opponent::Player(Player::Level(level)) => {
            say!("report-trained", name, tally, games, opponent = sentences::level(*level))
        }
        Opponent::Player(player) => {
            say!("report-trained", name, tally, games, opponent = printable(&player.to_string()))
        }
    });
    if games > RECENT as u64 {
        rows.push(say!("report-recent", games = RECENT, tally = sentences::tally(run.recent())));
    }
    if let Some(game) = run.proved_at {
        rows.push(say!("report-proved-in-game", game));
    } else if run.learner.is_unbeatable() {
        rows.push(say!("report-it-had-already-proved"));
    }
    if let Some(path) = saved_in {
        let path = printable(&path.to_string_lossy());
        rows.push(say!("report-remembered", path, games = run.learner.tally.games()));
    }
    rows.join("\n")
}
