//! Lines in and lines out.

use std::fmt::Display;
use std::io::{self, BufRead, Write};

use crate::words::{self, Input, Look};

pub struct Console<R, W> {
    input: R,
    output: W,
    pub look: Look,
    /// Whether a terminal shows what is typed, and so ends the prompt's line.
    echoes: bool,
}

impl<R: BufRead, W: Write> Console<R, W> {
    pub fn new(input: R, output: W, look: Look, echoes: bool) -> Self {
        Self { input, output, look, echoes }
    }

    pub fn say(&mut self, text: impl Display) -> io::Result<()> {
        self.write(&format!("{text}\n"))
    }

    /// Prompts, and reads a line that isn't blank.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Input> {
        self.write(&format!("{prompt}{}", if self.echoes { ' ' } else { '\n' }))?;
        loop {
            let line = words::read_line(&mut self.input, words::LINE_LIMIT)?;
            match &line {
                Input::Text(text) if text.trim().is_empty() && self.echoes => {
                    self.write(&format!("{prompt} "))?;
                    continue;
                }
                Input::Text(text) if text.trim().is_empty() => continue,
                Input::TooLong { ended: false } => _ = self.input.skip_until(b'\n')?,
                Input::End if self.echoes => self.say("")?,
                _ => {}
            }
            return Ok(line);
        }
    }

    fn write(&mut self, text: &str) -> io::Result<()> {
        self.output.write_all(self.look.spell(text).as_bytes())?;
        self.output.flush()
    }
}
