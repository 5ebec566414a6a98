//! Taking the terminal over, and giving it back as it was found.

use std::io::{self, BufWriter, IsTerminal, Stdout};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{mem, panic};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Size;

use super::changes::changes;
use crate::platform::{self, Exit};

/// In application mode the keypad sends codes that crossterm drops.
const NUMERIC_KEYPAD: &str = "\x1b>";

static TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal in full-screen mode, until this is dropped or any thread panics.
pub struct Terminal {
    backend: CrosstermBackend<BufWriter<Stdout>>,
    /// Blank, and of the window's size.
    frame: Buffer,
    /// The cells of the last frame. There are none when the screen has been cleared.
    shown: Vec<Cell>,
    mouse: bool,
}

impl Terminal {
    /// Install the hook that reports panics first: this one wraps it.
    pub fn open(mouse: bool) -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        // The theme decides on colour. Under NO_COLOR, crossterm would erase bold along with it.
        crossterm::style::force_color_output(true);

        let whole_frame = BufWriter::with_capacity(1 << 16, io::stdout());
        let backend = CrosstermBackend::new(whole_frame);
        let mut screen = Self { backend, frame: Buffer::default(), shown: Vec::new(), mouse };
        screen.take()?;
        Ok(screen)
    }

    /// Whatever can wait comes after the frame, such as asking for the window's size. If that has
    /// changed, the frame is drawn again.
    pub fn draw(&mut self, view: impl Fn(&mut Buffer)) -> io::Result<Size> {
        loop {
            view(&mut self.frame);
            self.backend.draw(changes(&self.shown, &self.frame).into_iter())?;
            execute!(self.backend, cursor::Hide)?;
            mem::swap(&mut self.shown, &mut self.frame.content);
            self.frame.content.clear();
            self.frame.resize(self.frame.area);
            let size = self.backend.size()?;
            if size == self.frame.area.as_size() {
                return Ok(size);
            }
            self.clear()?;
        }
    }

    /// Takes the terminal afresh, and makes the next draw paint everything.
    pub fn retake(&mut self) -> io::Result<()> {
        // crossterm would skip a mode that it believes is set.
        terminal::disable_raw_mode()?;
        self.take()
    }

    /// Goes back to the shell for a while, and says whether the program must then end.
    pub fn suspend(&mut self) -> io::Result<Option<Exit>> {
        give_back();
        let exit = platform::suspend();
        if exit.is_none() {
            self.take()?;
        }
        Ok(exit)
    }

    fn take(&mut self) -> io::Result<()> {
        let output = &mut self.backend;
        if !TAKEN.swap(true, Ordering::SeqCst) {
            queue!(output, EnterAlternateScreen)?;
        }
        terminal::enable_raw_mode()?;
        queue!(output, cursor::Hide, Print(NUMERIC_KEYPAD))?;
        // Old Windows consoles lack it, which is no error.
        let _ = queue!(output, EnableBracketedPaste);
        if self.mouse {
            queue!(output, EnableMouseCapture)?;
        }
        self.clear()?;
        // Now, or a panic before the first frame would leave the screen before it is entered.
        self.backend.flush()
    }

    /// Takes the window's size afresh, and makes the next draw paint everything.
    pub fn clear(&mut self) -> io::Result<()> {
        self.frame = Buffer::empty(self.backend.size()?.into());
        self.shown.clear();
        queue!(self.backend, Clear(ClearType::All))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

/// Errors are ignored: the terminal may be gone, and each step should still be tried.
fn give_back() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let mut output = io::stdout();
        let _ = queue!(output, DisableMouseCapture);
        let _ = queue!(output, DisableBracketedPaste);
        let _ = execute!(output, ResetColor, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

/// The width of the terminal that stdout goes to, if it does.
pub fn terminal_width() -> Option<usize> {
    if !io::stdout().is_terminal() {
        return None;
    }
    terminal::size().ok().map(|(columns, _)| columns.into())
}
