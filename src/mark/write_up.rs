//! What a student is told of their bot's games.

use std::collections::BTreeMap;
use std::convert::Infallible;

use super::Terms;
use super::assessment::{Assessment, FORMAT, Standing, Summary};
use super::sat::Sat;
use crate::game::{Game, Tally};
use crate::host::platform;
use crate::host::program::Ready;
use crate::record::Forfeit;
use crate::tournament::check::Check;
use crate::tournament::{EntryReport, LogFile, in_a_bots_words, text_of};
use crate::words::{fit, move_list, printable};

const LONGEST_ERROR: usize = 200;
const MOST_TRANSCRIPTS: usize = 5;
const MOST_LINES_QUOTED: usize = 60;

/// Of a bot that could not be made ready, or that lacks something.
pub fn of_unfit(forfeit: &Forfeit) -> Assessment {
    let findings = forfeit.evidence.as_ref().map(|it| it.own_words(MOST_LINES_QUOTED));
    let findings = findings.unwrap_or_default();
    let mut standing = Standing::after(forfeit);
    if let Standing::Failed { why } | Standing::Unclear { why } = &mut standing
        && let Some(error) = findings.lines().find(|line| line.contains("error"))
        && forfeit.cause.is_not_run()
    {
        *why += &format!(" Its first error: {}", fit(error.trim(), LONGEST_ERROR));
    }
    Assessment { findings, ..Assessment::of(standing) }
}

/// `perfection` is the check of a bot that made no mistake in these games.
pub fn of_games(
    terms: &Terms,
    standing: Standing,
    ready: &Ready,
    games: &[Sat],
    perfection: Option<&Check>,
) -> Assessment {
    let mut report = EntryReport::default();
    let mut tallies = vec![Tally::default(); terms.opponents.len()];
    let mut files = BTreeMap::new();
    let mut records = String::new();
    for Sat { plan, opponent, seat, played } in games {
        tallies[*opponent].add(played.value(*seat));
        records += &text_of(&played.record(plan, &platform::today()));
        let name = &terms.opponents[*opponent].name;
        let Ok(()) = report.add(played, *seat, name, |number, heading, forfeit| {
            let mut file = None;
            if forfeit.evidence.is_some() && files.len() < MOST_TRANSCRIPTS {
                let name = file.insert(LogFile::Forfeit(number)).to_string();
                files.insert(name, format!("{heading}\n\n{}", forfeit.dossier()));
            }
            Ok::<_, Infallible>(file)
        });
    }
    files.insert(LogFile::Games.to_string(), records);

    let mut parts = Vec::from_iter(perfection.map(|check| of_perfection(check, terms)));
    if let Some((game, forfeit)) =
        games.iter().find_map(|it| Some((&it.played.game, it.forfeit()?)))
    {
        parts.push(format!(
            "Its first forfeit: {}\n{}",
            forfeit.cause.sentence(),
            command_for(game, terms)
        ));
        if let Some(evidence) = &forfeit.evidence {
            report.quote(evidence);
        }
    }
    let mut by_opponent = Vec::new();
    for (place, (opponent, tally)) in terms.opponents.iter().zip(tallies).enumerate() {
        let mut line = format!("{}: {tally}", opponent.name);
        if let Standing::Marked { shares, .. } = &standing {
            line += &format!(", for {:.1}% of the points", 100.0 * shares[place]);
        }
        by_opponent.push(line);
    }
    parts.push(report.findings(terms.limits.times, by_opponent));
    let summary = Summary { standing, file: printable(&ready.file), games: games.len() as u64 };
    Assessment { format: FORMAT, summary, findings: parts.join("\n\n"), files }
}

fn of_perfection(check: &Check, terms: &Terms) -> String {
    let walk = check.walk.as_ref();
    let (fault, game) = if let Some(failure) = check.failure() {
        (failure.forfeit.cause.sentence(), failure.game.clone())
    } else if let Some(example) = walk.and_then(|it| it.loss.as_ref().or(it.missed_win.as_ref())) {
        let mut game = example.game.clone();
        game.undo_to(example.mistake.ply);
        (
            format!("After \"{}\", {}", move_list(game.moves()), in_a_bots_words(&example.mistake)),
            game,
        )
    } else {
        return "It passes check-bot --perfect, so it has full marks.".to_owned();
    };
    format!(
        "It made no mistake in these games, but it fails check-bot --perfect. {fault}\n{}",
        command_for(&game, terms)
    )
}

/// The one that has the bot think in this position again.
fn command_for(game: &Game, terms: &Terms) -> String {
    let moves = move_list(game.moves());
    let Terms { variant, limits, .. } = terms;
    format!(
        "To see it, run this in your bot's folder:\n  tictactoe check-bot . --after \"{moves}\" --variant {variant} {limits}"
    )
}
