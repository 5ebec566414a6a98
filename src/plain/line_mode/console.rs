//! Text in and text out.

use std::fmt::Display;
use std::io::{self, BufRead, Write};
use std::mem;

use crate::game::{Cell, Outcome, Variant};
use crate::host::platform;
use crate::sentences::{self, Narrator, say};
use crate::words::{Input, LINE_LIMIT, Look, decoded, read_line};

pub struct Console {
    input: Box<dyn BufRead>,
    /// Nothing is read before a person's turn, not even to learn the encoding.
    has_read: bool,
    output: Box<dyn Write>,
    pub look: Look,
    /// Whether a terminal shows what is typed, and so ends the prompt's line.
    pub(super) echoes: bool,
    pub(super) narrator: Narrator,
    /// On a free move of Ultimate, the board that a first number or phrase has named.
    pub(super) pick: Option<Cell>,
}

impl Console {
    pub fn new(input: Box<dyn BufRead>, output: Box<dyn Write>, look: Look, echoes: bool) -> Self {
        Self {
            input,
            has_read: false,
            output,
            look,
            echoes,
            narrator: Narrator::default(),
            pick: None,
        }
    }

    /// A way to make one that reads the real input, on the thread that is to wait for it.
    pub(super) fn reader(&self) -> impl FnOnce() -> Self + Send + use<> {
        let Self { look, echoes, .. } = *self;
        move || Self::new(Box::new(io::stdin().lock()), Box::new(platform::stdout()), look, echoes)
    }

    /// Ends the line of a prompt that has not been answered.
    pub(super) fn interrupt_prompt(&mut self) -> io::Result<()> {
        if self.echoes { self.say("") } else { Ok(()) }
    }

    pub fn say(&mut self, text: impl Display) -> io::Result<()> {
        self.write(&format!("{text}\n"))
    }

    /// A listener knows the cells of Ultimate by their places, and a tip gives only a name.
    pub(super) fn locate(&mut self, cell: Cell, variant: Variant) -> io::Result<()> {
        if self.look.describes && variant.is_ultimate() {
            let name = cell.to_string();
            self.say(say!("said-name-means", name, cell = sentences::whereabouts(cell, variant)))?;
        }
        Ok(())
    }

    /// The one line of a game that holds its result.
    pub fn announce(&mut self, outcome: Outcome, remark: &str) -> io::Result<()> {
        let first = match outcome {
            Outcome::Win(mark) => say!("wins", mark),
            Outcome::Draw => say!("draw"),
        };
        write!(self.output, "{}", self.look.spell(&say!("and-then", first, second = "")))?;
        self.say(remark)
    }

    /// Prompts, and reads a line that isn't blank.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Input> {
        self.write(&format!("{prompt}{}", if self.echoes { ' ' } else { '\n' }))?;
        if !self.has_read {
            self.input = decoded(mem::replace(&mut self.input, Box::new(io::empty())))?;
            self.has_read = true;
        }
        loop {
            let input = read_line(&mut self.input, LINE_LIMIT)?;
            match &input {
                Input::Text(text) if text.trim().is_empty() => {
                    if self.echoes {
                        self.write(&format!("{prompt} "))?;
                    }
                    continue;
                }
                Input::TooLong { ended: false } => _ = self.input.skip_until(b'\n')?,
                Input::End if self.echoes => self.say("")?,
                _ => {}
            }
            return Ok(input);
        }
    }

    /// Scripts look for a result's words, so a name or a bot's output is never let spell them.
    fn write(&mut self, text: &str) -> io::Result<()> {
        let text = self.look.spell(text);
        let text = text.replace("X wins", "X-wins").replace("O wins", "O-wins");
        self.output.write_all(text.replace("Draw!", "Draw.").as_bytes())?;
        self.output.flush()
    }
}
