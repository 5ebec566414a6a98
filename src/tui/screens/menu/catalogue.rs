//! What the menu offers, in plain words.

use crate::coach;
use crate::engine::Level;
use crate::game::{Rules, Variant};
use crate::learn::LearnerKind;
use crate::players::Player;
use crate::words::Theme;

/// Those that are listed at first, and those under "More".
pub struct Offer<T> {
    pub usual: Vec<T>,
    pub rare: Vec<T>,
}

pub fn opponents() -> Offer<Player> {
    let [random, easy, medium, hard, best] = Level::ALL.map(Player::Level);
    let [menace, prover] = LearnerKind::ALL.map(Player::learner);
    Offer {
        usual: vec![Player::default(), easy, medium, hard, best, menace],
        rare: vec![prover, random],
    }
}

pub fn games() -> Offer<Variant> {
    let variants = |names: &[&str]| names.iter().flat_map(|name| name.parse()).collect();
    Offer {
        usual: variants(&["classic", "ultimate", "gomoku", "7x6k4", "misere"]),
        rare: variants(&["4x4", "5x5k4", "4x4-misere", "ultimate-majority"]),
    }
}

pub fn opponent_name(player: &Player) -> String {
    match player {
        Player::Human(_) => "Someone here".into(),
        Player::Level(_) => format!("Computer: {player}"),
        Player::Learner(memory) => match &memory.file {
            None => format!("{}, who learns", memory.kind.name()),
            Some(file) => format!(
                "{}: {}",
                memory.kind.name(),
                file.file_name().unwrap_or_default().display()
            ),
        },
        Player::Program(_) => player.name().unwrap_or_default(),
    }
}

pub fn about_opponent(player: &Player, variant: Variant) -> &'static str {
    let blocking_matters = variant.rules() == Rules::Lines;
    match player {
        Player::Human(_) => "Two people take turns on this computer.",
        Player::Level(Level::Random) => "It picks any cell, without thinking.",
        Player::Level(Level::Easy) if blocking_matters => {
            "It often forgets to block. A good one to begin with."
        }
        Player::Level(Level::Easy) => "It plays like a beginner. A good one to begin with.",
        Player::Level(Level::Medium) if blocking_matters => {
            "It always blocks, but it doesn't see traps coming."
        }
        Player::Level(Level::Medium) => "It is careful, but it doesn't look far ahead.",
        Player::Level(Level::Hard) => "It sets traps, and only now and then falls for one.",
        Player::Level(Level::Best(_)) => "It tries its hardest. At three in a row it never loses.",
        Player::Learner(memory) => match memory.kind {
            LearnerKind::Menace => {
                "It starts out knowing nothing, and learns from every game with you. It learns fastest when it goes first."
            }
            LearnerKind::Prover => {
                "It learns from every game, until it has proved that it can't lose."
            }
        },
        Player::Program(_) => "The program that you named at the start.",
    }
}

pub fn about_stars(opponent: &Player, variant: Variant) -> &'static str {
    if matches!(opponent, Player::Level(Level::Best(_))) && variant.is_three_by_three() {
        "A draw on your own earns a star."
    } else {
        "A win on your own earns a star."
    }
}

pub fn about_game(variant: Variant) -> String {
    let ultimate = "Nine small boards. Where you play sends the other player to that board.";
    match variant.rules() {
        Rules::Ultimate => format!("{ultimate} Win three boards in a row."),
        Rules::UltimateMajority => format!("{ultimate} Win three in a row, or else the most."),
        Rules::Lines if variant == Variant::GOMOKU => {
            "Gomoku, on a big board. The first to get five in a row wins.".into()
        }
        Rules::Lines | Rules::Misere => coach::rules(variant),
    }
}

pub fn about_theme(theme: Theme) -> &'static str {
    match theme {
        Theme::Terminal => "Your terminal's own colours.",
        Theme::Dark => "Bright marks on a dark screen.",
        Theme::Light => "Strong marks on a white screen. It suits a projector.",
    }
}
