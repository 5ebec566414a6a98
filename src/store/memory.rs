//! The learners' memories: `menace.json` and `prover.json`.

use std::collections::BTreeMap;
use std::error::Error as AnyError;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::replace::Staged;
use super::text::{parse_json, read_text_if_any};
use super::{Error, Store, Trouble};
use crate::game::{Board, Bounds, Grid, Mark, Position, Tally, Value, Variant};
use crate::learn::{
    BeadSettings, Learner, LearnerKind, Menace, Mind, Placement, Prover, STARTING_BEADS, Shape,
};

const FORMAT: u32 = 1;
const LIMIT: usize = 16 << 20;

/// Where a learner keeps what it has learned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Memory {
    pub kind: LearnerKind,
    /// With none, the user's own.
    pub file: Option<PathBuf>,
}

impl Store {
    pub fn memory_path(&self, memory: &Memory) -> PathBuf {
        match &memory.file {
            Some(file) => file.clone(),
            None => self.data_folder.join(memory.kind.word()).with_extension("json"),
        }
    }

    /// A learner as it is saved. `settings` fill a fresh one's boxes, and hold for its next games.
    pub fn recall(&self, memory: &Memory, settings: BeadSettings) -> Result<Learner, Error> {
        let path = self.memory_path(memory);
        let text = read_text_if_any(&path, LIMIT)?;
        parse(text.as_deref(), memory.kind, settings).map_err(Error::at(&path))
    }

    /// Changes a memory as it is on the disk now, so that no other copy's games are lost.
    pub fn teach<T>(
        &self,
        memory: &Memory,
        settings: BeadSettings,
        change: impl Fn(&mut Learner) -> T,
    ) -> Result<T, Error> {
        let path = self.memory_path(memory);
        let _lock = self.lock(&path)?;
        loop {
            let text = read_text_if_any(&path, LIMIT)?;
            let mut learner =
                parse(text.as_deref(), memory.kind, settings).map_err(Error::at(&path))?;
            let changed = change(&mut learner);
            let staged = Staged::json(&path, &MemoryFile::of(&learner))?;
            // If this copy was stopped meanwhile, another will have gone on without the lock.
            if read_text_if_any(&path, LIMIT)? == text {
                staged.commit()?;
                return Ok(changed);
            }
        }
    }
}

/// The learner in a file's text, or with no file a fresh one.
fn parse(
    text: Option<&str>,
    kind: LearnerKind,
    settings: BeadSettings,
) -> Result<Learner, Trouble> {
    let Some(text) = text else { return Ok(Learner::new(kind, settings)) };
    let file: MemoryFile = parse_json(text, FORMAT)?;
    if file.learner != kind.word() {
        return Err(Trouble::OtherLearner(kind.word()));
    }
    let mind = match kind {
        LearnerKind::Menace => file.menace(settings).map(Mind::Menace),
        LearnerKind::Prover => file.prover().map(Mind::Prover),
    };
    Ok(Learner { mind: mind.map_err(Trouble::damaged)?, tally: file.games })
}

/// For each position, each distinct move's beads.
type Boxes = BTreeMap<String, BTreeMap<String, u32>>;
/// For each position, the least and the most that it is worth to whoever just moved.
type Knowledge = BTreeMap<String, [Value; 2]>;

#[derive(Serialize, Deserialize)]
struct MemoryFile {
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

impl MemoryFile {
    fn of(learner: &Learner) -> Self {
        let blank = Self {
            format: FORMAT,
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
