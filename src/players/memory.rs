//! The learners' memories: `menace.json` and `prover.json`.

use std::collections::BTreeMap;
use std::error::Error as AnyError;
use std::path::PathBuf;

use serde::de::{Error as _, Unexpected};
use serde::{Deserialize, Serialize};

use crate::game::{Board, Bounds, Game, Grid, Mark, Position, Tally, Value, Variant};
use crate::learn::{
    BeadSettings, Learner, LearnerKind, Menace, Mind, Placement, Prover, STARTING_BEADS, Shape,
};
use crate::words::{move_list, read_move_list};

/// Where a learner keeps what it has learned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Memory {
    pub kind: LearnerKind,
    /// With none, the user's own.
    pub file: Option<PathBuf>,
}

/// A change to a memory.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Teaching {
    /// A game that ended on the board, with the learner in one seat or in both.
    Game { moves: String, as_x: bool, as_o: bool },
    /// All that was learned between the two.
    Since { before: Box<Learner>, after: Box<Learner> },
    /// Forgets everything.
    Afresh(Box<Learner>),
}

impl Teaching {
    pub fn of(game: &Game, seats: &[Mark]) -> Self {
        let moves = move_list(game.moves());
        Self::Game { moves, as_x: seats.contains(&Mark::X), as_o: seats.contains(&Mark::O) }
    }
}

impl Learner {
    pub fn apply(&mut self, teaching: &Teaching) {
        match teaching {
            Teaching::Game { moves, as_x, as_o } => {
                let seats: &[Mark] = match (as_x, as_o) {
                    (true, true) => &Mark::BOTH,
                    (true, false) => &[Mark::X],
                    (false, _) => &[Mark::O],
                };
                if let Some(game) = read_move_list(moves, Variant::CLASSIC)
                    && let Some(outcome) = game.position().outcome()
                {
                    self.learn(&game, seats, outcome);
                }
            }
            Teaching::Since { before, after } => self.absorb(before, after),
            Teaching::Afresh(learner) => self.clone_from(learner),
        }
    }
}

impl Serialize for Learner {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        MemoryFile::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Learner {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let file = MemoryFile::deserialize(deserializer)?;
        let kind = if file.boxes.is_some() { LearnerKind::Menace } else { LearnerKind::Prover };
        file.learner(kind, BeadSettings::default()).map_err(|bad| match bad {
            BadMemory::OtherLearner(kind) => {
                D::Error::invalid_value(Unexpected::Str(&file.learner), &kind.word())
            }
            BadMemory::Damaged(why) => D::Error::custom(why),
        })
    }
}

/// For each position, each distinct move's beads.
type Boxes = BTreeMap<String, BTreeMap<String, u32>>;
/// For each position, the least and the most that it is worth to whoever just moved.
type Knowledge = BTreeMap<String, [Value; 2]>;

#[derive(Serialize, Deserialize)]
pub struct MemoryFile {
    format: u32,
    learner: String,
    games: Tally,
    #[serde(skip_serializing_if = "Option::is_none")]
    starting_beads: Option<[u32; 4]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    boxes: Option<Boxes>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bounds: Option<Knowledge>,
}

/// Why a memory's file gives no learner.
#[derive(Debug)]
pub enum BadMemory {
    OtherLearner(LearnerKind),
    Damaged(Box<dyn AnyError>),
}

impl MemoryFile {
    pub const FORMAT: u32 = 1;

    fn of(learner: &Learner) -> Self {
        let blank = Self {
            format: Self::FORMAT,
            learner: learner.kind().word().into(),
            games: learner.tally,
            starting_beads: None,
            boxes: None,
            bounds: None,
        };
        match &learner.mind {
            Mind::Menace(menace) => Self {
                starting_beads: Some(menace.settings.beads),
                boxes: Some(boxes_of(menace)),
                ..blank
            },
            Mind::Prover(prover) => Self { bounds: Some(knowledge_of(prover)), ..blank },
        }
    }

    pub fn learner(&self, kind: LearnerKind, settings: BeadSettings) -> Result<Learner, BadMemory> {
        if self.learner != kind.word() {
            return Err(BadMemory::OtherLearner(kind));
        }
        let mind = match kind {
            LearnerKind::Menace => self.menace(settings).map(Mind::Menace),
            LearnerKind::Prover => self.prover().map(Mind::Prover),
        };
        Ok(Learner { mind: mind.map_err(BadMemory::Damaged)?, tally: self.games })
    }

    fn menace(&self, settings: BeadSettings) -> Result<Menace, Box<dyn AnyError>> {
        let beads = self.starting_beads.ok_or("its starting_beads are missing")?;
        if !beads.iter().all(|count| STARTING_BEADS.contains(count)) {
            return Err("its starting_beads are out of range".into());
        }
        let mut menace = Menace::new(BeadSettings { beads, ..settings });
        for (position, beads) in self.boxes.as_ref().ok_or("it has no boxes")? {
            let board = Board::Grid(Grid::parse(Variant::CLASSIC, position)?);
            for (name, &count) in beads {
                let cell = name.parse()?;
                board.play(cell).map_err(|why| format!("{name} in {position}: {why}"))?;
                menace.set_beads(board, cell, count);
            }
        }
        Ok(menace)
    }

    fn prover(&self) -> Result<Prover, Box<dyn AnyError>> {
        let mut prover = Prover::new();
        for (position, &[at_least, at_most]) in self.bounds.as_ref().ok_or("it has no bounds")? {
            let board = Board::Grid(Grid::parse(Variant::CLASSIC, position)?);
            prover.know(board, Bounds { at_least, at_most });
        }
        match prover.unfounded() {
            Some(board) => {
                Err(format!("the bounds of {board} don't follow from the others").into())
            }
            None => Ok(prover),
        }
    }
}

fn boxes_of(menace: &Menace) -> Boxes {
    let mut boxes = Boxes::new();
    for board in Mark::BOTH.into_iter().flat_map(Shape::choices).map(Shape::board) {
        let distinct = board.legal_moves().filter(|cell| Placement::of(board).twin(cell) == cell);
        let beads = boxes.entry(board.to_string()).or_default();
        for cell in distinct {
            beads.insert(cell.to_string(), menace.beads(board, cell));
        }
    }
    boxes
}

fn knowledge_of(prover: &Prover) -> Knowledge {
    let mut knowledge = Knowledge::new();
    for board in Shape::all().map(Shape::board) {
        let bounds = prover.bounds(board);
        if bounds != Bounds::UNKNOWN {
            knowledge.insert(board.to_string(), [bounds.at_least, bounds.at_most]);
        }
    }
    knowledge
}
