//! From a program as it is written to the command that starts it.

use std::io;
use std::path::{Component, Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use super::submission::{self, Language, Recipe, Unfit};
use super::{Folder, Limits, Program, Times, confinement, python};
use crate::platform;
use crate::players::Cancelled;
use crate::store::user_path;
use crate::words::Size;

/// A program that is ready to start, any number of times.
pub struct Launch {
    pub program: Program,
    pub limits: Limits,
    /// What its `bot.toml` asks for.
    pub asked: Times,
    /// A submission's main file, if it had to be looked for.
    pub found: Option<String>,
    /// For a confined program, the files of which each game gets a copy.
    files: Option<TempDir>,
    /// What it may read outside that copy.
    readable: Vec<PathBuf>,
}

impl Launch {
    /// This builds a submission, which may take a while.
    pub fn prepare(program: &Program, limits: Limits, cancelled: Cancelled) -> Result<Self, Unfit> {
        if let Some(source) = program.submission() {
            return Self::of_submission(&source, program, limits, cancelled);
        }
        let program = with_interpreter(program.clone())?;
        if limits.sandbox {
            return Self::of_sandboxed(program, limits);
        }
        Ok(Self {
            program,
            limits,
            asked: Times::default(),
            found: None,
            files: None,
            readable: Vec::new(),
        })
    }

    fn of_submission(
        source: &Path,
        named: &Program,
        limits: Limits,
        cancelled: Cancelled,
    ) -> Result<Self, Unfit> {
        let files = submission::private_copy(source)?;
        let Recipe { build, run, asked, found } = Recipe::find(files.path(), named.protocol)?;
        if let Some(build) = build {
            submission::build(&with_interpreter(build)?, limits.build_time, cancelled)?;
        }
        let run = with_interpreter(run)?;
        // Whatever else its command names is only its author's wish, and stays out of reach.
        let readable = confinement::readable_for(&run)?;
        Ok(Self {
            program: run,
            limits: limits.confined(asked),
            asked,
            found,
            files: Some(files),
            readable,
        })
    }

    /// It gets a copy of its own folder, if it has one, and may read the files that its command names.
    fn of_sandboxed(mut program: Program, limits: Limits) -> Result<Self, Unfit> {
        let files = match &program.folder {
            Folder::Own(folder) => submission::private_copy(folder)?,
            Folder::Here | Folder::Shared(_) => platform::scratch_folder()?,
        };
        let mut readable = confinement::readable_for(&program)?;
        let named = program.named_files();
        for place in 0..program.words.len() {
            let word = &program.words[place];
            let stays_inside = user_path(word)
                .components()
                .all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
            let is_copied = stays_inside && files.path().join(word).exists();
            if let Some(file) = program.as_path(word)
                && named.contains(&file)
                && !is_copied
            {
                program.words[place] = file.to_string_lossy().into_owned();
                readable.push(file);
            }
        }
        program.folder = Folder::Own(files.path().to_owned());
        let asked = Times::default();
        Ok(Self {
            program,
            limits: limits.confined(asked),
            asked,
            found: None,
            files: Some(files),
            readable,
        })
    }

    /// The command for one game, and the private copy that it runs in, if it is confined.
    pub fn command(&self) -> io::Result<(Command, Option<TempDir>)> {
        let mut program = self.program.clone();
        let mut copy = None;
        let mut command = if self.files.is_some() {
            let fresh = copy.insert(submission::fresh_copy(program.folder.path())?);
            program.folder = Folder::Own(fresh.path().to_owned());
            confinement::command(&program, &self.readable)?
        } else {
            unconfined(&program)?
        };
        if let Some(memory) = self.limits.memory {
            size_heaps(&mut command, memory);
        }
        if cfg!(windows) {
            // Python would write in the computer's code page, and crash on a letter that it lacks.
            command.env("PYTHONUTF8", "1");
        }
        Ok((command, copy))
    }
}

/// A script that the system can't run by itself is given to its interpreter.
fn with_interpreter(mut program: Program) -> Result<Program, Unfit> {
    if let Some(file) = program.file()
        && let Some(interpreter) = Language::of(&file).and_then(Language::interpreter)
        && file.is_file()
        && !(platform::has_run_bit(&file) && program.hash_bang_line().is_some())
    {
        program.words.insert(0, interpreter.to_owned());
    }
    if cfg!(windows) && program.words[0] == python::USUAL {
        program.words[0] = python::find().ok_or(Unfit::NoPython)?.to_owned();
    }
    Ok(program)
}

fn unconfined(program: &Program) -> io::Result<Command> {
    let mut command = Command::new(program.executable()?);
    program.finish(&mut command);
    Ok(command)
}

/// The JVM and Node let garbage pile up by the computer's memory, unless they are told of the limit.
fn size_heaps(command: &mut Command, memory: Size) {
    // The rest is for the runtime itself.
    let heap = memory.megabytes() / 2;
    command.env("NODE_OPTIONS", format!("--max-old-space-size={heap}"));
    // One processor spares it the collector's threads, and its warnings would be taken for moves.
    command.env(
        "JAVA_TOOL_OPTIONS",
        format!("-Xmx{heap}m -XX:ActiveProcessorCount=1 -XX:-UsePerfData -Xlog:disable -Xlog:all=warning:stderr"),
    );
}
