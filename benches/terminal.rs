//! What the full-screen game costs while it is idle, and for a move of the cursor. Linux only.

#[path = "../tests/support/mod.rs"]
mod support;

use std::fs;
use std::time::Duration;

use support::pty::Terminal;
use support::{Home, status_field};

const SETTLE: Duration = Duration::from_millis(400);

fn main() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home.game(""));
    terminal.shows("X to move");
    idle(&mut terminal, "at the start");

    // Every step between neighbours, wrapping included, on an empty board among marks, and after a refusal.
    let tour = ["lllj", "hhhk", "jjjl", "kkkh"].map(|steps| steps.repeat(3)).concat();
    let mut most = 0;
    for moves in ["", "519", "5", "37"] {
        terminal.send(moves).drain(SETTLE);
        for key in tour.chars() {
            most = most.max(terminal.send(&key.to_string()).drain(Duration::from_millis(20)));
        }
    }
    println!("cursor move at 80x24: at most {most} bytes");

    terminal.send("r14253").shows("X wins");
    idle(&mut terminal, "after a win");
}

fn idle(terminal: &mut Terminal, when: &str) {
    terminal.drain(SETTLE);
    let before = wake_ups(terminal.pid());
    let bytes = terminal.drain(Duration::from_secs(3));
    println!("idle for 3 s {when}: {} wake-ups, {bytes} bytes", wake_ups(terminal.pid()) - before);
}

fn wake_ups(pid: u32) -> u64 {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).unwrap().flatten();
    let switches = ["voluntary_ctxt_switches", "nonvoluntary_ctxt_switches"];
    threads
        .flat_map(|thread| switches.map(|kind| status_field(thread.path(), kind)))
        .flatten()
        .sum()
}
