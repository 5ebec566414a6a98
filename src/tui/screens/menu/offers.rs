//! What the menu offers, in plain words.

use crate::engine::Level;
use crate::game::{Rules, Variant};
use crate::learn::LearnerKind;
use crate::players::Player;
use crate::record::Title;
use crate::sentences::{self, say};
use crate::words::{IS_A_PAGE, Theme};

/// Those that are listed at first, and those under "More".
pub struct Offers<T> {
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
    /// The friend who is being played now.
    Friend(Title),
}

impl Opponent {
    pub fn player(&self) -> Option<&Player> {
        match self {
            Self::Here(player) => Some(player),
            Self::Guest | Self::Host | Self::Friend(_) => None,
        }
    }

    pub fn name(&self) -> String {
        match self {
            Self::Here(player) => opponent_name(player),
            Self::Friend(name) => sentences::name(name),
            Self::Guest => say!("menu-invite-a-friend"),
            Self::Host => say!("menu-join-a-friend"),
        }
    }

    pub fn about(&self, variant: Variant) -> String {
        match self {
            Self::Here(player) => about_player(player, variant),
            Self::Friend(name) => say!("menu-about-the-friend", name),
            Self::Guest => say!("menu-about-inviting"),
            Self::Host => say!("menu-about-joining"),
        }
    }
}

pub fn opponents() -> Offers<Opponent> {
    let [random, easy, medium, hard, best] = Level::ALL.map(Player::Level).map(Opponent::Here);
    let [menace, prover] = LearnerKind::ALL.map(Player::learner).map(Opponent::Here);
    let person = Opponent::Here(Player::default());
    let mut usual = vec![person, easy, medium, hard, best, menace];
    if !IS_A_PAGE {
        usual.extend([Opponent::Guest, Opponent::Host]);
    }
    Offers { usual, rare: vec![prover, random] }
}

pub fn games() -> Offers<Variant> {
    let variants = |names: &[&str]| names.iter().flat_map(|name| name.parse()).collect();
    Offers {
        usual: variants(&["classic", "ultimate", "gomoku", "7x6k4", "misere"]),
        rare: variants(&["4x4", "5x5k4", "4x4-misere", "ultimate-majority"]),
    }
}

pub fn opponent_name(player: &Player) -> String {
    match player {
        Player::Human(_) => say!("menu-someone-here"),
        Player::Level(level) => {
            say!("menu-computer-level", level = sentences::level_with_time(*level))
        }
        Player::Learner(memory) => match &memory.file {
            None => say!("menu-learner", name = sentences::learner(memory.kind)),
            Some(file) => say!(
                "menu-learner-in-a-file",
                name = sentences::learner(memory.kind),
                file = file.file_name().unwrap_or_default().display().to_string()
            ),
        },
        Player::Program(_) => sentences::name(&player.title().unwrap_or_default()),
    }
}

fn about_player(player: &Player, variant: Variant) -> String {
    let blocking_matters = variant.rules() == Rules::Lines;
    match player {
        Player::Human(_) => say!("menu-about-a-person"),
        Player::Level(Level::Random) => say!("menu-about-random"),
        Player::Level(Level::Easy) if blocking_matters => {
            say!("menu-about-easy-lines")
        }
        Player::Level(Level::Easy) => say!("menu-about-easy"),
        Player::Level(Level::Medium) if blocking_matters => {
            say!("menu-about-medium-lines")
        }
        Player::Level(Level::Medium) => say!("menu-about-medium"),
        Player::Level(Level::Hard) => say!("menu-about-hard"),
        Player::Level(Level::Best(_)) => say!("menu-about-best"),
        Player::Learner(memory) => match memory.kind {
            LearnerKind::Menace => {
                say!("menu-about-menace")
            }
            LearnerKind::Prover => {
                say!("menu-about-prover")
            }
        },
        Player::Program(_) => say!("menu-about-a-program"),
    }
}

pub fn about_stars(opponent: &Player, variant: Variant) -> String {
    if matches!(opponent, Player::Level(Level::Best(_))) && variant.is_three_by_three() {
        say!("menu-star-for-a-draw")
    } else {
        say!("menu-star-for-a-win")
    }
}

pub fn about_game(variant: Variant) -> String {
    let ultimate = say!("menu-about-ultimate");
    match variant.rules() {
        Rules::Ultimate => sentences::paragraph([ultimate, say!("menu-aim-of-ultimate")]),
        Rules::UltimateMajority => sentences::paragraph([ultimate, say!("menu-aim-of-majority")]),
        Rules::Lines if variant == Variant::GOMOKU => {
            say!("menu-about-gomoku")
        }
        Rules::Lines | Rules::Misere => sentences::rules(variant),
    }
}

pub fn about_theme(theme: Theme) -> String {
    match theme {
        Theme::Terminal if IS_A_PAGE => say!("menu-about-system"),
        Theme::Terminal => say!("menu-about-terminal"),
        Theme::Dark => say!("menu-about-dark"),
        Theme::Light => say!("menu-about-light"),
    }
}
