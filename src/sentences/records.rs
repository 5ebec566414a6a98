//! Finished games, and their statistics.

use super::{full_name, paragraph, say};
use crate::game::{Outcome, Tally, Value, Variant};
use crate::record::{Flaw, MOST_RIVALRIES, Record, Rivalry, Skipped, Stats};

/// Who beat whom. `first` is the record's foremost side.
pub fn headline(result: Option<Outcome>, first: &str, second: &str) -> String {
    match result {
        Some(Outcome::Win(_)) => say!("pair-beat", first, second),
        Some(Outcome::Draw) => say!("pair-drew", first, second),
        None => say!("pair", first, second),
    }
}

/// Such as "25 Dec".
pub fn day(record: &Record) -> Option<String> {
    let (month, day) = record.day()?;
    Some(say!("day", month, day))
}

pub fn result_word(value: Value) -> String {
    match value {
        Value::Win => say!("result-won"),
        Value::Draw => say!("result-drawn"),
        Value::Loss => say!("result-lost"),
    }
}

pub fn tally(Tally { wins, draws, losses }: Tally) -> String {
    say!("tally", wins, draws, losses)
}

pub fn rivalry(rivalry: &Rivalry) -> String {
    let first = full_name(&rivalry.player);
    let second = full_name(&rivalry.opponent);
    match rivalry.variant {
        Variant::CLASSIC => say!("pair", first, second),
        game => say!("pair-in-a-game", first, second, game),
    }
}

pub fn streaks(rivalry: &Rivalry) -> String {
    let games = rivalry.streak.length;
    let latest = match rivalry.streak.value {
        Value::Win => say!("streak-of-wins", games),
        Value::Draw => say!("streak-of-draws", games),
        Value::Loss => say!("streak-of-losses", games),
    };
    paragraph([latest, say!("streak-best", games = rivalry.best_streak)])
}

pub fn summary(stats: &Stats) -> String {
    let Tally { wins: x, draws, losses: o } = stats.total;
    let games = stats.total.games();
    if games == 0 {
        return say!("stats-none");
    }
    let mut sentences = vec![say!("stats-total", x, o, draws, games)];
    if stats.has_unlisted_pairs {
        sentences.push(say!("stats-unlisted", pairs = MOST_RIVALRIES));
    }
    paragraph(sentences)
}

/// It follows the file's name.
pub fn skipped(skipped: &Skipped) -> String {
    say!("file-skipped", games = skipped.games, line = skipped.line, flaw = flaw(&skipped.flaw))
}

/// The same, where only the file's end was read, so that no line is known.
pub fn skipped_near_the_end(skipped: &Skipped) -> String {
    say!("file-skipped-near-the-end", games = skipped.games, flaw = flaw(&skipped.flaw))
}

fn flaw(flaw: &Flaw) -> String {
    match flaw {
        Flaw::CutOff => say!("record-cut-off"),
        Flaw::TooLong => say!("record-too-long"),
        Flaw::Newer => say!("file-newer"),
        Flaw::BrokenTag => say!("record-broken-tag"),
        Flaw::WrongResult => say!("record-wrong-result"),
        Flaw::SetUp => say!("record-set-up"),
        Flaw::Invalid(detail) => detail.clone(),
    }
}
