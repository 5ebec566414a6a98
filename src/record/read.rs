//! Records from a stream of any size, as they may be after a crash or an editor.

use std::io::{self, BufRead};
use std::{fmt, mem};

use super::{COLOURS, FORMAT, RESULTS, Record, Side};
use crate::game::{ByMark, Game, Mark, Outcome, Position};
use crate::record::{Forfeit, Termination};
use crate::words::{self, FILE_LIMIT, Input, count, fit, printable};

/// Why a game can't be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("it is cut off")]
    CutOff,
    #[error("it is longer than 1 MiB")]
    TooLong,
    #[error("it is from a newer release of tictactoe")]
    Newer,
    #[error("{0}")]
    Invalid(String),
}

/// The games that a reader passed over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub games: u64,
    /// Where the first of them starts, and what is wrong with it.
    pub line: u64,
    pub flaw: Flaw,
    pub any_newer: bool,
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let which = if self.games > 1 { "the first " } else { "" };
        write!(
            f,
            "skipped {}, {which}at line {}: {}",
            count(self.games, "game"),
            self.line,
            self.flaw
        )
    }
}

/// The game that is being read.
#[derive(Default)]
struct Draft {
    first_line: u64,
    bytes: usize,
    /// Only those that mean something here, in the order of `TAGS`.
    tags: [Option<String>; TAGS.len()],
    moves: String,
    broken_tag: bool,
}

const TAGS: [&str; 14] = [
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
];

/// Iterates over the whole games in a stream.
pub struct Reader<R> {
    input: R,
    line: u64,
    draft: Draft,
    in_comment: bool,
    pub skipped: Option<Skipped>,
}

impl<R: BufRead> Reader<R> {
    pub fn new(input: R) -> Self {
        Self { input, line: 0, draft: Draft::default(), in_comment: false, skipped: None }
    }

    pub fn input_mut(&mut self) -> &mut R {
        &mut self.input
    }

    /// Takes in one line, and gives the game that it ends.
    fn feed(&mut self, line: &str) -> Option<Record> {
        let line = line.trim();
        // Nothing hides an Event tag: the comment before it may have been cut off.
        self.in_comment &= !line.starts_with("[Event ");
        let rest = if self.in_comment { line } else { self.feed_tags(line) };
        let (words, mut ended) = (without_comments(rest, &mut self.in_comment), None);
        if !rest.is_empty() && (self.draft.bytes > 0 || !words.trim().is_empty()) {
            self.count_bytes(rest.len());
        }
        for word in words.split_whitespace() {
            match RESULTS.iter().find(|(name, _)| *name == word) {
                Some(&(_, result)) => ended = self.finish(result),
                None if self.draft.moves.len() <= FILE_LIMIT => {
                    self.draft.moves.extend([word, " "])
                }
                None => {}
            }
        }
        ended
    }

    /// Takes the tags at the start of a line, and gives the rest of it.
    fn feed_tags<'a>(&mut self, mut line: &'a str) -> &'a str {
        while line.starts_with('[') {
            let tag = split_tag(line);
            let broken = tag.is_none();
            let (name, value, rest) = tag.unwrap_or_default();
            let slot = TAGS.iter().position(|tag| tag.eq_ignore_ascii_case(name));
            if !self.draft.moves.is_empty()
                || slot.is_some_and(|slot| self.draft.tags[slot].is_some())
            {
                self.abandon();
            }
            self.count_bytes(line.len() - rest.len());
            // As the first tag, it may be all that is left of an earlier game.
            self.draft.broken_tag |= broken && self.draft.has_tags();
            if let Some(slot) = slot.filter(|_| self.draft.bytes <= FILE_LIMIT) {
                self.draft.tags[slot] = Some(value);
            }
            line = rest.trim_start();
        }
        line
    }

    fn count_bytes(&mut self, bytes: usize) {
        if self.draft.bytes == 0 {
            self.draft.first_line = self.line;
        }
        self.draft.bytes = self.draft.bytes.saturating_add(bytes + 1);
    }

    fn finish(&mut self, result: Option<Outcome>) -> Option<Record> {
        let draft = mem::take(&mut self.draft);
        let record = draft
            .check()
            .and_then(|()| draft.build(result).map_err(|why| Flaw::Invalid(printable(&why))));
        record.map_err(|flaw| self.skip(draft.first_line, flaw)).ok()
    }

    fn abandon(&mut self) {
        let draft = mem::take(&mut self.draft);
        let is_note =
            !draft.has_tags() && !draft.moves.trim().is_empty() && !draft.moves.contains('\0');
        if draft.bytes > 0 && !is_note {
            self.skip(draft.first_line, draft.check().err().unwrap_or(Flaw::CutOff));
        }
    }

    fn skip(&mut self, line: u64, flaw: Flaw) {
        let newer = flaw == Flaw::Newer;
        let skipped =
            self.skipped.get_or_insert(Skipped { games: 0, line, flaw, any_newer: false });
        skipped.games += 1;
        skipped.any_newer |= newer;
    }

    fn read(&mut self) -> io::Result<Option<Record>> {
        loop {
            self.line += 1;
            match words::read_line(&mut self.input, FILE_LIMIT)? {
                Input::Text(line) | Input::NotUtf8(line) => {
                    if let Some(record) = self.feed(&line) {
                        return Ok(Some(record));
                    }
                }
                Input::TooLong { ended } => {
                    self.count_bytes(FILE_LIMIT);
                    if !self.draft.has_tags() {
                        // No tag will repeat to show where the next game starts.
                        self.abandon();
                    }
                    if !ended {
                        self.input.skip_until(b'\n')?;
                    }
                }
                Input::End => {
                    self.abandon();
                    return Ok(None);
                }
            }
        }
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

impl Draft {
    fn tag(&self, name: &str) -> Option<&str> {
        self.tags[TAGS.iter().position(|tag| *tag == name)?].as_deref().map(str::trim)
    }

    fn has_tags(&self) -> bool {
        self.tags.iter().any(Option::is_some)
    }

    fn check(&self) -> Result<(), Flaw> {
        let format = self.tag("Format").and_then(|format| format.parse::<f64>().ok());
        if format.is_some_and(|format| format > FORMAT.into()) {
            return Err(Flaw::Newer);
        }
        if self.bytes > FILE_LIMIT { Err(Flaw::TooLong) } else { Ok(()) }
    }

    fn build(&self, result: Option<Outcome>) -> Result<Record, String> {
        if self.broken_tag {
            return Err("a tag is not written as [Name \"value\"], with straight quotes".into());
        }
        let variant = self.tag("Variant").unwrap_or("classic");
        let mut game =
            Game::new(variant.parse().map_err(|why| format!("{}: {why}", fit(variant, 20)))?);
        // A move's number may be joined to it, as in `1.b2`.
        let words = self.moves.split([' ', '.']).map(|word| word.trim_end_matches(['!', '?']));
        for word in
            words.filter(|word| !word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'$'))
        {
            let refuse = |why: &dyn fmt::Display| format!("move {}: {why}", fit(word, 20));
            game.play(word.parse().map_err(|why| refuse(&why))?).map_err(|why| refuse(&why))?;
        }
        let written = self.tag("Termination").unwrap_or_default();
        let named = Termination::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(written));
        let forfeit = named.map(|termination| Forfeit {
            cause: self.tag("LikelyCause").map(printable),
            ..Forfeit::new(
                termination,
                printable(self.tag("TerminationDetails").unwrap_or(termination.name())),
            )
        });
        let on_board = game.position().outcome();
        if on_board != result && (on_board.is_some() || forfeit.is_none()) {
            return Err("its result is not the one that its moves give".into());
        }
        let text = |name: &str| printable(self.tag(name).unwrap_or("?"));
        let side = |mark: Mark| {
            let kind = self.tag(ByMark::new("WhiteType", "BlackType")[mark]);
            Side {
                name: text(COLOURS[mark]),
                is_program: kind.is_some_and(|it| it.eq_ignore_ascii_case("program")),
            }
        };
        let seed = self.tag("Seed").and_then(|seed| seed.parse().ok());
        let (event, date, round) = (text("Event"), text("Date"), text("Round"));
        Ok(Record { event, date, round, sides: ByMark::from_fn(side), game, result, forfeit, seed })
    }
}

/// `[Name "value"] rest` as its three parts.
fn split_tag(line: &str) -> Option<(&str, String, &str)> {
    let (name, quoted) = line.strip_prefix('[')?.split_once('"')?;
    let (mut chars, mut value) = (quoted.chars(), String::new());
    loop {
        match chars.next()? {
            '\\' => value.push(chars.next()?),
            '"' if chars.as_str().trim_start().starts_with(']') => {
                return Some((name.trim(), value, &chars.as_str().trim_start()[1..]));
            }
            c => value.push(c),
        }
    }
}

/// A line without its `{ comments }`, which may span lines, and without what follows a `;`.
fn without_comments(line: &str, in_comment: &mut bool) -> String {
    let kept = line.chars().map_while(|c| match (c, *in_comment) {
        (';', false) => None,
        (_, true) | ('{', _) => {
            *in_comment = c != '}';
            Some(' ')
        }
        _ => Some(c),
    });
    kept.collect()
}
