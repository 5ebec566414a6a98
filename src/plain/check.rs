//! What `check-bot` prints.

use super::{board, report};
use crate::coach::Review;
use crate::game::{Cell, Game, Mark, Position};
use crate::host::program::{Ready, in_both_forms};
use crate::host::{NEVER, study};
use crate::sentences;
use crate::tournament::check::{Check, Example, Failure, Reply, Test, Walk, games_a_seat};
use crate::tournament::{Entry, in_a_bots_words};
use crate::words::{Look, count, move_list, printable, time_taken};

const LINES_OF_A_FAILURE: usize = 8;
const LINES_OF_ITS_OWN: usize = 20;

pub fn checks(entries: &[Entry], checks: &[Check], test: &Test, look: Look) -> String {
    let mut parts = Vec::new();
    for (entry, check) in entries.iter().zip(checks) {
        let passed = if matches!(test, Test::After(_)) { "answered" } else { "is ok" };
        let result = if check.is_ok() { passed } else { "FAILED" };
        let mut lines = vec![format!("{} {result} on {}.", entry.name, test.variant())];
        if let Some(file) = &check.ready.found {
            lines.push(format!("Its main file is {}.", printable(file)));
        }
        lines.extend(findings(check, test));
        let Ready { times, asked, .. } = check.ready;
        if asked.exceed(times) {
            let each_move = asked.each_move.max(times.each_move);
            let start = asked.start.max(times.start);
            lines.push(
                "Its bot.toml asks for longer times, but every bot gets the same. To give them, add"
                    .into(),
            );
            lines.push(format!("  --start-time {start:?} --move-time {each_move:?}"));
        }
        parts.push(lines.join("\n  "));
        parts.extend(details(check, look));
    }
    if let Test::After(game) = test
        && checks.iter().any(Check::is_ok)
    {
        parts.push(engines_view(game, checks, look));
    }
    if checks.len() > 1 {
        let ok = checks.iter().filter(|check| check.is_ok()).count();
        parts.push(format!("{ok} of {} passed.", count(checks.len() as u64, "bot")));
    }
    Vec::from_iter(parts.iter().map(|part| part.trim_end())).join("\n\n")
}

/// The lines under the first.
fn findings(check: &Check, test: &Test) -> Vec<String> {
    if let Some(unfit) = &check.unfit {
        return unfit.forfeit.diagnosis();
    }
    if let (Some(reply), Test::After(game)) = (&check.reply, test) {
        return reply_in_words(reply, game);
    }
    let practice = &check.practice;
    let games = count(games_a_seat(test.variant()), "game");
    let mut lines = Vec::new();
    for seat in Mark::BOTH {
        lines.push(match &practice.failures[seat] {
            None => format!("As {seat}: it played {games}, legally and in time."),
            Some(failure) => {
                format!("As {seat}: {}", failure.forfeit.diagnosis().join("\n        "))
            }
        });
    }
    if check.failure().is_none() {
        lines.extend(practice.thinking.lines(check.ready.times));
    }
    if practice.ignores_openings {
        lines.push(
            "Warning: it ignores an opening. When only one move is offered, play that one.".into(),
        );
    }
    if let Some(walk) = &check.walk {
        lines.extend(walk_in_words(walk));
    }
    lines
}

fn walk_in_words(walk: &Walk) -> Vec<String> {
    if let Some(failure) = &walk.failure {
        return failure_in_words(failure);
    }
    let games = count(walk.games(), "game");
    let mut lines = Vec::new();
    if walk.has_chance {
        lines.push(format!("It plays by chance, so these {games} are a sample and no proof."));
    } else {
        lines.push(format!("Every line was played, in both seats: {games}."));
    }
    let [never_loses, takes_wins] = if walk.has_chance {
        ["It lost none of them", "it took every win"]
    } else {
        ["It never loses", "it takes every win"]
    };
    lines.push(match (&walk.loss, &walk.missed_win) {
        (None, None) => format!("{never_loses}, and {takes_wins}."),
        (None, Some(_)) => format!("{never_loses}, but it can let a win go."),
        (Some(_), None) => "It can lose.".to_owned(),
        (Some(_), Some(_)) => "It can lose, and it can let a win go.".to_owned(),
    });
    lines
}

fn failure_in_words(failure: &Failure) -> Vec<String> {
    let seat = failure.game.position().turn();
    let mut lines = vec![format!("It forfeited as {seat}, {}.", when(&failure.game))];
    lines.extend(failure.forfeit.diagnosis());
    lines
}

fn when(game: &Game) -> String {
    match game.moves() {
        [] => "at the start".to_owned(),
        moves => format!("after {}", move_list(moves)),
    }
}

fn reply_in_words(reply: &Reply, game: &Game) -> Vec<String> {
    match reply {
        Reply::Move { cell, time, .. } => {
            let took =
                time.map_or(String::new(), |time| format!(", and takes {}", time_taken(time)));
            let turn = game.position().turn();
            vec![format!("As {turn}, {}, it plays {}{took}.", when(game), in_both_forms(*cell))]
        }
        Reply::Strayed { ply, given, played } => vec![
            format!(
                "At move {} it was offered only {}, and played {}.",
                ply + 1,
                in_both_forms(*given),
                in_both_forms(*played)
            ),
            "It can't be led to this position: when only one move is offered, play that one."
                .to_owned(),
        ],
        Reply::Failed(failure) => failure_in_words(failure),
    }
}

/// The paragraphs that follow the findings.
fn details(check: &Check, look: Look) -> Vec<String> {
    let mut parts = Vec::new();
    if let Some(failure) = check.failure() {
        let lines = if check.unfit.is_some() { LINES_OF_ITS_OWN } else { LINES_OF_A_FAILURE };
        parts.extend(failure.forfeit.evidence.as_ref().map(|it| it.excerpt(lines)));
    } else if let Some(Reply::Move { evidence: Some(evidence), .. }) = &check.reply {
        parts.push(evidence.own_words(LINES_OF_ITS_OWN));
    } else if let Some(walk) = &check.walk
        && let Some(example) = walk.loss.as_ref().or(walk.missed_win.as_ref())
    {
        parts.push(example_in_words(example, look));
    }
    parts.retain(|part| !part.is_empty());
    parts
}

fn example_in_words(example: &Example, look: Look) -> String {
    let Example { game, mistake } = example;
    let fault = if example.is_lost() { "loses" } else { "goes wrong" };
    let moves = move_list(game.moves());
    let mut rows = vec![
        format!("The shortest game in which it {fault}, as {}: {moves}", mistake.mover()),
        format!("At move {}, in this position, {}", mistake.ply + 1, in_a_bots_words(mistake)),
    ];
    if let Some((before, _)) = game.steps().nth(mistake.ply) {
        let picture = board::draw_labelled(before, None, look, 2, |cell| cell.to_string());
        rows.push(format!("\n{picture}\n"));
    }
    let before = move_list(&game.moves()[..mistake.ply]);
    rows.push(format!(
        "To see it think there, put --after \"{before}\" in the place of --perfect."
    ));
    rows.join("\n")
}

/// The position's values and, of each move that a bot made there, what it is worth.
fn engines_view(game: &Game, checks: &[Check], look: Look) -> String {
    let position = game.position();
    let analysis = study(position, NEVER);
    let no_review = Review::new(&Game::new(game.variant()));
    let mut text = format!(
        "The engine's view:\n\n{}",
        report::analysis(position, &analysis, &no_review, look)
    );
    let mut cells: Vec<Cell> = Vec::new();
    for check in checks {
        if let Some(Reply::Move { cell, .. }) = check.reply
            && !cells.contains(&cell)
        {
            cells.push(cell);
            let worth = match (analysis.proof(cell), analysis.expected_of(cell)) {
                (Some(proof), _) => sentences::verdict(proof, usize::MAX),
                (None, Some(expected)) => {
                    format!("probably scores {:.0}%", 100.0 * expected.share())
                }
                (None, None) => "is not among the moves that the engine looked at".to_owned(),
            };
            text += &format!("\nThe bot's move, {}, {worth}.", in_both_forms(cell));
        }
    }
    text
}
