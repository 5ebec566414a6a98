//! Records from a stream of any size, as they may be after a crash or an editor.

use std::collections::VecDeque;
use std::io::{self, BufRead};
use std::mem;

use super::Record;
use super::draft::{Draft, Flaw};
use super::syntax::{Asides, Terminator, split_tag};
use crate::words::{self, FILE_LIMIT, Input};

/// The games that a reader passed over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub games: u64,
    /// Where the first of them starts, and what is wrong with it.
    pub line: u64,
    pub flaw: Flaw,
    pub any_newer: bool,
}

/// Iterates over the whole games in a stream.
pub struct Reader<R> {
    input: R,
    line_number: u64,
    draft: Draft,
    asides: Asides,
    /// One line may end several games.
    ready: VecDeque<Record>,
    pub skipped: Option<Skipped>,
    /// Whether some of the text so far was in another encoding.
    pub not_utf8: bool,
}

impl<R: BufRead> Reader<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            line_number: 0,
            draft: Draft::default(),
            asides: Asides::default(),
            ready: VecDeque::new(),
            skipped: None,
            not_utf8: false,
        }
    }

    pub fn input_mut(&mut self) -> &mut R {
        &mut self.input
    }

    fn read(&mut self) -> io::Result<Option<Record>> {
        while self.ready.is_empty() {
            self.line_number += 1;
            match words::read_line(&mut self.input, FILE_LIMIT)? {
                Input::Text(line) => self.take_lines(&line),
                Input::NotUtf8(line) => {
                    self.take_lines(&line);
                    self.not_utf8 |= !self.is_cut_in_a_letter(&line);
                }
                Input::TooLong { ended } => {
                    self.draft.grow(FILE_LIMIT, self.line_number);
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
                    break;
                }
            }
        }
        Ok(self.ready.pop_front())
    }

    /// Whether the one letter that can't be read ends a tag or a comment that was never closed.
    fn is_cut_in_a_letter(&self, line: &str) -> bool {
        let Some((before, after)) = line.split_once(char::REPLACEMENT_CHARACTER) else {
            return false;
        };
        let in_tag = before.starts_with('[') && split_tag(before).is_none();
        after.trim_end_matches('\0').is_empty() && (in_tag || self.asides.in_comment)
    }

    /// Some editors end a line with a carriage return alone.
    fn take_lines(&mut self, text: &str) {
        for line in text.split('\r') {
            self.take_line(line);
        }
    }

    fn take_line(&mut self, line: &str) {
        let mut rest = line.trim();
        // Nothing hides an Event tag: the comment before it may have been cut off.
        if rest.starts_with("[Event ") {
            self.asides.in_comment = false;
        }
        if !self.asides.in_comment {
            // PGN keeps such lines for a program's own data.
            if rest.starts_with('%') {
                return;
            }
            while rest.starts_with('[') {
                rest = self.take_tag(rest).trim_start();
            }
        }
        if !rest.is_empty() {
            self.take_moves(rest);
        }
    }

    /// Takes the tag that a text starts with, and gives the rest of the text.
    fn take_tag<'a>(&mut self, text: &'a str) -> &'a str {
        self.asides.open_variations = 0;
        if self.draft.has_words() {
            self.abandon();
        }
        let Some((tag, rest)) = split_tag(text) else {
            self.draft.grow(text.len(), self.line_number);
            self.draft.add_broken_tag();
            return "";
        };
        if self.draft.tag(tag.name).is_some() {
            self.abandon();
        }
        self.draft.grow(text.len() - rest.len(), self.line_number);
        self.draft.add_tag(tag);
        rest
    }

    fn take_moves(&mut self, text: &str) {
        let words = self.asides.blank_out(text);
        if self.draft.has_begun() || !words.trim().is_empty() {
            self.draft.grow(text.len(), self.line_number);
        }
        for word in words.split_whitespace() {
            match Terminator::parse(word) {
                Some(terminator) => self.finish(terminator),
                None => self.draft.add_word(word),
            }
        }
    }

    fn finish(&mut self, terminator: Terminator) {
        let draft = mem::take(&mut self.draft);
        // A second result, as in `1-0 *`, is no game.
        if !draft.has_tags() && !draft.has_words() {
            return;
        }
        match draft.build(terminator) {
            Ok(record) => self.ready.push_back(record),
            Err(flaw) => self.skip(&draft, flaw),
        }
    }

    fn abandon(&mut self) {
        let draft = mem::take(&mut self.draft);
        if draft.has_begun() && !draft.is_note() {
            self.skip(&draft, draft.check().err().unwrap_or(Flaw::CutOff));
        }
    }

    fn skip(&mut self, draft: &Draft, flaw: Flaw) {
        let is_newer = flaw == Flaw::Newer;
        let line = if draft.has_begun() { draft.first_line } else { self.line_number };
        let skipped =
            self.skipped.get_or_insert(Skipped { games: 0, line, flaw, any_newer: false });
        skipped.games += 1;
        skipped.any_newer |= is_newer;
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}
