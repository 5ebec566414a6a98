use crate::game::{Cell, Cells, Value};

/// A move's proved value, for the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proof {
    pub value: Value,
    /// The moves of both sides until the game ends under best play, this one included.
    pub plies: Option<u8>,
}

impl Proof {
    /// Higher is better: quick wins and slow losses. An unknown distance counts as a long one.
    fn rank(self) -> (Value, u8) {
        let plies = self.plies.unwrap_or(u8::MAX);
        let haste = match self.value {
            Value::Win => u8::MAX - plies,
            Value::Draw => 0,
            Value::Loss => plies,
        };
        (self.value, haste)
    }
}

/// How much a search is asked to find out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    EveryMove,
    /// A move to play, so a search may stop once it has proved a win.
    OneMove,
}

/// What is known of each legal move in a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    /// In reading order.
    pub moves: Vec<(Cell, Option<Proof>)>,
    /// The moves that tie for best or, without a proof, the search's choice.
    pub best: Cells,
}

impl Analysis {
    pub fn new(moves: Vec<(Cell, Option<Proof>)>, choice: Option<Cell>) -> Self {
        let mut analysis = Self { moves, best: choice.into_iter().collect() };
        if analysis.value().is_some() {
            let rank = |&(_, proof): &(Cell, Option<Proof>)| proof.map(Proof::rank);
            let top = analysis.moves.iter().filter_map(rank).max();
            analysis.best =
                analysis.moves.iter().filter(|it| rank(it) == top).map(|it| it.0).collect();
        }
        analysis
    }

    pub fn unknown(moves: Cells) -> Self {
        Self::new(moves.iter().map(|cell| (cell, None)).collect(), None)
    }

    /// These proofs, with those and the choice of a later search of the same position.
    pub fn merged(&self, later: &Self) -> Self {
        let moves = self.moves.iter().map(|&(cell, proof)| (cell, proof.or(later.proof(cell))));
        Self::new(moves.collect(), later.best.iter().next())
    }

    /// The position's value for the side to move, if it is proved.
    pub fn value(&self) -> Option<Value> {
        let highest = self.moves.iter().filter_map(|&(_, proof)| proof).map(|it| it.value).max();
        let all_proved = self.moves.iter().all(|(_, proof)| proof.is_some());
        if highest == Some(Value::Win) || all_proved { highest } else { None }
    }

    /// A move's value, if it is proved.
    pub fn value_of(&self, cell: Cell) -> Option<Value> {
        self.proof(cell).map(|proof| proof.value)
    }

    pub fn proof(&self, cell: Cell) -> Option<Proof> {
        self.moves.iter().find(|(other, _)| *other == cell)?.1
    }
}
