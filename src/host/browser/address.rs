//! What the end of the page's address asks for, as in `#variant=ultimate&o=medium`.

use crate::coach::tree::small_position;
use crate::game::{ByMark, Game, Mark, Position, Seed, Variant};
use crate::learn::BeadSettings;
use crate::learn::kit::Kit;
use crate::players::{Memory, Player};
use crate::sentences::{self, say};
use crate::sitting::{PuzzleWish, Setup};
use crate::tui::{Games, Lab, Layer, Puzzles, Tree};
use crate::words::{Language, Look, Theme, fit, parse_moves, printable};

/// The moves that the lesson's kit starts from.
const KIT_OPENING: &str = "a1 b1 a2 a3";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Play,
    Puzzles,
    Games,
    Lab,
    Tree,
}

#[derive(Clone, Debug)]
pub struct Address {
    pub place: Place,
    /// If any part of one is given.
    pub setup: Option<Setup>,
    variant: Option<Variant>,
    pub seed: Seed,
    pub theme: Option<Theme>,
    kit_opening: Game,
    /// A sentence for each part that is left out.
    pub mistakes: Vec<String>,
}

impl Address {
    /// It is wanted before the rest is read, since any mistake is told in it.
    pub fn language(parts: &[(String, String)], query: &[(String, String)]) -> Option<Language> {
        let given = query.iter().chain(parts).filter(|it| it.0.trim().eq_ignore_ascii_case("lang"));
        given.rev().find_map(|(_, value)| value.parse().ok())
    }

    /// From the names and values after `#`, and those after `?`, to which sites add their own.
    /// The seed holds unless they give one.
    pub fn read(parts: &[(String, String)], query: &[(String, String)], seed: Seed) -> Self {
        let mut address = Self {
            place: Place::Play,
            setup: None,
            variant: None,
            seed,
            theme: None,
            kit_opening: opening(KIT_OPENING).unwrap_or_default(),
            mistakes: Vec::new(),
        };
        for (place, (name, value)) in query.iter().chain(parts).enumerate() {
            let part = if value.is_empty() { name.clone() } else { format!("{name}={value}") };
            let part = fit(&printable(&part), 40);
            match address.take(&name.trim().to_lowercase(), value.trim()) {
                Ok(()) => {}
                Err(BadPart::Unknown) if place < query.len() => {}
                Err(BadPart::Unknown) => address.mistakes.push(say!("page-address-unknown", part)),
                Err(BadPart::Wrong(why)) => {
                    address.mistakes.push(say!("page-address-wrong", part, why));
                }
            }
        }
        if let Some(setup) = &mut address.setup
            && let Err(mismatch) = setup.check()
        {
            address.mistakes.push(sentences::mismatch(&mismatch));
            setup.players = ByMark::default();
        }
        address
    }

    fn take(&mut self, name: &str, value: &str) -> Result<(), BadPart> {
        match name {
            "play" => self.place = Place::Play,
            "puzzles" => self.place = Place::Puzzles,
            "games" => self.place = Place::Games,
            "lab" => self.place = Place::Lab,
            "tree" => self.place = Place::Tree,
            "variant" => {
                let variant = value.parse().map_err(wrong)?;
                self.variant = Some(variant);
                self.setup().variant = variant;
            }
            "x" => self.setup().players[Mark::X] = player(value)?,
            "o" => self.setup().players[Mark::O] = player(value)?,
            "best-of" => {
                let games = value.parse().or(Err(wrong(say!("page-address-games"))))?;
                self.setup().best_of = Some(games);
            }
            "seed" => self.seed = Seed(value.parse().or(Err(wrong(say!("page-address-number"))))?),
            "theme" if value.eq_ignore_ascii_case("system") => self.theme = Some(Theme::Terminal),
            "theme" => {
                let theme = serde_plain::from_str(&value.to_lowercase());
                self.theme = Some(theme.or(Err(wrong(say!("page-address-theme"))))?);
            }
            "lang" => {
                _ = value.parse::<Language>().or(Err(wrong(say!("page-address-language"))))?
            }
            "kit" => self.kit_opening = opening(value)?,
            _ => return Err(BadPart::Unknown),
        }
        Ok(())
    }

    fn setup(&mut self) -> &mut Setup {
        self.setup.get_or_insert_default()
    }

    /// The screens that cover the game. The last is on top.
    pub fn layers(&self, look: Look) -> Vec<Layer> {
        let lab = || Layer::Lab(Box::new(Lab::fresh(self.seed, look.numbering)));
        match self.place {
            Place::Play => Vec::new(),
            Place::Puzzles => {
                let wish = PuzzleWish { variant: self.variant, ..PuzzleWish::anything(self.seed) };
                vec![Layer::Puzzles(Box::new(Puzzles::new(wish, look.numbering)))]
            }
            Place::Games => vec![Layer::Games(Box::new(Games::new(None, look)))],
            Place::Lab => vec![lab()],
            Place::Tree => {
                vec![lab(), Layer::Tree(Box::new(Tree::new(small_position(), look.numbering)))]
            }
        }
    }

    pub fn kit(&self) -> Kit {
        kit_from(&self.kit_opening)
    }
}

enum BadPart {
    Unknown,
    Wrong(String),
}

fn wrong(why: impl ToString) -> BadPart {
    BadPart::Wrong(printable(&why.to_string()))
}

/// A page has no programs, and no files for a learner to name.
fn player(text: &str) -> Result<Player, BadPart> {
    match text.parse() {
        Ok(Player::Program(_) | Player::Learner(Memory { file: Some(_), .. })) | Err(_) => {
            Err(wrong(say!("page-address-player")))
        }
        Ok(player) => Ok(player),
    }
}

fn opening(moves: &str) -> Result<Game, BadPart> {
    let moves = Vec::from_iter(moves.split_whitespace().map(String::from));
    match parse_moves(&moves, Variant::CLASSIC, &sentences::vocabulary()) {
        Ok(game) if !kit_from(&game).boxes.is_empty() => Ok(game),
        _ => Err(wrong(say!("page-address-kit"))),
    }
}

fn kit_from(opening: &Game) -> Kit {
    Kit::new(opening.clone(), opening.position().turn(), BeadSettings::default())
}
