//! Taking the terminal over, and giving it back as it was found.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::mem::ManuallyDrop;
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};
use ratatui::Frame;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Size;

use crate::platform::{self, Exit};

/// In application mode the keypad sends codes that crossterm drops.
const NUMERIC_KEYPAD: &str = "\x1b>";

static TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal in full-screen mode, until this is dropped or any thread panics.
pub struct Terminal {
    /// Its own drop prints to stderr on failure, which aborts once the terminal has closed.
    terminal: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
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
        let terminal =
            ManuallyDrop::new(ratatui::Terminal::new(CrosstermBackend::new(whole_frame))?);
        let mut screen = Self { terminal, mouse };
        screen.take()?;
        Ok(screen)
    }

    pub fn draw(&mut self, view: impl FnOnce(&mut Frame)) -> io::Result<Size> {
        Ok(self.terminal.draw(view)?.area.as_size())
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
        let output = self.terminal.backend_mut();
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
        // `Terminal::clear` would wait for the terminal to say where its cursor is.
        let area = self.terminal.size()?.into();
        self.terminal.resize(area)?;
        self.terminal.backend_mut().flush()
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
