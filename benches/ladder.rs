//! How each level does: on 3×3 against `best` and `medium`, and on each variant against the level below.

#[path = "../tests/support/mod.rs"]
mod support;

use support::Home;
use tictactoe::game::{Game, Mark, Outcome, Position};
use tictactoe::internals::player;

const GAMES: u64 = 20_000;
const RUNGS: [Rung; 4] = [
    Rung { level: "easy", below: "random", games: 200 },
    Rung { level: "medium", below: "easy", games: 200 },
    Rung { level: "hard", below: "medium", games: 100 },
    Rung { level: "best:50ms", below: "hard", games: 30 },
];

/// A level, and how many games it plays against the one below.
struct Rung {
    level: &'static str,
    below: &'static str,
    games: u32,
}

/// The level is O.
fn percent_lost(level: &str, opponent: &str) -> f64 {
    let players = [opponent, level].map(player);
    let lost = (0..GAMES).filter(|&number| {
        let mut game = Game::default();
        for choose in players.iter().cycle() {
            let Some(cell) = choose(&game, number) else { break };
            game.play(cell).unwrap();
        }
        game.position().outcome() == Some(Outcome::Win(Mark::X))
    });
    100.0 * lost.count() as f64 / GAMES as f64
}

fn main() {
    for level in ["random", "easy", "medium", "hard", "best"] {
        let [best, medium] = ["best", "medium"].map(|opponent| percent_lost(level, opponent));
        println!("{level:6} loses {best:3.0}% to best and {medium:3.0}% to medium");
    }
    let home = Home::new();
    for variant in [
        "misere",
        "4x4",
        "5x5k4",
        "7x6k4",
        "4x4-misere",
        "7x7k4-misere",
        "gomoku",
        "ultimate",
        "ultimate-majority",
    ] {
        print!("{variant:17}");
        for Rung { level, below, games } in RUNGS {
            let result = home.json(&format!(
                "tournament {level} {below} --variant {variant} --games {games} --seed 1"
            ));
            let own = result["standings"]
                .as_array()
                .unwrap()
                .iter()
                .find(|row| row["name"] == level)
                .unwrap();
            print!("  {level} {:3.0}%", 100.0 * own["points"].as_f64().unwrap() / f64::from(games));
        }
        println!();
    }
}
