//! A folder for each entry, to hand to its author. Its size is bounded.

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::entry::number_repeats;
use super::referee::NOT_RUN;
use super::standings::{Results, Standing};
use super::{Plan, Played};
use crate::game::{Mark, Value};
use crate::record::{Forfeit, Record};
use crate::store::Error;
use crate::words::{count, printable};

const MOST_GAMES: u64 = 5_000;
const MOST_FORFEITS_LISTED: usize = 1_000;
const MOST_LOSSES_LISTED: usize = 100;
const MOST_TRANSCRIPT_BYTES: u64 = 4 << 20;
/// The one transcript of a program that was never run in a game.
const TRIAL: &str = "forfeit-trial.txt";

pub struct Folder {
    path: PathBuf,
    games: u64,
    transcript_bytes: u64,
    /// By what they have in common.
    forfeits: BTreeMap<String, Vec<String>>,
    losses: Vec<String>,
}

/// Makes the folders. A resumed tournament keeps its transcripts; all else is written again.
pub fn folders(root: &Path, plan: &Plan, resume: bool) -> Result<Vec<Folder>, Error> {
    let safe = |name: &str| -> String {
        let name = name.replace(|c: char| !c.is_alphanumeric() && c != '-', " ");
        let name = Vec::from_iter(name.split_whitespace()).join("_");
        Some(name.trim_start_matches('-'))
            .filter(|name| !name.is_empty())
            .unwrap_or("entry")
            .chars()
            .take(50)
            .collect()
    };
    let mut names = Vec::from_iter(plan.entries.iter().map(|entry| safe(&entry.name)));
    number_repeats(&mut names, '-');
    let make = |path: PathBuf| {
        fs::create_dir_all(&path)?;
        File::create(path.join("games.pgn"))?;
        let mut transcript_bytes = 0;
        for file in fs::read_dir(&path)?.flatten() {
            let name = file.file_name().to_string_lossy().into_owned();
            if name.starts_with("forfeit-") && name.ends_with(".txt") {
                if resume {
                    transcript_bytes += file.metadata()?.len()
                } else {
                    fs::remove_file(file.path())?
                }
            }
        }
        io::Result::Ok(Folder {
            path,
            games: 0,
            transcript_bytes,
            forfeits: BTreeMap::new(),
            losses: Vec::new(),
        })
    };
    names
        .into_iter()
        .map(|name| make(root.join(&name)).map_err(Error::at(&root.join(name))))
        .collect()
}

impl Folder {
    pub fn failed_trial(&self, forfeit: &Forfeit) -> Result<(), Error> {
        self.write(TRIAL, &forfeit.dossier())
    }

    /// Takes in a game that this entry played as `mark`.
    pub fn add(&mut self, played: &Played, record: &Record, mark: Mark) -> Result<(), Error> {
        self.games += 1;
        let mut heading = format!(
            "Game {}, as {mark} against {}",
            self.games,
            record.sides[mark.opponent()].name
        );
        if self.games <= MOST_GAMES {
            let path = self.path.join("games.pgn");
            let append = || {
                File::options()
                    .append(true)
                    .open(&path)?
                    .write_all(format!("{record}\n").as_bytes())
            };
            append().map_err(Error::at(&path))?;
            let _ = write!(heading, "\n  Replay: tictactoe replay games.pgn --game {}", self.games);
        }
        let losing_move = played
            .mistakes
            .iter()
            .find(|mistake| mistake.mover() == mark && mistake.left == Value::Loss);
        match (&played.forfeit, losing_move) {
            _ if played.value(mark) != Value::Loss => {}
            (Some(forfeit), _)
                if self.forfeits.values().map(Vec::len).sum::<usize>() < MOST_FORFEITS_LISTED =>
            {
                self.add_forfeit(forfeit, &heading, played.outcome.is_none())?;
            }
            (None, _) if self.losses.len() < MOST_LOSSES_LISTED => {
                let why = losing_move
                    .map(|mistake| format!("\n  First losing move: {}. {mistake}", mistake.played));
                self.losses.push(heading + &why.unwrap_or_default());
            }
            _ => {}
        }
        Ok(())
    }

    fn add_forfeit(
        &mut self,
        forfeit: &Forfeit,
        heading: &str,
        by_both: bool,
    ) -> Result<(), Error> {
        if forfeit.reason.starts_with(NOT_RUN) {
            let why = if by_both {
                forfeit.diagnosis().concat()
            } else {
                format!("{}\nTranscript: {TRIAL}", forfeit.diagnosis().join("\n"))
            };
            self.forfeits.entry(why).or_default();
            return Ok(());
        }
        let file = format!("forfeit-{}.txt", self.games);
        if forfeit.evidence.is_some() && self.transcript_bytes < MOST_TRANSCRIPT_BYTES {
            let dossier = format!("{heading}\n\n{}", forfeit.dossier());
            self.transcript_bytes += dossier.len() as u64;
            self.write(&file, &dossier)?;
        }
        let transcript = if self.path.join(&file).exists() {
            format!("\n  Transcript: {file}")
        } else {
            String::new()
        };
        let mut diagnosis = forfeit.diagnosis();
        let cause = diagnosis.split_off(1).concat();
        self.forfeits
            .entry(cause)
            .or_default()
            .push(format!("{heading}\n  {}{transcript}", diagnosis.concat()));
        Ok(())
    }

    pub fn write_report(
        &self,
        plan: &Plan,
        results: &Results,
        standings: &[Standing],
        own: &Standing,
    ) -> Result<(), Error> {
        let Standing { name, points, wins, draws, losses, forfeits, elo, elo_error, .. } = own;
        let mut parts = vec![format!(
            "{name} ({})\n{}, {} a pair, seed {}\n\nPlace {} of {}. Points: {points}, from {wins} won, {draws} drawn, {losses} lost.\nRating: {elo:+.0}, give or take {elo_error:.0}.",
            printable(&plan.entries[own.entry].written),
            plan.variant,
            count(plan.games_a_pair.into(), "game"),
            plan.seed.0,
            own.place(standings),
            standings.len(),
        )];
        parts.extend(
            own.mistakes
                .map(|mistakes| format!("Moves that threw away a win or a draw: {mistakes}.")),
        );
        let left = results.openings_left[own.entry];
        parts.extend((left > 0).then(|| {
            format!(
                "It left the random opening in {}: when one move is offered, play it.",
                count(left, "game")
            )
        }));
        if *forfeits > 0 {
            let causes = self.forfeits.iter().map(|(cause, games)| match games.len() as u64 {
                0 => format!("\n  {}", cause.replace('\n', "\n  ")),
                games => format!("\n  {}, listed below. {cause}", count(games, "game")),
            });
            parts.push(format!("Forfeits: {forfeits}{}", causes.collect::<String>()));
        }
        let others = standings.iter().filter(|other| other.entry != own.entry);
        let rows = others.map(|other| {
            format!("\n  {}: {}", other.name, results.against[own.entry][other.entry])
        });
        parts.push(format!("Results by opponent{}", rows.collect::<String>()));

        let listed = self.forfeits.iter().filter(|(_, games)| !games.is_empty());
        parts.extend(
            listed.map(|(cause, games)| format!("Forfeited. {cause}\n\n{}", games.join("\n\n"))),
        );
        if !self.losses.is_empty() {
            let (total, listed) = (losses - forfeits, self.losses.len() as u64);
            let some = if total > listed {
                format!(", of which {listed} are listed")
            } else {
                String::new()
            };
            parts.push(format!(
                "Games lost on the board: {total}{some}\n\n{}",
                self.losses.join("\n\n")
            ));
        }
        let kept = self.games.min(MOST_GAMES);
        parts.push(format!("games.pgn holds {kept} of its {}. In this folder, step through the Nth with:\n  tictactoe replay games.pgn --game N\n", count(self.games, "game")));
        self.write("report.txt", &parts.join("\n\n"))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), Error> {
        let path = self.path.join(name);
        fs::write(&path, text).map_err(Error::at(&path))
    }
}
