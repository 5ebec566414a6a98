//! Taking the terminal over, and giving it back as it was found.

use std::io::{self, BufWriter, IsTerminal, Stdout};
use std::mem::ManuallyDrop;
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use crate::host::platform::{self, Exit};

/// In application mode the keypad sends codes that crossterm drops.
const NUMERIC_KEYPAD: &str = "\x1b>";

static TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal in full-screen mode, until this is dropped or any thread panics.
pub struct Terminal {
    /// Its own `drop` would panic if the terminal has hung up, and `give_back` does that work.
    screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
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
        let screen = ratatui::Terminal::new(CrosstermBackend::new(whole_frame))?;
        let mut terminal = Self { screen: ManuallyDrop::new(screen), mouse };
        terminal.take()?;
        Ok(terminal)
    }

    /// Gives the window's size.
    pub fn draw(&mut self, view: impl FnOnce(&mut Buffer)) -> io::Result<Size> {
        Ok(self.screen.draw(|frame| view(frame.buffer_mut()))?.area.as_size())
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
        let output = self.screen.backend_mut();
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
        self.screen.backend_mut().flush()
    }

    /// Takes the window's size afresh, and makes the next draw paint everything.
    pub fn clear(&mut self) -> io::Result<()> {
        // ratatui's `clear` asks where the cursor is, and the input thread would take the answer.
        let window = self.screen.size()?;
        self.screen.resize(window.into())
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

/// xterm has them, though its `TERM` doesn't say so.
pub fn has_256_colours() -> bool {
    crossterm::style::available_color_count() >= 256 || std::env::var_os("XTERM_VERSION").is_some()
}
