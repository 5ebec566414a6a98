//! What the menu offers, in plain words.

use crate::coach;
use crate::engine::Level;
use crate::game::{Rules, Variant};
use crate::learn::LearnerKind;
use crate::players::Player;
use crate::words::Theme;

/// Those that are listed at first, and those under "More".
pub struct Catalogue<T> {
    pub usual: Vec<T>,
    pub rare: Vec<T>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opponent {
    Here(Player),
    /// A friend on another computer, who is to be invited.
    Guest,
    /// A friend on another computer, who has invited.
    Host,
}

impl Opponent {
    pub fn player(&self) -> Option<&Player> {
        match self {
            Self::Here(player) => Some(player),
            Self::Guest | Self::Host => None,
        }
    }

    pub fn name(&self) -> String {
        match self {
            Self::Here(player) => opponent_name(player),
            Self::Guest => "Invite a friend".into(),
            Self::Host => "Join a friend".into(),
        }
    }

    pub fn about(&self, variant: Variant) -> &'static str {
        match self {
            Self::Here(player) => about_player(player, variant),
            Self::Guest => "Play someone on another computer. You get a code for them to type.",
            Self::Host => "Type the code from your friend's computer. They choose the game.",
        }
    }
}

pub fn opponents() -> Catalogue<Opponent> {
    let [random, easy, medium, hard, best] = Level::ALL.map(Player::Level).map(Opponent::Here);
    let [menace, prover] = LearnerKind::ALL.map(Player::learner).map(Opponent::Here);
    let person = Opponent::Here(Player::default());
    Catalogue {
        usual: vec![person, easy, medium, hard, best, menace, Opponent::Guest, Opponent::Host],
        rare: vec![prover, random],
    }
}

pub fn games() -> Catalogue<Variant> {
    let variants = |names: &[&str]| names.iter().flat_map(|name| name.parse()).collect();
    Catalogue {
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

fn about_player(player: &Player, variant: Variant) -> &'static str {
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
                "It starts out knowing nothing, and learns from every game with you. \
                 It learns fastest when it goes first."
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
