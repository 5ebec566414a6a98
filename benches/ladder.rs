//! How each level does on 3×3, as O, against `best` and against a player who only wins and blocks.

use tictactoe::game::{Game, Mark, Outcome, Position};
use tictactoe::internals::player;

const GAMES: u64 = 20_000;

fn percent_lost(level: &str, opponent: &str) -> f64 {
    let players = [opponent, level].map(player);
    let lost = (0..GAMES).filter(|&number| {
        let mut game = Game::default();
        for choose in players.iter().cycle() {
            let Some(cell) = choose(&game, number) else {
                break;
            };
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
}
