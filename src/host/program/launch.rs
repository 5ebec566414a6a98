//! From a program as it is written to the command that starts it.

use std::io;
use std::path::{Component, Path};
use std::process::Command;

use tempfile::TempDir;

use super::confinement::Confinement;
use super::submission::{self, Language, Recipe};
use super::unfit::Unfit;
use super::{Limits, Sandboxing, Times, python};
use crate::host::store::user_path;
use crate::host::{Cancelled, platform};
use crate::players::{Folder, Program};
use crate::words::Size;

/// A program that is ready to start, any number of times.
pub struct Launch {
    pub program: Program,
    pub limits: Limits,
    /// What its `bot.toml` asks for.
    pub asked: Times,
    /// A submission's main file, if it had to be looked for.
    pub found: Option<String>,
    /// A submission's main file, or else the command.
    pub file: String,
    /// If it runs in a private copy, the files of which each game gets one.
    files: Option<TempDir>,
    pub confinement: Confinement,
}

impl Launch {
    /// This builds a submission, which may take a while.
    pub fn prepare(program: &Program, limits: Limits, cancelled: Cancelled) -> Result<Self, Unfit> {
        if let Some(source) = program.submission() {
            return Self::of_submission(&source, program, limits, cancelled);
        }
        let launch = Self::plain(with_interpreter(program.clone())?, limits);
        match limits.sandboxing {
            Sandboxing::All => launch.sandboxed(),
            Sandboxing::Submissions if program.comes_by_the_batch() => launch.sandboxed(),
            Sandboxing::Submissions | Sandboxing::Off => Ok(launch),
        }
    }

    fn plain(program: Program, limits: Limits) -> Self {
        let confinement = Confinement::UsersOwnRights;
        let file = program.words.join(" ");
        Self {
            program,
            limits,
            asked: Times::default(),
            found: None,
            file,
            files: None,
            confinement,
        }
    }

    fn of_submission(
        source: &Path,
        named: &Program,
        limits: Limits,
        cancelled: Cancelled,
    ) -> Result<Self, Unfit> {
        let files = submission::private_copy(source)?;
        let main = if source.is_file() { source.file_name() } else { None };
        let recipe = Recipe::find(files.path(), main, named.protocol)?;
        Confinement::furnish(recipe.run.folder.path())?;
        let run = with_interpreter(built(&recipe, limits, cancelled)?)?;
        Ok(Self {
            // Whatever else its command names is only its author's wish, and stays out of reach.
            confinement: Confinement::of(&run, limits)?,
            program: run,
            limits: limits.in_a_copy(),
            asked: recipe.asked,
            found: recipe.found,
            file: recipe.file,
            files: Some(files),
        })
    }

    /// It gets a copy of its own folder, if it has one, and may read the files that its command names.
    fn sandboxed(mut self) -> Result<Self, Unfit> {
        let program = &mut self.program;
        let files = match &program.folder {
            Folder::Own(folder) => submission::private_copy(folder)?,
            Folder::Here | Folder::Shared(_) => platform::scratch_folder()?,
        };
        Confinement::furnish(files.path())?;
        self.confinement = Confinement::of(program, self.limits)?;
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
                self.confinement.let_read(file);
            }
        }
        program.folder = Folder::Own(files.path().to_owned());
        Ok(Self { limits: self.limits.in_a_copy(), files: Some(files), ..self })
    }

    /// The command for one game, and the private copy that it runs in, if it has one.
    pub fn command(&self) -> io::Result<(Command, Option<TempDir>)> {
        let mut program = self.program.clone();
        let mut copy = None;
        if self.files.is_some() {
            let fresh = copy.insert(submission::fresh_copy(program.folder.path())?);
            program.folder = Folder::Own(fresh.path().to_owned());
        }
        let mut command = self.confinement.command(&program)?;
        if let Some(memory) = self.limits.memory {
            set_runtimes(&mut command, memory, self.confinement.is_sandbox());
        }
        if cfg!(windows) {
            // Python would write in the computer's code page, and crash on a letter that it lacks.
            command.env("PYTHONUTF8", "1");
        }
        Ok((command, copy))
    }
}

/// Builds a submission, and gives the command that then runs it.
fn built(recipe: &Recipe, limits: Limits, cancelled: Cancelled) -> Result<Program, Unfit> {
    if let Some(make) = &recipe.make
        && let Some(file) = submission::make(make, limits, cancelled)?
    {
        return Ok(Program { words: vec![file], ..recipe.run.clone() });
    }
    for build in &recipe.builds {
        let built = submission::build(&with_interpreter(build.clone())?, limits, cancelled);
        built.map_err(|unfit| recipe.explain(unfit))?;
    }
    Ok(recipe.run.clone())
}

/// A script that the system can't run by itself is given to its interpreter.
fn with_interpreter(mut program: Program) -> Result<Program, Unfit> {
    if let Some(file) = program.file()
        && let Some(language) = Language::of(&file).filter(|it| !it.is_compiled())
        && file.is_file()
        && !(platform::has_run_bit(&file) && program.hash_bang_line().is_some())
    {
        program.words.insert(0, language.tool().to_owned());
    }
    if cfg!(windows) && program.words[0] == python::USUAL {
        program.words[0] = python::find().ok_or(Unfit::NoPython)?.to_owned();
    }
    Ok(program)
}

/// The JVM and Node let garbage pile up by the computer's memory, unless they are told of the limit.
fn set_runtimes(command: &mut Command, memory: Size, is_in_sandbox: bool) {
    // The rest is for the runtime itself.
    let heap = memory.megabytes() / 2;
    command.env("NODE_OPTIONS", format!("--max-old-space-size={heap}"));
    let java = [
        // An early Java 8 lacks one of these.
        "-XX:+IgnoreUnrecognizedVMOptions",
        &format!("-Xmx{heap}m"),
        // One processor spares it the collector's threads.
        "-XX:ActiveProcessorCount=1 -XX:-UsePerfData",
        if is_in_sandbox { "-Djava.io.tmpdir=." } else { "" },
    ];
    command.env("JAVA_TOOL_OPTIONS", java.join(" "));
    // Its warnings would be taken for moves. Java 8 would refuse these, and doesn't read this variable.
    command.env("JDK_JAVA_OPTIONS", "-Xlog:disable -Xlog:all=warning:stderr");
}
