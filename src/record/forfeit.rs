//! The ways that a game ends off the board.

use crate::words::sentence;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Termination {
    Resignation,
    Timeout,
    Crash,
    IllegalMove,
}

impl Termination {
    pub const ALL: [Self; 4] = [Self::Resignation, Self::Timeout, Self::Crash, Self::IllegalMove];

    pub fn name(self) -> &'static str {
        match self {
            Self::Resignation => "resignation",
            Self::Timeout => "timeout",
            Self::Crash => "crash",
            Self::IllegalMove => "illegal move",
        }
    }
}

/// The side to move has made no move, and loses.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct Forfeit {
    pub termination: Termination,
    /// A clause, such as "it gave up". It and the likely cause go into records, which anyone may see.
    pub reason: String,
    pub cause: Option<String>,
    pub evidence: Option<Box<Evidence>>,
}

/// What only a program's own author should see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evidence {
    pub transcript: String,
    pub stderr: String,
}

impl Forfeit {
    pub fn new(termination: Termination, reason: String) -> Self {
        Self { termination, reason, cause: None, evidence: None }
    }

    pub fn resignation() -> Self {
        Self::new(Termination::Resignation, "it gave up".into())
    }

    /// What went wrong and the likely cause, a sentence each.
    pub fn diagnosis(&self) -> Vec<String> {
        let cause = self.cause.iter().map(|cause| format!("Likely cause: {cause}."));
        [sentence(&self.reason)].into_iter().chain(cause).collect()
    }

    /// All that is known.
    pub fn dossier(&self) -> String {
        let evidence = self.evidence.as_ref().map(|evidence| evidence.ending(usize::MAX));
        format!("{}\n\n{}", self.diagnosis().join("\n"), evidence.unwrap_or_default())
    }
}

impl Evidence {
    /// At most so many of the last lines of each part.
    pub fn ending(&self, lines: usize) -> String {
        let part = |title: &str, text: &str| {
            let last = text.lines().skip(text.lines().count().saturating_sub(lines));
            (!text.is_empty())
                .then(|| last.fold(format!("{title}\n"), |part, line| part + "  " + line + "\n"))
        };
        let messages =
            part("Its last messages, timed from its start (| parts lines):", &self.transcript);
        Vec::from_iter(messages.into_iter().chain(part("The end of its stderr:", &self.stderr)))
            .join("\n")
    }
}
