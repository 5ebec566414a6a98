//! How a sitting begins: afresh, or from a saved game. Both go through the same checks.

use std::num::NonZeroU32;

use super::{CannotOpen, Resumable, Revision, SavedGames, Series, Setup, Sitting};
use crate::game::{ByMark, Mark, Seed, Variant};
use crate::players::Player;
use crate::record::Title;

/// Why a sitting has not begun quite as it was asked to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    NoSavedGame,
    VariantKept(Variant),
    /// A shorter match would be over.
    MatchLengthened {
        played: u32,
        length: NonZeroU32,
    },
}

/// What flags ask to be different in a game that is resumed.
#[derive(Clone, Debug, Default)]
pub struct Overrides {
    pub players: ByMark<Option<Player>>,
    pub variant: Option<Variant>,
    pub best_of: Option<NonZeroU32>,
    pub seed: Option<Seed>,
}

impl Sitting {
    /// A new game. The saved games are given to it later, so that it needn't wait for them.
    pub fn start(setup: Setup, seed: Seed) -> Result<Self, CannotOpen> {
        let named = Vec::from(Mark::BOTH.map(|mark| setup.players[mark].clone()));
        let series = Series::new(setup, seed);
        check(&series, &named)?;
        Ok(Self { series, named, ..Self::default() })
    }

    /// A saved game, and a notice of each change that could not be made as it was asked for.
    /// `named` are the players that the user has named.
    pub fn resume(
        Resumable { saved, mut series }: Resumable,
        overrides: &Overrides,
        named: Vec<Player>,
    ) -> Result<(Self, Vec<Notice>), CannotOpen> {
        let mut notices = Vec::new();
        series.reseat(&overrides.players);
        series.seed = overrides.seed.unwrap_or(series.seed);
        let variant = series.game.variant();
        if overrides.variant.is_some_and(|asked| asked != variant) {
            notices.push(Notice::VariantKept(variant));
        }
        if let Some(asked) = overrides.best_of {
            if !series.is_match() {
                // Casual games are no part of a match.
                series.clear_score();
            }
            let length = series.set_match_length(asked);
            if length != asked {
                notices.push(Notice::MatchLengthened { played: series.games_scored(), length });
            }
        }
        check(&series, &named)?;
        series.adopt(&named);
        Ok((Self { series, saved_as: Some(saved), named, ..Self::default() }, notices))
    }

    /// Gives a player the name that is shown. It sits as `mark`, unless sides have swapped.
    pub fn name(&mut self, player: &Player, mark: Mark, name: &str) {
        let seats = &mut self.series.seats;
        let mark = if seats[mark].player == *player { mark } else { mark.opponent() };
        if seats[mark].player == *player {
            seats[mark].name = Title::Given(name.to_owned());
            self.series.name_apart(Mark::O);
        }
    }
}

impl Default for Sitting {
    /// Two people, and the classic game.
    fn default() -> Self {
        Self {
            series: Series::new(Setup::default(), Seed(0)),
            saved_as: None,
            interrupted: None,
            saved: SavedGames::default(),
            revision: Revision::default(),
            offer: None,
            named: Vec::new(),
        }
    }
}

/// A saved game never runs a command by itself: the user must name it again.
pub(super) fn check(series: &Series, named: &[Player]) -> Result<(), CannotOpen> {
    series.setup().check()?;
    for mark in Mark::BOTH {
        let player = &series.seats[mark].player;
        if matches!(player, Player::Program(_)) && as_named(player, named).is_none() {
            return Err(CannotOpen::ProgramNotNamed(player.clone()));
        }
    }
    Ok(())
}

/// The program that the user has named, if it is this player.
fn as_named<'a>(player: &Player, named: &'a [Player]) -> Option<&'a Player> {
    let Player::Program(program) = player else { return None };
    named.iter().find(|it| matches!(it, Player::Program(other) if other.runs_as(program)))
}

/// `mia` is `Mia`. A saved game doesn't hold the folder that a roster gives a program.
fn is_the_same(named: &Player, seated: &Player) -> bool {
    let [written, saved] = [named, seated].map(Player::to_string);
    written == saved || named.is_person() && written.to_lowercase() == saved.to_lowercase()
}

impl Series {
    /// Puts the programs that the user has named in the places of those that a file has.
    pub(super) fn adopt(&mut self, named: &[Player]) {
        for mark in Mark::BOTH {
            if let Some(program) = as_named(&self.seats[mark].player, named) {
                self.seats[mark].player = program.clone();
            }
        }
    }

    /// Sides may have swapped, so a player who is named again stays wherever they sit. Anyone
    /// else takes the side that they are named for or, if that is spoken for, the other one.
    fn reseat(&mut self, named: &ByMark<Option<Player>>) {
        let mut waiting = named.clone();
        let mut is_kept = ByMark::new(false, false);
        let [x, o] = Mark::BOTH;
        for (named_for, sits_as) in [(x, x), (o, o), (x, o), (o, x)] {
            let seated = &mut self.seats[sits_as].player;
            let is_seated = |named: &mut Player| is_the_same(named, seated);
            if !is_kept[sits_as]
                && let Some(named) = waiting[named_for].take_if(is_seated)
            {
                is_kept[sits_as] = true;
                *seated = named;
            }
        }
        for named_for in Mark::BOTH {
            if let Some(player) = waiting[named_for].take() {
                let mark = if is_kept[named_for] { named_for.opponent() } else { named_for };
                // Someone who had no name is still the same person.
                let is_only_named =
                    self.seats[mark].player == Player::default() && player.is_person();
                self.took_over[mark] |= !self.game.moves().is_empty() && !is_only_named;
                self.set_player(mark, player);
            }
        }
    }

    /// Makes this a match of at least that length, and long enough for the game in hand to matter.
    pub(super) fn set_match_length(&mut self, asked: NonZeroU32) -> NonZeroU32 {
        let still_needed = if self.is_counted() { 0 } else { self.lead().max(1) };
        let shortest = NonZeroU32::new(self.games_scored().saturating_add(still_needed));
        let length = shortest.unwrap_or(asked).max(asked);
        self.best_of = Some(length);
        length
    }
}
