//! The learners' memories: `menace.json` and `prover.json`.

use std::collections::BTreeMap;
use std::error::Error as AnyError;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::files::{self, Error, Staged, Trouble};
use crate::game::{Board, Grid, Mark, Position, Tally, Value, Variant};
use crate::learn::{
    BeadSettings, Bounds, Learner, LearnerKind, Menace, Mind, Placement, STARTING_BEADS, Shape,
};

const FORMAT: u32 = 1;
const LIMIT: usize = 16 << 20;

#[derive(Serialize, Deserialize)]
struct Memory {
    format: u32,
    learner: String,
    games: Tally,
    #[serde(skip_serializing_if = "Option::is_none")]
    starting_beads: Option<[u32; 4]>,
    /// For each position, each distinct move's beads.
    #[serde(skip_serializing_if = "Option::is_none")]
    boxes: Option<BTreeMap<String, BTreeMap<String, u32>>>,
    /// For each position, the least and the most that it is worth to whoever just moved.
    #[serde(skip_serializing_if = "Option::is_none")]
    bounds: Option<BTreeMap<String, [Value; 2]>>,
}

/// The learner in a file, or a fresh one if there is no such file.
pub fn load(path: &Path, kind: LearnerKind, settings: BeadSettings) -> Result<Learner, Error> {
    let mut learner = Learner::new(kind, settings);
    if let Some(memory) = files::read_json::<Memory>(path, LIMIT, FORMAT)? {
        if memory.learner != kind.word() {
            return Err(Error::at(path)(Trouble::OtherLearner(kind.word())));
        }
        memory.teach(&mut learner).map_err(Trouble::damaged).map_err(Error::at(path))?;
    }
    Ok(learner)
}

/// Changes a memory as it is on the disk now, so that no other copy's games are lost.
pub fn update<T>(
    path: &Path,
    kind: LearnerKind,
    settings: BeadSettings,
    change: impl FnOnce(&mut Learner) -> T,
) -> Result<T, Error> {
    let _lock = files::lock(path)?;
    let mut learner = load(path, kind, settings)?;
    let changed = change(&mut learner);
    Staged::json(path, &Memory::of(&learner))?.commit()?;
    Ok(changed)
}

impl Memory {
    fn of(learner: &Learner) -> Self {
        let (mut starting_beads, mut boxes, mut bounds) = (None, None, None);
        match &learner.mind {
            Mind::Menace(menace) => {
                starting_beads = Some(menace.settings.beads);
                let matchbox = |board: Board| {
                    let distinct =
                        board.legal_moves().filter(|cell| Placement::of(board).twin(cell) == cell);
                    (
                        board.to_string(),
                        distinct
                            .iter()
                            .map(|cell| (cell.to_string(), menace.beads(board, cell)))
                            .collect(),
                    )
                };
                boxes = Some(
                    Mark::BOTH
                        .into_iter()
                        .flat_map(Shape::choices)
                        .map(Shape::board)
                        .map(matchbox)
                        .collect(),
                );
            }
            Mind::Prover(prover) => {
                let known = Shape::all().map(|shape| (shape.board(), prover.bounds(shape.board())));
                let known = known.filter(|&(_, bounds)| bounds != Bounds::UNKNOWN);
                bounds = Some(
                    known
                        .map(|(board, it)| (board.to_string(), [it.at_least, it.at_most]))
                        .collect(),
                );
            }
        }
        Self {
            format: FORMAT,
            learner: learner.kind().word().into(),
            games: learner.tally,
            starting_beads,
            boxes,
            bounds,
        }
    }

    fn teach(self, learner: &mut Learner) -> Result<(), Box<dyn AnyError>> {
        let parse = |text: &str| Grid::parse(Variant::CLASSIC, text).map(Board::Grid);
        learner.tally = self.games;
        match &mut learner.mind {
            Mind::Menace(menace) => {
                let is_sane =
                    |beads: &[u32; 4]| beads.iter().all(|count| STARTING_BEADS.contains(count));
                let beads = self
                    .starting_beads
                    .filter(is_sane)
                    .ok_or("its starting_beads are missing or out of range")?;
                *menace = Menace::new(BeadSettings { beads, ..menace.settings });
                for (position, beads) in self.boxes.ok_or("it has no boxes")? {
                    let board = parse(&position)?;
                    for (name, count) in beads {
                        let cell = name.parse()?;
                        board.play(cell).map_err(|why| format!("{name} in {position}: {why}"))?;
                        menace.set_beads(board, cell, count);
                    }
                }
            }
            Mind::Prover(prover) => {
                for (position, [at_least, at_most]) in self.bounds.ok_or("it has no bounds")? {
                    prover.know(parse(&position)?, Bounds { at_least, at_most });
                }
                if let Some(board) = prover.unfounded() {
                    return Err(
                        format!("the bounds of {board} don't follow from the others").into()
                    );
                }
            }
        }
        Ok(())
    }
}
