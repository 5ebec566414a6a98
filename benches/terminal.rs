//! What the full-screen game costs, and how quick it is beside tictactoe-tui if that is on `PATH`.
//! Linux only.

#[cfg(target_os = "linux")]
#[path = "../tests/support/mod.rs"]
mod support;

fn main() {
    #[cfg(target_os = "linux")]
    linux::run();
    #[cfg(not(target_os = "linux"))]
    eprintln!("The terminal benchmark reads /proc, so it runs only on Linux.");
}

#[cfg(target_os = "linux")]
mod linux {
    use std::process::Command;
    use std::time::{Duration, Instant};
    use std::{env, fs};

    use crate::support::pty::Terminal;
    use crate::support::{BINARY, Home, median, status_field};

    const RIVAL: &str = "tictactoe-tui";
    const ROUNDS: usize = 150;
    /// ratatui ends each frame by hiding the cursor.
    const END_OF_FRAME: &[u8] = b"\x1b[?25l";
    const PAUSE: Duration = Duration::from_millis(5);
    const SETTLE: Duration = Duration::from_millis(400);

    pub fn run() {
        let home = Home::new();
        let mut terminal = Terminal::open(&home.game(""));
        terminal.shows("X to move");
        idle(&mut terminal, "at the start");

        for theme in ["dark", "light"] {
            cursor_moves(
                Terminal::open(&home.game(&format!("--no-save --theme {theme}")))
                    .shows("X to move"),
                theme,
            );
        }
        cursor_moves(&mut terminal, "terminal");

        terminal.send("r14253").shows("X wins");
        idle(&mut terminal, "after a win");

        let [resident, own] = ["VmHWM", "RssAnon"].map(|field| {
            status_field(format!("/proc/{}", terminal.pid()), field).unwrap() as f64 * 1024.0
        });
        println!(
            "at most {:.1} MB resident, of which {:.1} MB is not shared code; the binary is {:.2} MB",
            resident / 1e6,
            own / 1e6,
            fs::metadata(BINARY).unwrap().len() as f64 / 1e6
        );
        beside_rival();
    }

    /// Every step between neighbours, wrapping included: on an empty board, among marks, and after a refusal.
    fn cursor_moves(terminal: &mut Terminal, theme: &str) {
        let tour = ["lllj", "hhhk", "jjjl", "kkkh"].map(|steps| steps.repeat(3)).concat();
        let mut most = 0;
        for moves in ["", "519", "5", "37"] {
            terminal.send(moves).drain(SETTLE);
            for key in tour.chars() {
                most = most.max(terminal.send(&key.to_string()).drain(Duration::from_millis(20)));
            }
        }
        println!("cursor move at 80x24, {theme} theme: at most {most} bytes");
    }

    fn beside_rival() {
        if !env::split_paths(&env::var_os("PATH").unwrap())
            .any(|folder| folder.join(RIVAL).exists())
        {
            return println!("{RIVAL} is not on PATH, so there is no comparison");
        }
        let home = Home::new();
        // The rival opens on a menu, which Enter leaves for its board.
        let games = [(home.game(""), ""), (home.program(RIVAL), "\r")];
        let mut times = [(); 2].map(|()| [Vec::new(), Vec::new()]);
        for _ in 0..ROUNDS {
            for ((command, to_board), [starts, keys]) in games.iter().zip(&mut times) {
                let (start, mut terminal) = time_to_first_frame(command);
                starts.push(start);
                terminal.send(to_board).drain(PAUSE);
                keys.extend(
                    ["\x1b[C", "\x1b[D"]
                        .repeat(3)
                        .iter()
                        .map(|key| time_to_redraw(&mut terminal, key)),
                );
            }
        }
        let [ours, theirs] = times.map(|times| times.map(median));
        for ((what, ours), theirs) in ["first frame", "key to redraw"].iter().zip(ours).zip(theirs)
        {
            println!(
                "{what}: {ours:.3} ms against {theirs:.3} ms for {RIVAL}, {:.2} times",
                ours / theirs
            );
        }
    }

    fn time_to_first_frame(command: &Command) -> (f64, Terminal) {
        let start = Instant::now();
        let mut terminal = Terminal::open(command);
        // The last word of both footers, but for its capital.
        while !terminal.output.windows(3).any(|bytes| bytes == b"uit") {
            terminal.read(SETTLE);
        }
        (start.elapsed().as_secs_f64() * 1e3, terminal)
    }

    fn time_to_redraw(terminal: &mut Terminal, key: &str) -> f64 {
        terminal.drain(PAUSE);
        terminal.output.clear();
        let start = Instant::now();
        terminal.send(key);
        while !terminal.output.ends_with(END_OF_FRAME) {
            terminal.read(SETTLE);
        }
        start.elapsed().as_secs_f64() * 1e3
    }

    fn idle(terminal: &mut Terminal, when: &str) {
        terminal.drain(SETTLE);
        let before = wake_ups(terminal.pid());
        let bytes = terminal.drain(Duration::from_secs(3));
        println!(
            "idle for 3 s {when}: {} wake-ups, {bytes} bytes",
            wake_ups(terminal.pid()) - before
        );
    }

    fn wake_ups(pid: u32) -> u64 {
        let threads = fs::read_dir(format!("/proc/{pid}/task")).unwrap().flatten();
        let switches = ["voluntary_ctxt_switches", "nonvoluntary_ctxt_switches"];
        threads
            .flat_map(|thread| switches.map(|kind| status_field(thread.path(), kind)))
            .flatten()
            .sum()
    }
}
