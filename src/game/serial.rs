//! Cells and games as text, so that only what the rules allow is ever read.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Cell, Cells, Game, Variant};

serde_plain::derive_serialize_from_display!(Cell);
serde_plain::derive_deserialize_from_fromstr!(Cell, "a cell");

impl Serialize for Cells {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Cells {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<Cell>::deserialize(deserializer).map(Self::from_iter)
    }
}

#[derive(Serialize, Deserialize)]
struct Moves {
    variant: Variant,
    played: Vec<Cell>,
    undone: Vec<Cell>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Moves { variant: self.variant(), played: self.moves().into(), undone: self.undone().into() }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Moves { variant, played, undone } = Moves::deserialize(deserializer)?;
        let mut game = Self::new(variant);
        for &cell in played.iter().chain(&undone) {
            game.play(cell).map_err(D::Error::custom)?;
        }
        game.undo_to(played.len());
        Ok(game)
    }
}
