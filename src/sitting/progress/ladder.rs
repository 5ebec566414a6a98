//! Stars against each level of each game, and the offer of something harder.

use serde::{Deserialize, Serialize};

use super::file::Rung;
use super::{Progress, Who};
use crate::coach::puzzle::GAMES;
use crate::engine::{Level, is_proved_draw};
use crate::game::{ByMark, Mark, Value, Variant};
use crate::players::Player;
use crate::sitting::{Series, Setup};

const MOST_STARS: u8 = 3;
/// The wins in a row, or the draws with `best`, that bring an offer.
const RESULTS_FOR_AN_OFFER: u8 = 3;

/// A person's finished game against a level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Climb {
    who: Who,
    variant: Variant,
    level: Level,
    value: Value,
    earns_a_star: bool,
    /// An offer would cut a match short.
    is_mid_match: bool,
    game_number: u32,
}

/// What a game has brought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Award {
    /// The stars against that level now, if the game has earned one.
    pub stars: Option<u8>,
    pub offer: Option<Offer>,
    pub level: Level,
    pub value: Value,
    pub game_number: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    NextLevel(Level),
    BiggerGame(Variant),
}

impl Climb {
    /// It is `checked` before it counts.
    pub fn claimed(series: &Series) -> Option<Self> {
        let outcome = series.outcome()?;
        if series.has_changed_hands() {
            return None;
        }
        let mark = Mark::BOTH.into_iter().find(|&mark| series.is_person(mark))?;
        let players = series.setup().players;
        let (Player::Human(who), Player::Level(level)) =
            (&players[mark], &players[mark.opponent()])
        else {
            return None;
        };
        let level = level.at_most_usual();
        if !Level::ALL.contains(&level) {
            return None;
        }
        let variant = series.game().variant();
        let value = Value::of(outcome, mark);
        let earns_a_star = !series.is_helped
            && match value {
                Value::Win => true,
                Value::Draw => level == Level::BEST,
                Value::Loss => false,
            };
        let is_mid_match = series.is_match() && series.match_outcome().is_none();
        let game_number = series.number();
        Some(Self {
            who: who.clone(),
            variant,
            level,
            value,
            earns_a_star,
            is_mid_match,
            game_number,
        })
    }

    /// A draw with `best` may take a search, to prove that no more could be had.
    pub fn checked(mut self) -> Self {
        if self.earns_a_star && self.value == Value::Draw {
            self.earns_a_star = is_proved_draw(self.variant);
        }
        self
    }
}

impl Progress {
    pub fn stars(&self, who: &Who, variant: Variant, level: Level) -> u8 {
        let rungs = self.person(who).and_then(|person| person.ladder.get(&variant.to_string()));
        let rung = rungs.and_then(|rungs| rungs.get(level.name()));
        rung.map_or(0, |rung| rung.stars.min(MOST_STARS))
    }

    pub fn climb(&mut self, climb: &Climb) -> Award {
        let &Climb { level, value, game_number, .. } = climb;
        let harder = self.something_harder(climb);
        let mut award = Award { stars: None, offer: None, level, value, game_number };
        let rung = self.rung_mut(climb);
        if climb.earns_a_star && rung.stars < MOST_STARS {
            rung.stars += 1;
            award.stars = Some(rung.stars);
        }
        // Few can beat `best`, so there a draw counts, and a loss doesn't spoil the count.
        let counts = value == Value::Win || value == Value::Draw && level == Level::BEST;
        if counts {
            rung.towards_offer = rung.towards_offer.saturating_add(1).min(RESULTS_FOR_AN_OFFER);
        } else if level != Level::BEST {
            rung.towards_offer = 0;
        }
        let is_due = counts && rung.towards_offer == RESULTS_FOR_AN_OFFER;
        if is_due && !rung.was_offered && !climb.is_mid_match {
            rung.was_offered = true;
            award.offer = harder;
        }
        award
    }

    /// The next level or, after the last, a bigger game: unless they have won a star there already.
    fn something_harder(&self, Climb { who, variant, level, .. }: &Climb) -> Option<Offer> {
        if let Some(&next) = Level::ALL.iter().skip_while(|&other| other != level).nth(1) {
            return (self.stars(who, *variant, next) == 0).then_some(Offer::NextLevel(next));
        }
        let is_new = |game| Level::ALL.iter().all(|&level| self.stars(who, game, level) == 0);
        let is_bigger = |game: Variant| game.cells().len() > variant.cells().len();
        GAMES.iter().copied().find(|&game| is_bigger(game) && is_new(game)).map(Offer::BiggerGame)
    }

    fn rung_mut(&mut self, climb: &Climb) -> &mut Rung {
        let rungs =
            self.person_mut(&climb.who).ladder.entry(climb.variant.to_string()).or_default();
        rungs.entry(climb.level.name().to_owned()).or_default()
    }
}

impl Offer {
    /// The game that is offered after this one. The person goes first.
    pub fn setup(self, played: &Setup) -> Setup {
        let mark = if played.players[Mark::X].is_person() { Mark::X } else { Mark::O };
        let (level, variant) = match self {
            Self::NextLevel(level) => (level, played.variant),
            Self::BiggerGame(variant) => (Level::Easy, variant),
        };
        let players = ByMark::new(played.players[mark].clone(), Player::Level(level));
        Setup { players, variant, best_of: played.best_of }
    }
}
