//! What can be proved of each move by fours alone.

use super::field::Field;
use super::fours::win_by_fours;
use crate::engine::budget::Spent;
use crate::engine::{Analysis, Budget, Proof};
use crate::game::{Cell, Cells, Value};

/// As no shorter win is overlooked, a win of up to this many plies is the quickest.
pub const SURELY_QUICKEST: u8 = 5;

/// Proves what it can of these moves, first to last.
pub fn prove(field: &Field, moves: &[Cell], budget: &mut Budget) -> Analysis {
    let mut proofs = Vec::from_iter(moves.iter().map(|&cell| (cell, at_a_glance(field, cell))));
    // Whatever is proved before the budget runs out stands.
    let _ = fill_in(&mut proofs, field, budget);
    Analysis::new(proofs, Cells::default())
}

/// Whether no search could find a better move.
pub fn is_settled(analysis: &Analysis) -> bool {
    let is_quickest = |proof: Proof| {
        proof.value == Value::Win && proof.plies.is_some_and(|plies| plies <= SURELY_QUICKEST)
    };
    let mut proofs = analysis.moves.iter().map(|&(_, proof)| proof);
    proofs.clone().flatten().any(is_quickest) || proofs.all(|proof| proof.is_some())
}

/// The proofs that take no search, and so are found on any budget.
fn at_a_glance(field: &Field, cell: Cell) -> Option<Proof> {
    let mover = field.turn();
    if field.wins(mover).contains(cell) {
        return Some(Proof { value: Value::Win, plies: Some(1) });
    }
    if !field.wins(mover.opponent()).without(cell).is_empty() {
        return Some(Proof { value: Value::Loss, plies: Some(2) });
    }
    let next = field.after(cell);
    let threats = next.wins(mover).len();
    if threats > 1 {
        Some(Proof { value: Value::Win, plies: Some(3) })
    } else if threats == 0 && next.is_dead() {
        Some(Proof { value: Value::Draw, plies: None })
    } else {
        None
    }
}

fn fill_in(
    proofs: &mut [(Cell, Option<Proof>)],
    field: &Field,
    budget: &mut Budget,
) -> Result<(), Spent> {
    for (cell, proof) in proofs.iter_mut().filter(|(_, proof)| proof.is_none()) {
        let mut next = field.after(*cell);
        if let Some(block) = next.wins(field.turn()).iter().next() {
            next.play(block);
            *proof = win_by_fours(&next, budget)?.map(|win| by_fours(Value::Win, 2, win.plies));
        }
    }
    // If the other side could not win by fours with a free move, it can after few moves, if any.
    if win_by_fours(&field.passed(), budget)?.is_some() {
        for (cell, proof) in proofs.iter_mut().filter(|(_, proof)| proof.is_none()) {
            let win = win_by_fours(&field.after(*cell), budget)?;
            *proof = win.map(|win| by_fours(Value::Loss, 1, win.plies));
        }
    }
    Ok(())
}

fn by_fours(value: Value, plies_before: u8, plies: u8) -> Proof {
    Proof { value, plies: (plies <= SURELY_QUICKEST).then_some(plies_before + plies) }
}
