//! From the tags and the words of one game to its record.

use std::time::Duration;

use super::syntax::{self, Tag, Terminator, Token};
use super::{
    Cause, FINGERPRINT_TAGS, FORMAT, Forfeit, LEVEL_TAGS, NAME_TAGS, PlayedBy, Record, Side,
    TAKEOVER_TAGS, TIME_TAGS, TYPE_TAGS, Termination, Title,
};
use crate::engine::Level;
use crate::game::{ByMark, Cell, Game, Mark, Outcome, Position, Variant};
use crate::words::{FILE_LIMIT, fit, printable};

/// The tags that mean something here.
const TAGS: [&str; 27] = [
    "Event",
    "Date",
    "Round",
    "White",
    "Black",
    "Result",
    "Format",
    "Variant",
    "Termination",
    "TerminationDetails",
    "LikelyCause",
    "Seed",
    "WhiteType",
    "BlackType",
    "WhiteLevel",
    "BlackLevel",
    "WhiteTookOver",
    "BlackTookOver",
    "WhiteFingerprint",
    "BlackFingerprint",
    "Limits",
    "Local",
    "Forfeit",
    "SetUp",
    "FEN",
    "WhiteMilliseconds",
    "BlackMilliseconds",
];

/// What other programs call the usual game.
const CLASSIC: [&str; 6] = ["standard", "normal", "tic-tac-toe", "tictactoe", "?", ""];

/// Why a game can't be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    CutOff,
    TooLong,
    Newer,
    BrokenTag,
    WrongResult,
    SetUp,
    Invalid(String),
}

/// The game that is being read.
#[derive(Default)]
pub struct Draft {
    pub first_line: u64,
    bytes: usize,
    /// In the order of `TAGS`.
    tags: [Option<String>; TAGS.len()],
    words: String,
    has_broken_tag: bool,
}

fn slot_of(name: &str) -> Option<usize> {
    TAGS.iter().position(|tag| tag.eq_ignore_ascii_case(name))
}

impl Draft {
    pub fn has_begun(&self) -> bool {
        self.bytes > 0
    }

    pub fn has_tags(&self) -> bool {
        self.tags.iter().any(Option::is_some)
    }

    pub fn has_words(&self) -> bool {
        !self.words.is_empty()
    }

    /// Whether it is only someone's words between games. A crash may leave zeros there instead.
    pub fn is_note(&self) -> bool {
        !self.has_tags() && self.has_words() && !self.words.contains('\0')
    }

    /// Counts a piece of this line of the file towards the limit.
    pub fn grow(&mut self, bytes: usize, line: u64) {
        if !self.has_begun() {
            self.first_line = line;
        }
        self.bytes = self.bytes.saturating_add(bytes + 1);
    }

    pub fn add_tag(&mut self, tag: Tag) {
        if self.bytes <= FILE_LIMIT
            && let Some(slot) = slot_of(tag.name)
        {
            self.tags[slot] = Some(tag.value);
        }
    }

    pub fn add_broken_tag(&mut self) {
        // As the first tag, it may be all that is left of an earlier game.
        if self.has_tags() {
            self.has_broken_tag = true;
        }
    }

    pub fn add_word(&mut self, word: &str) {
        if self.words.len() <= FILE_LIMIT {
            self.words.push_str(word);
            self.words.push(' ');
        }
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags[slot_of(name)?].as_deref().map(str::trim)
    }

    /// Finds the flaws that show even in a game that is cut off.
    pub fn check(&self) -> Result<(), Flaw> {
        let format = self.tag("Format").and_then(|format| format.parse::<f64>().ok());
        if format.is_some_and(|format| format > FORMAT.into()) {
            return Err(Flaw::Newer);
        }
        if self.bytes > FILE_LIMIT {
            return Err(Flaw::TooLong);
        }
        Ok(())
    }

    pub fn build(&self, terminator: Terminator) -> Result<Record, Flaw> {
        self.check()?;
        if self.has_broken_tag {
            return Err(Flaw::BrokenTag);
        }
        if self.is_set_up() {
            return Err(Flaw::SetUp);
        }
        let game = self.game().map_err(|why| Flaw::Invalid(printable(&why)))?;
        let on_board = game.position().outcome();
        let result = match terminator {
            Terminator::Result(outcome) => Some(outcome),
            Terminator::Star => on_board,
        };
        let mut termination = self.own_termination();
        if result != on_board {
            if on_board.is_some() {
                return Err(Flaw::WrongResult);
            }
            // A draw may be agreed, but a game can be won early only by a forfeit.
            termination = match result {
                Some(Outcome::Draw) => None,
                _ => Some(termination.or(self.foreign_termination()).ok_or(Flaw::WrongResult)?),
            };
        }
        let local = self.tag("Local").unwrap_or_default();
        Ok(Record {
            event: self.text("Event"),
            date: self.text("Date"),
            round: self.text("Round"),
            sides: ByMark::from_fn(|mark| self.side(mark)),
            local: Mark::BOTH.into_iter().find(|&mark| NAME_TAGS[mark].eq_ignore_ascii_case(local)),
            game,
            result,
            forfeit: termination.map(|termination| self.forfeit(termination)),
            seed: self.tag("Seed").and_then(|seed| seed.parse().ok()),
            limits: self.tag("Limits").map(printable),
        })
    }

    fn is_set_up(&self) -> bool {
        match self.tag("FEN") {
            Some(fen) => fen.split(' ').next().unwrap_or_default().contains(char::is_alphabetic),
            None => self.tag("SetUp") == Some("1"),
        }
    }

    fn game(&self) -> Result<Game, String> {
        let name = self.tag("Variant").unwrap_or_default();
        let variant = if CLASSIC.iter().any(|classic| classic.eq_ignore_ascii_case(name)) {
            Variant::CLASSIC
        } else {
            name.parse().map_err(|why| format!("{}: {why}", fit(name, 20)))?
        };
        let mut game = Game::new(variant);
        for token in syntax::tokens(&self.words) {
            let word = match token {
                Token::Move(word) => word,
                Token::Number(number) if number.fits(game.moves().len()) => continue,
                Token::Number(number) => {
                    return Err(format!("its moves don't lead up to move {}", number.count));
                }
            };
            let refuse = |why: String| format!("move {}: {why}", fit(word, 20));
            let cell = word.parse::<Cell>().map_err(|why| refuse(why.to_string()))?;
            game.play(cell).map_err(|why| refuse(why.to_string()))?;
        }
        Ok(game)
    }

    fn own_termination(&self) -> Option<Termination> {
        let written = self.tag("Termination")?;
        Termination::ALL.into_iter().find(|own| own.name().eq_ignore_ascii_case(written))
    }

    /// The nearest of ours to what PGN's standard, or another program, writes.
    fn foreign_termination(&self) -> Option<Termination> {
        match self.tag("Termination").unwrap_or_default().to_lowercase().as_str() {
            "unterminated" => None,
            // For other programs a resignation is a normal end. For this one, moves are missing.
            "normal" | "?" | "" if self.tag("Format").is_some() => None,
            "time forfeit" => Some(Termination::Timeout),
            "rules infraction" => Some(Termination::IllegalMove),
            "abandoned" | "stalled connection" => Some(Termination::Crash),
            _ => Some(Termination::Resignation),
        }
    }

    fn forfeit(&self, termination: Termination) -> Forfeit {
        let written = self.tag("Termination").filter(|it| !it.eq_ignore_ascii_case("normal"));
        let details = self.tag("TerminationDetails").or(written).unwrap_or(termination.name());
        Forfeit {
            termination,
            cause: Cause::from_tags(self.tag("Forfeit"), printable(details)),
            likely_cause: self.tag("LikelyCause").map(printable),
            is_in_doubt: false,
            evidence: None,
        }
    }

    fn side(&self, mark: Mark) -> Side {
        let times = self.tag(TIME_TAGS[mark]).unwrap_or_default().split_whitespace();
        let milliseconds = times.flat_map(str::parse::<u32>).map(u64::from);
        Side {
            took_over: self.says(TAKEOVER_TAGS[mark], "true"),
            fingerprint: self.tag(FINGERPRINT_TAGS[mark]).and_then(|it| it.parse().ok()),
            times: milliseconds.map(Duration::from_millis).collect(),
            ..Side::read(self.text(NAME_TAGS[mark]), self.played_by(mark))
        }
    }

    fn played_by(&self, mark: Mark) -> PlayedBy {
        if !self.says(TYPE_TAGS[mark], "program") {
            return PlayedBy::Person;
        }
        let level = match self.tag(LEVEL_TAGS[mark]) {
            Some(written) => written.parse().ok(),
            // Records from before that tag have only the name.
            None => Level::ALL
                .into_iter()
                .find(|it| self.says(NAME_TAGS[mark], &Title::Computer(*it).to_string())),
        };
        level.map_or(PlayedBy::OtherProgram, PlayedBy::Level)
    }

    fn says(&self, name: &str, value: &str) -> bool {
        self.tag(name).is_some_and(|written| written.eq_ignore_ascii_case(value))
    }

    fn text(&self, name: &str) -> String {
        printable(self.tag(name).unwrap_or("?"))
    }
}
