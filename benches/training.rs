//! How fast the learners train against `random`, and in how much memory. Linux only.

#[cfg(target_os = "linux")]
#[path = "../tests/support/mod.rs"]
mod support;

fn main() {
    #[cfg(target_os = "linux")]
    linux::run();
    #[cfg(not(target_os = "linux"))]
    eprintln!("The training benchmark reads /proc, so it runs only on Linux.");
}

#[cfg(target_os = "linux")]
mod linux {
    use crate::support::{Home, measure};

    pub fn run() {
        for learner in ["menace", "prover"] {
            for games in [200_000, 2_000_000] {
                let home = Home::new();
                let (seconds, megabytes) = measure(
                    home.game(&format!("train {learner} --against random --games {games}")),
                );
                println!(
                    "{learner}, {games:7} games: {:.0} a second, in {megabytes:.1} MB",
                    f64::from(games) / seconds
                );
            }
        }
    }
}
