//! What `analyze`, `replay`, `stats` and `train` print.

use std::path::Path;

use super::board;
use crate::coach::{FULL_VERDICT, Review, Tip, verdict};
use crate::engine::Analysis;
use crate::game::{Board, Mark, Outcome, Position, Value};
use crate::record::{BAR_KEY, Record, Stats};
use crate::training::{Opponent, RECENT, Run};
use crate::words::{Look, count, describe, printable};

const BAR_WIDTH: usize = 40;
const KEY: &str =
    "W wins, L loses and = draws, by proof. A dot is not proved, and ? is a guess at the best.";

fn result(outcome: Outcome) -> String {
    outcome.winner().map_or_else(|| "Draw!".to_owned(), |mark| format!("{mark} wins."))
}

/// The board with each move's value. `review` is of the moves that led there, if they are known.
pub fn analysis(position: Board, analysis: &Analysis, review: &Review, look: Look) -> String {
    let (small, guessed) = (position.variant().is_three_by_three(), analysis.value().is_none());
    let width = if small { FULL_VERDICT } else { 1 };
    let label = |cell| match analysis.proof(cell) {
        Some(proof) => verdict(proof, width),
        None => if analysis.best.contains(cell) { "?" } else { "." }.to_owned(),
    };
    let mut lines = vec![board::draw_labelled(position, None, look, width, label), String::new()];
    if !small && position.outcome().is_none() {
        lines.push(KEY.to_owned());
    }
    lines.extend(review.mistakes.iter().map(ToString::to_string));
    let turn = position.turn();
    lines.push(match (position.outcome(), analysis.value()) {
        (Some(outcome), _) => result(outcome),
        (_, Some(Value::Win)) => format!("{turn} to move, and can force a win."),
        (_, Some(Value::Draw)) => format!("{turn} to move. With best play it is a draw."),
        (_, Some(Value::Loss)) => {
            format!("{turn} to move, but {} can force a win.", turn.opponent())
        }
        (_, None) => format!("{turn} to move. Who wins is not proved."),
    });
    if !guessed {
        lines.push(format!(
            "Best: {}.",
            Vec::from_iter(analysis.best.iter().map(|it| it.to_string())).join(", ")
        ));
    }
    lines.extend(Tip::new(position, analysis).map(|tip| tip.to_string()));
    lines.join("\n")
}

/// A game, with the board after every move.
pub fn replay(record: &Record, review: &Review, look: Look) -> String {
    let (game, [x, o]) = (&record.game, Mark::BOTH.map(|mark| &record.sides[mark].name));
    let mut lines = vec![format!("{x} (X) against {o} (O), {}, {}", game.variant(), record.date)];
    for (ply, (before, cell)) in game.steps().enumerate() {
        lines.push(format!(
            "\n{}. {} plays {}.",
            ply + 1,
            before.turn(),
            describe(cell, game.variant())
        ));
        lines.extend(review.at(ply).map(ToString::to_string));
        lines.extend(
            before.play(cell).map(|after| format!("\n{}", board::draw(after, Some(cell), look))),
        );
    }
    lines.extend(
        record.forfeit.iter().map(|forfeit| format!("\nThe game was forfeited: {forfeit}.")),
    );
    lines.push(format!(
        "\n{}",
        record.result.map_or_else(|| "The game was not finished.".into(), result)
    ));
    lines.join("\n")
}

pub fn stats(stats: &Stats) -> String {
    let mut lines = vec![stats.summary()];
    for rivalry in stats.rivalries() {
        let bar = rivalry.bar(BAR_WIDTH).map(|(_, blocks)| blocks).concat();
        lines.push(format!(
            "\n{}\n  {bar}  {}\n  {}",
            rivalry.title(),
            rivalry.tally,
            rivalry.streaks()
        ));
    }
    if stats.total.games() > 0 {
        lines.push(format!(
            "\n{}",
            BAR_KEY.map(|(_, block, word)| format!("{block} {word}")).join("  ")
        ));
    }
    lines.join("\n")
}

/// A chart of a run's losses, and a summary.
pub fn training(run: &Run, opponent: &Opponent, saved_in: Option<&Path>) -> String {
    let (name, games) = (run.learner.kind().name(), run.tally.games());
    let mut lines = Vec::new();
    if games > 0 {
        lines.push("Games lost".to_owned());
        lines.extend(
            run.curve
                .chart(65, 7)
                .into_iter()
                .map(|(label, bars)| (label + &bars).trim_end().to_owned()),
        );
        lines.push(String::new());
    }
    let against = match opponent {
        Opponent::Itself => "itself, counted as X".to_owned(),
        Opponent::Player(player) => printable(&player.to_string()),
    };
    lines.push(format!("{name} played {} against {against}: {}.", count(games, "game"), run.tally));
    if games > RECENT as u64 {
        lines.push(format!("In the last {RECENT}: {}.", run.recent()));
    }
    lines.extend(match run.proved_at {
        Some(game) => Some(format!("In game {game} it proved that it can't lose. Until then it lost on purpose, to explore.")),
        None => run
            .learner
            .is_unbeatable()
            .then(|| "It had already proved that it can't lose.".to_owned()),
    });
    let known = count(run.learner.tally.games(), "game");
    lines.extend(saved_in.map(|path| {
        printable(&format!(
            "It has learned from {known}, and remembers them in {}.",
            path.display()
        ))
    }));
    lines.join("\n")
}
