//! The text of an entry's report.

use std::collections::BTreeMap;

use super::names::LogFile;
use crate::coach::Mistake;
use crate::game::Mark;
use crate::record::Forfeit;
use crate::tournament::{Plan, Results, Standing};
use crate::words::{count, printable, sentence};

/// The most in an entry's file of games.
pub const MOST_GAMES: u64 = 5_000;
const MOST_FORFEITS_LISTED: usize = 1_000;
const MOST_LOSSES_LISTED: usize = 100;
const LAST_WORDS: &str =
    "In this folder, step through the Nth with:\n  tictactoe replay games.pgn --game N\n";

#[derive(Default)]
pub struct EntryReport {
    games: u64,
    /// By what they have in common. Those of games that were never played have no list.
    forfeits: BTreeMap<String, Vec<String>>,
    losses: Vec<String>,
}

/// What is said first of the entry's Nth game, in the report and in its transcript.
pub fn heading(number: u64, mark: Mark, opponent: &str) -> String {
    let mut heading = format!("Game {number}, as {mark} against {opponent}");
    if number <= MOST_GAMES {
        heading += &format!("\n  Replay: tictactoe replay games.pgn --game {number}");
    }
    heading
}

pub fn is_heading_of(text: &str, number: u64) -> bool {
    text.starts_with(&format!("Game {number}, as "))
}

/// Whether a text starts and ends as this entry's report does.
pub fn is_report_of(text: &str, plan: &Plan, entry: usize) -> bool {
    text.starts_with(&format!("{}\n\nPlace ", title(plan, entry))) && text.ends_with(LAST_WORDS)
}

fn title(plan: &Plan, entry: usize) -> String {
    let entry = &plan.entries[entry];
    let games = count(plan.games_a_pair.into(), "game");
    let written = printable(&entry.written);
    format!("{} ({written})\n{}, {games} a pair, seed {}", entry.name, plan.variant, plan.seed.0)
}

impl EntryReport {
    /// Gives the game's number among the entry's own, from 1.
    pub fn count_game(&mut self) -> u64 {
        self.games += 1;
        self.games
    }

    pub fn add_loss(&mut self, mut text: String, losing_move: Option<&Mistake>) {
        if self.losses.len() == MOST_LOSSES_LISTED {
            return;
        }
        if let Some(mistake) = losing_move {
            text += &format!("\n  First losing move: {}. {mistake}", mistake.played);
        }
        self.losses.push(text);
    }

    pub fn has_room_for_a_forfeit(&self) -> bool {
        self.forfeits.values().map(Vec::len).sum::<usize>() < MOST_FORFEITS_LISTED
    }

    pub fn add_forfeit(&mut self, heading: String, forfeit: &Forfeit, transcript: Option<LogFile>) {
        let mut text = format!("{heading}\n  {}", sentence(&forfeit.cause));
        if let Some(file) = transcript {
            text += &format!("\n  Transcript: {file}");
        }
        self.forfeits.entry(forfeit.guess().unwrap_or_default()).or_default().push(text);
    }

    /// Notes a game that was lost for a failed trial.
    pub fn add_unplayed(&mut self, forfeit: &Forfeit, transcript: Option<LogFile>) {
        let mut why = forfeit.diagnosis().join("\n");
        if let Some(file) = transcript {
            why += &format!("\nTranscript: {file}");
        }
        self.forfeits.entry(why).or_default();
    }

    pub fn text(
        &self,
        plan: &Plan,
        results: &Results,
        standings: &[Standing],
        own: &Standing,
    ) -> String {
        let mut parts = vec![title(plan, own.entry), score(own, standings)];
        if let Some(mistakes) = own.mistakes {
            parts.push(format!("Moves that threw away a win or a draw: {mistakes}."));
        }
        let left = results.openings_left[own.entry];
        if left > 0 {
            let games = count(left, "game");
            parts.push(format!(
                "It left the random opening in {games}: when one move is offered, play it."
            ));
        }
        if own.forfeits > 0 {
            parts.push(self.forfeits_by_cause(own.forfeits));
        }
        parts.push(by_opponent(own, standings, results));
        for (cause, games) in &self.forfeits {
            if !games.is_empty() {
                parts.push(format!("Forfeited. {cause}"));
                parts.extend_from_slice(games);
            }
        }
        if !self.losses.is_empty() {
            let total = own.losses - own.forfeits;
            let mut heading = format!("Games lost on the board: {total}");
            if total > self.losses.len() as u64 {
                heading += &format!(", of which {} are listed", self.losses.len());
            }
            parts.push(heading);
            parts.extend_from_slice(&self.losses);
        }
        let kept = self.games.min(MOST_GAMES);
        let games = count(self.games, "game");
        parts.push(format!("games.pgn holds {kept} of its {games}. {LAST_WORDS}"));
        parts.join("\n\n")
    }

    fn forfeits_by_cause(&self, total: u64) -> String {
        let mut text = format!("Forfeits: {total}");
        for (cause, games) in &self.forfeits {
            text += "\n  ";
            if !games.is_empty() {
                text += &format!("{}, listed below. ", count(games.len() as u64, "game"));
            }
            text += &cause.replace('\n', "\n  ");
        }
        text
    }
}

fn score(own: &Standing, standings: &[Standing]) -> String {
    let Standing { points, wins, draws, losses, elo, elo_error, .. } = own;
    format!(
        "Place {} of {}. Points: {points}, from {wins} won, {draws} drawn, {losses} lost.\n\
         Rating: {elo:+.0}, give or take {elo_error:.0}.",
        own.place(standings),
        standings.len(),
    )
}

fn by_opponent(own: &Standing, standings: &[Standing], results: &Results) -> String {
    let mut text = "Results by opponent".to_owned();
    for other in standings {
        if other.entry != own.entry {
            text += &format!("\n  {}: {}", other.name, results.against[own.entry][other.entry]);
        }
    }
    text
}
