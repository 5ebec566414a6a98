//! What can be proved of each move, by forced play alone.

use super::field::Field;
use super::fours::Fours;
use crate::engine::budget::Spent;
use crate::engine::{Budget, Proof};
use crate::game::{Cell, Value};

/// As no shorter win is overlooked, a win by fours of up to this many plies is the quickest.
const SURELY_QUICKEST: u8 = 5;

/// Proves what it can of these moves, first to last.
pub fn prove(field: &Field, moves: &[Cell], budget: &mut Budget) -> Vec<(Cell, Option<Proof>)> {
    let mut proofs = Vec::from_iter(moves.iter().map(|&cell| (cell, at_a_glance(field, cell))));
    // Whatever is proved before the budget runs out stands.
    if fill_in(&mut proofs, field, Fours::Linked, budget).is_ok() {
        let _ = fill_in(&mut proofs, field, Fours::all(budget), budget);
    }
    proofs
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
    mut fours: Fours,
    budget: &mut Budget,
) -> Result<(), Spent> {
    for (cell, proof) in proofs.iter_mut().filter(|(_, proof)| proof.is_none()) {
        let mut next = field.after(*cell);
        if let Some(block) = next.wins(field.turn()).iter().next() {
            next.play(block);
            *proof = fours.win(&next, budget)?.map(|plies| by_fours(Value::Win, 2, plies));
        }
    }
    // If the other side could not win by fours with a free move, it can after few moves, if any.
    if fours.win(&field.passed(), budget)?.is_some() {
        for (cell, proof) in proofs.iter_mut().filter(|(_, proof)| proof.is_none()) {
            let win = fours.win(&field.after(*cell), budget)?;
            *proof = win.map(|plies| by_fours(Value::Loss, 1, plies));
        }
    }
    Ok(())
}

fn by_fours(value: Value, plies_before: u8, plies: u8) -> Proof {
    Proof { value, plies: (plies <= SURELY_QUICKEST).then_some(plies_before + plies) }
}
