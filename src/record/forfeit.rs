//! The ways that a game ends off the board.

use crate::words::sentence;

/// A record's `Termination` tag, unless the game ended on the board.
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

const NOT_RUN: &str = "it failed its trial twice, so it was not run";
const NOT_BUILT: &str = "it could not be run";
const WITHHELD: &str = "the details are in its own report";

/// Why a game was forfeited. Each text is a clause, such as "it gave up".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    /// What the player did on its turn.
    #[error("{0}")]
    Fault(String),
    /// What a program did in the trial before a tournament.
    #[error("{NOT_RUN}: {0}")]
    FailedTrial(String),
    /// What was wrong with a submission's files, or with its build.
    #[error("{NOT_BUILT}: {0}")]
    NotBuilt(String),
    #[error("{NOT_RUN}, and neither was its opponent")]
    BothFailedTrials,
    /// The machine had no files, processes or memory left for a program, which is not to blame.
    #[error("{0}")]
    Shortage(String),
}

impl Cause {
    /// A record's `Forfeit` tag. A shortage is never recorded.
    pub(super) fn word(&self) -> &'static str {
        match self {
            Self::Fault(_) | Self::Shortage(_) => "in play",
            Self::FailedTrial(_) => "failed trial",
            Self::NotBuilt(_) => "not built",
            Self::BothFailedTrials => "both failed trials",
        }
    }

    /// From a record's `Forfeit` and `TerminationDetails` tags. Older records have only the details.
    pub(super) fn from_tags(word: Option<&str>, details: String) -> Self {
        let fault = match details.split_once(": ") {
            Some((NOT_RUN | NOT_BUILT, fault)) => fault.to_owned(),
            _ => details.clone(),
        };
        for cause in
            [Self::BothFailedTrials, Self::FailedTrial(fault.clone()), Self::NotBuilt(fault)]
        {
            let is_meant = match word {
                Some(word) => cause.word().eq_ignore_ascii_case(word),
                None => cause.to_string() == details,
            };
            if is_meant {
                return cause;
            }
        }
        Self::Fault(details)
    }

    pub fn is_not_run(&self) -> bool {
        matches!(self, Self::FailedTrial(_) | Self::NotBuilt(_) | Self::BothFailedTrials)
    }

    /// A clause that starts with a file or a command keeps that as it was typed.
    pub fn sentence(&self) -> String {
        let clause = self.to_string();
        let first_word = clause.split(' ').next().unwrap_or_default();
        if ["it", "its", "the", "this"].contains(&first_word) {
            sentence(clause)
        } else {
            clause + "."
        }
    }
}

/// The side to move has made no move, and loses. All but the evidence goes into records, which
/// anyone may see.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Forfeit {
    pub termination: Termination,
    pub cause: Cause,
    /// A guess at what lies behind the cause, for a program's author.
    pub likely_cause: Option<String>,
    /// Whether its author may not be to blame, so that a person must decide. No record holds this.
    pub is_in_doubt: bool,
    pub evidence: Option<Box<Evidence>>,
}

/// The error in place of a forfeit whose cause is a shortage.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}; close other programs, or raise the limit that ulimit sets")]
pub struct Shortage(pub Forfeit);

/// What only a program's own author should see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Evidence {
    Run {
        transcript: String,
        stderr: String,
    },
    /// All that its build printed.
    Build(String),
}

impl Forfeit {
    /// For what a player did on its turn.
    pub fn new(termination: Termination, fault: String) -> Self {
        Self::because(termination, Cause::Fault(fault))
    }

    pub fn because(termination: Termination, cause: Cause) -> Self {
        Self { termination, cause, likely_cause: None, is_in_doubt: false, evidence: None }
    }

    pub fn resignation() -> Self {
        Self::new(Termination::Resignation, "it gave up".into())
    }

    /// All that the player's opponent may know. The rest can quote what the player wrote.
    pub fn without_details(&self) -> Self {
        let cause = match self.cause {
            Cause::BothFailedTrials => Cause::BothFailedTrials,
            Cause::FailedTrial(_) => Cause::FailedTrial(WITHHELD.to_owned()),
            Cause::NotBuilt(_) => Cause::NotBuilt(WITHHELD.to_owned()),
            Cause::Fault(_) | Cause::Shortage(_) => Cause::Fault(WITHHELD.to_owned()),
        };
        Self::because(self.termination, cause)
    }

    pub fn is_shortage(&self) -> bool {
        matches!(self.cause, Cause::Shortage(_))
    }

    /// The likely cause, as a sentence.
    pub fn guess(&self) -> Option<String> {
        self.likely_cause.as_ref().map(|cause| format!("Likely cause: {cause}."))
    }

    /// What went wrong and the likely cause, a sentence each.
    pub fn diagnosis(&self) -> Vec<String> {
        let mut sentences = vec![self.cause.sentence()];
        if let Some(guess) = self.guess() {
            sentences.push(guess);
        }
        sentences
    }

    /// All that is known.
    pub fn dossier(&self) -> String {
        let mut text = self.diagnosis().join("\n") + "\n\n";
        if let Some(evidence) = &self.evidence {
            text += &evidence.excerpt(usize::MAX);
        }
        text
    }
}

impl Evidence {
    /// At most so many lines of each part: the last of a run, and the first of a build.
    pub fn excerpt(&self, most_lines: usize) -> String {
        let parts = match self {
            Self::Run { transcript, stderr } => vec![
                ending(
                    "Its last messages, timed from its start (| parts lines):",
                    transcript,
                    most_lines,
                ),
                ending(STDERR, stderr, most_lines),
            ],
            Self::Build(output) => {
                vec![quoted("What its build said:", output.lines().take(most_lines))]
            }
        };
        Vec::from_iter(parts.into_iter().flatten()).join("\n")
    }

    /// The same, without the messages.
    pub fn own_words(&self, most_lines: usize) -> String {
        match self {
            Self::Run { stderr, .. } => ending(STDERR, stderr, most_lines).unwrap_or_default(),
            Self::Build(_) => self.excerpt(most_lines),
        }
    }
}

const STDERR: &str = "The end of its stderr:";

fn ending(title: &str, text: &str, most_lines: usize) -> Option<String> {
    quoted(title, text.lines().skip(text.lines().count().saturating_sub(most_lines)))
}

fn quoted<'a>(title: &str, lines: impl Iterator<Item = &'a str>) -> Option<String> {
    let quote: String = lines.map(|line| format!("  {line}\n")).collect();
    if quote.is_empty() { None } else { Some(format!("{title}\n{quote}")) }
}
