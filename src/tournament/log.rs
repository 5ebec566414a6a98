//! A folder for each entry, to hand to its author. Its size is bounded.

use std::fmt::Write as _;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::entry::number_repeats;
use super::standings::{Results, Standing};
use super::{Plan, Played};
use crate::engine::Value;
use crate::forfeit::Forfeit;
use crate::game::Mark;
use crate::record::Record;
use crate::store::Error;
use crate::text::{count, printable, sentence};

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
    trial: Option<Forfeit>,
    forfeits: Vec<String>,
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
            trial: None,
            forfeits: Vec::new(),
            losses: Vec::new(),
        })
    };
    names
        .into_iter()
        .map(|name| make(root.join(&name)).map_err(Error::at(&root.join(name))))
        .collect()
}

impl Folder {
    pub fn failed_trial(&mut self, forfeit: &Forfeit) -> Result<(), Error> {
        self.trial = Some(forfeit.clone());
        self.write(TRIAL, &forfeit.dossier())
    }

    /// Takes in a game that this entry played as `mark`.
    pub fn add(&mut self, played: &Played, record: &Record, mark: Mark) -> Result<(), Error> {
        self.games += 1;
        let mut heading = format!(
            "Game {}, as {mark} against {}",
            record.round,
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
            _ if played.value(mark) != Value::Loss || played.outcome.is_none() => {}
            (Some(forfeit), _) if self.forfeits.len() < MOST_FORFEITS_LISTED => {
                let file = format!("forfeit-{}.txt", record.round);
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
                self.forfeits
                    .push(format!("{heading}\n  {}{transcript}", forfeit.diagnosis().join("\n  ")));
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
        if let Some(trial) = &self.trial {
            let fate =
                sentence("it failed its trial twice, so it forfeited its games without being run");
            parts.push(format!(
                "{fate}\n  {}\n  Transcript: {TRIAL}",
                trial.diagnosis().join("\n  ")
            ));
        }
        let others = standings.iter().filter(|other| other.entry != own.entry);
        let rows = others.map(|other| {
            format!("\n  {}: {}", other.name, results.against[own.entry][other.entry])
        });
        parts.push(format!("Results by opponent{}", rows.collect::<String>()));

        let listed_forfeits = if self.trial.is_some() { &[][..] } else { &self.forfeits };
        for (title, total, listed) in [
            ("Forfeits", *forfeits, listed_forfeits),
            ("Games lost on the board", losses - forfeits, &self.losses),
        ] {
            if !listed.is_empty() {
                let some = if total > listed.len() as u64 {
                    format!(", of which {} are listed", listed.len())
                } else {
                    String::new()
                };
                parts.push(format!("{title}: {total}{some}\n\n{}", listed.join("\n\n")));
            }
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
