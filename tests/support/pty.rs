use std::io::{Read, Write};
use std::os::fd::RawFd;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use filedescriptor::{POLLIN, pollfd};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};
use rustix::process::{Pid, Signal, kill_process};

/// Long enough for a loaded machine. Only a failing test waits for it.
const PATIENCE: Duration = Duration::from_secs(30);

struct Master {
    pty: Box<dyn MasterPty + Send>,
    reader: Box<dyn Read + Send>,
    writer: Box<dyn Write + Send>,
    fd: RawFd,
}

/// A program in an emulated 80×24 terminal.
pub struct Terminal {
    master: Option<Master>,
    child: Box<dyn Child + Send + Sync>,
    parser: vt100::Parser,
    modes_at_start: String,
    pub output: Vec<u8>,
}

impl Terminal {
    pub fn open(command: &Command) -> Self {
        let mut builder = CommandBuilder::new(command.get_program());
        builder.args(command.get_args());
        builder.cwd(command.get_current_dir().unwrap());
        builder.env_clear();
        command.get_envs().for_each(|(name, value)| builder.env(name, value.unwrap_or_default()));

        let pair = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_at_start = format!("{:?}", pair.master.get_termios());
        let master = Master {
            reader: pair.master.try_clone_reader().unwrap(),
            writer: pair.master.take_writer().unwrap(),
            fd: pair.master.as_raw_fd().unwrap(),
            pty: pair.master,
        };
        let child = pair.slave.spawn_command(builder).unwrap();
        let parser = vt100::Parser::new(24, 80, 0);
        Self { master: Some(master), child, parser, modes_at_start, output: Vec::new() }
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.master.as_mut().unwrap().writer.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.pid() as i32).unwrap(), signal).unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows, cols);
        self.master
            .as_ref()
            .unwrap()
            .pty
            .resize(PtySize { rows, cols, ..PtySize::default() })
            .unwrap();
        self
    }

    /// Closes the terminal's window.
    pub fn close(&mut self) -> &mut Self {
        self.master = None;
        self
    }

    /// Takes in one burst of output, and gives its length: 0 if none came in time.
    pub fn read(&mut self, timeout: Duration) -> usize {
        let Some(master) = &mut self.master else { return 0 };
        let mut waiting = [pollfd { fd: master.fd, events: POLLIN, revents: 0 }];
        if filedescriptor::poll(&mut waiting, Some(timeout)).unwrap_or(0) == 0 {
            return 0;
        }
        let mut bytes = [0; 1 << 16];
        let length = master.reader.read(&mut bytes).unwrap_or(0);
        self.parser.process(&bytes[..length]);
        self.output.extend(&bytes[..length]);
        length
    }

    /// Reads until the program has been quiet for this long, and counts the bytes.
    pub fn drain(&mut self, quiet: Duration) -> usize {
        std::iter::repeat_with(|| self.read(quiet)).take_while(|&length| length > 0).sum()
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, done: impl Fn(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !done(self) {
            assert!(
                start.elapsed() < PATIENCE,
                "never saw {what} in\n{}",
                self.screen().contents()
            );
            if self.read(Duration::from_millis(10)) == 0 {
                thread::sleep(Duration::from_millis(1));
            }
        }
        self
    }

    #[track_caller]
    pub fn shows(&mut self, words: &str) -> &mut Self {
        self.until(words, |terminal| terminal.screen().contents().contains(words))
    }

    #[track_caller]
    pub fn exit_status(&mut self) -> u32 {
        self.until("the end", |terminal| terminal.child.try_wait().unwrap().is_some());
        self.drain(Duration::ZERO);
        self.child.wait().unwrap().exit_code()
    }

    #[track_caller]
    pub fn assert_given_back(&self) {
        let screen = self.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        let modes = format!("{:?}", self.master.as_ref().unwrap().pty.get_termios());
        assert_eq!(modes, self.modes_at_start);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.signal(Signal::KILL).child.wait().unwrap();
        }
    }
}
