//! The text of an entry's report.

use std::collections::BTreeMap;

use super::mistakes::{self, Lapse, LostGame, Mistakes};
use super::names::LogFile;
use crate::game::{Mark, Value};
use crate::host::program::Times;
use crate::record::{Cause, Evidence, Forfeit};
use crate::tournament::thinking::Thinking;
use crate::tournament::{Plan, Played, Results, Standing};
use crate::words::{count, printable};

/// The most in an entry's file of games.
pub const MOST_GAMES: u64 = 5_000;
const MOST_FORFEITS_LISTED: usize = 1_000;
const MOST_LOSSES_LISTED: usize = 100;
/// On a board larger than 3×3 each review takes a search, and not every one finds a deciding move.
const MOST_DECIDING_MOVES: usize = 3;
const MOST_LOSSES_REVIEWED: usize = 6;
const MOST_LINES_QUOTED: usize = 20;
const CLOSING: &str =
    "In this folder, step through the Nth with:\n  tictactoe replay games.pgn --game N\n";

#[derive(Default)]
pub struct EntryReport {
    games: u64,
    counts: Counts,
    /// Why it lost games that were never played, a sentence each.
    not_run: Vec<String>,
    pub has_trial_transcript: bool,
    /// By their likely cause.
    forfeits: BTreeMap<String, Vec<String>>,
    /// What its compiler said, or else the program itself in a failed trial.
    own_words: String,
    losses: Vec<String>,
    /// By their places in `losses`.
    to_review: BTreeMap<usize, LostGame>,
    mistakes: Mistakes,
    thinking: Thinking,
}

#[derive(Default)]
struct Counts {
    forfeits: u64,
    lost_on_board: u64,
    openings_left: u64,
    /// On 3×3, once it has made a move.
    mistakes: Option<u64>,
}

/// What is said first of the entry's Nth game, in the report and in its transcript.
fn heading(number: u64, mark: Mark, opponent: &str) -> String {
    let mut heading = format!("Game {number}, as {mark} against {opponent}");
    if number <= MOST_GAMES {
        heading += &format!("\n  Replay: tictactoe replay games.pgn --game {number}");
    }
    heading
}

fn title(plan: &Plan, entry: usize) -> String {
    let entry = &plan.entries[entry];
    let games = count(plan.games_a_pair.into(), "game");
    let written = printable(&entry.written);
    format!("{} ({written})\n{}, {games} a pair, seed {}", entry.name, plan.variant, plan.seed.0)
}

impl EntryReport {
    pub fn games(&self) -> u64 {
        self.games
    }

    /// Takes in a game that the entry played as `mark`. For a forfeit, `keep_transcript` is given the
    /// game's number among the entry's own, and its heading.
    pub fn add<E>(
        &mut self,
        played: &Played,
        mark: Mark,
        opponent: &str,
        keep_transcript: impl FnOnce(u64, &str, &Forfeit) -> Result<Option<LogFile>, E>,
    ) -> Result<(), E> {
        self.count(played, mark);
        if played.value(mark) != Value::Loss {
            return Ok(());
        }
        let heading = heading(self.games, mark, opponent);
        let Some(forfeit) = &played.forfeit else {
            self.counts.lost_on_board += 1;
            self.add_loss(heading, played, mark);
            return Ok(());
        };
        self.counts.forfeits += 1;
        if forfeit.cause.is_not_run() {
            self.add_unplayed(forfeit);
        } else if self.has_room_for_a_forfeit() {
            let transcript = keep_transcript(self.games, &heading, forfeit)?;
            self.add_forfeit(heading, forfeit, transcript);
        }
        Ok(())
    }

    fn count(&mut self, played: &Played, mark: Mark) {
        self.games += 1;
        self.mistakes.add(played, mark);
        self.thinking.add(&played.times[mark]);
        self.counts.openings_left += u64::from(played.left_opening == Some(mark));
        if played.game.variant().is_three_by_three() && played.own_moves(mark) > 0 {
            *self.counts.mistakes.get_or_insert(0) += played.mistakes_of(mark).count() as u64;
        }
    }

    fn add_loss(&mut self, mut text: String, played: &Played, mark: Mark) {
        if self.losses.len() == MOST_LOSSES_LISTED {
            return;
        }
        let Played { game, opened, .. } = played;
        if game.variant().is_three_by_three() {
            if let Some(why) = mistakes::losing_move(played, mark) {
                text += &format!("\n  {why}");
            }
        } else if self.to_review.len() < MOST_LOSSES_REVIEWED
            && self.to_review.values().all(|lost| lost.game != *game)
        {
            self.to_review
                .insert(self.losses.len(), LostGame { game: game.clone(), opened: *opened });
        }
        self.losses.push(text);
    }

    fn has_room_for_a_forfeit(&self) -> bool {
        self.forfeits.values().map(Vec::len).sum::<usize>() < MOST_FORFEITS_LISTED
    }

    fn add_forfeit(&mut self, heading: String, forfeit: &Forfeit, transcript: Option<LogFile>) {
        let mut text = format!("{heading}\n  {}", forfeit.cause.sentence());
        if let Some(file) = transcript {
            text += &format!("\n  Transcript: {file}");
        }
        self.forfeits.entry(forfeit.guess().unwrap_or_default()).or_default().push(text);
    }

    /// Notes why it was not run. That its opponent wasn't either is said only if no more is known.
    pub fn add_unplayed(&mut self, forfeit: &Forfeit) {
        if forfeit.cause != Cause::BothFailedTrials || self.not_run.is_empty() {
            self.not_run = forfeit.diagnosis();
        }
    }

    pub fn quote(&mut self, evidence: &Evidence) {
        self.own_words = evidence.own_words(MOST_LINES_QUOTED);
    }

    pub fn text(
        &self,
        plan: &Plan,
        results: &Results,
        standings: &[Standing],
        own: &Standing,
    ) -> String {
        let findings = self.findings(plan.limits.times, by_opponent(own, plan, standings, results));
        [title(plan, own.entry), score(own, standings), findings].join("\n\n")
    }

    /// All that follows the score. `by_opponent` has a line for each.
    pub fn findings(&self, times: Times, by_opponent: Vec<String>) -> String {
        let own = &self.counts;
        let mut parts = Vec::new();
        if let Some(mistakes) = own.mistakes {
            parts.push(listed(
                format!("Moves that threw away a win or a draw: {mistakes}."),
                self.mistakes.lines(),
            ));
        }
        let thinking = self.thinking.lines(times);
        if !thinking.is_empty() {
            parts.push(listed("Thinking time".to_owned(), thinking));
        }
        if own.forfeits > 0 {
            parts.push(self.forfeits_by_cause(own.forfeits));
        }
        if !self.own_words.is_empty() {
            parts.push(self.own_words.trim_end().to_owned());
        }
        if own.openings_left > 0 {
            let games = count(own.openings_left, "game");
            parts.push(format!(
                "It left the random opening in {games}: when one move is offered, play it."
            ));
        }
        parts.push(listed("Results by opponent".to_owned(), by_opponent));
        for (cause, games) in &self.forfeits {
            parts.push(format!("Forfeited. {cause}").trim_end().to_owned());
            parts.extend_from_slice(games);
        }
        if !self.losses.is_empty() {
            let total = own.lost_on_board;
            let mut heading = format!("Games lost on the board: {total}");
            if total > self.losses.len() as u64 {
                heading += &format!(", of which {} are listed", self.losses.len());
            }
            parts.push(heading);
            parts.extend(self.reviewed_losses());
        }
        let kept = self.games.min(MOST_GAMES);
        let games = count(self.games, "game");
        parts.push(format!("games.pgn holds {kept} of its {games}. {CLOSING}"));
        parts.join("\n\n")
    }

    fn reviewed_losses(&self) -> Vec<String> {
        let mut losses = self.losses.clone();
        let mut found = 0;
        for (&place, lost) in &self.to_review {
            let why = match lost.review() {
                Lapse::DecidingMove(text) => {
                    found += 1;
                    text
                }
                Lapse::NoOneMove(text) => text.to_owned(),
            };
            losses[place] += &format!("\n  {why}");
            if found == MOST_DECIDING_MOVES {
                break;
            }
        }
        losses
    }

    fn forfeits_by_cause(&self, total: u64) -> String {
        let mut lines = self.not_run.clone();
        if self.has_trial_transcript && !lines.is_empty() {
            lines.push(format!("Transcript: {}", LogFile::Trial));
        }
        for (cause, games) in &self.forfeits {
            let line = format!("{}, listed below. {cause}", count(games.len() as u64, "game"));
            lines.push(line.trim_end().to_owned());
        }
        listed(format!("Forfeits: {total}"), lines)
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

fn by_opponent(
    own: &Standing,
    plan: &Plan,
    standings: &[Standing],
    results: &Results,
) -> Vec<String> {
    let mut opponents = Vec::from_iter(results.against_fixed(plan, own.entry));
    if opponents.is_empty() {
        let others = standings.iter().filter(|other| other.entry != own.entry);
        opponents.extend(
            others.map(|other| (other.name.as_str(), results.against[own.entry][other.entry])),
        );
    }
    opponents.iter().map(|(name, tally)| format!("{name}: {tally}")).collect()
}

fn listed(heading: String, lines: Vec<String>) -> String {
    Vec::from_iter([heading].into_iter().chain(lines)).join("\n  ")
}
