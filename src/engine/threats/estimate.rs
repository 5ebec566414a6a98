//! What the moves of a position can expect, from ever deeper searches.

use super::field::Field;
use super::network::Network;
use super::search::{LEAD, ThreatSearch, WINNING, WON, quarter_doublings};
use crate::engine::budget::{Budget, Spent};
use crate::engine::expected::squeezed;
use crate::engine::{Expected, Goal};
use crate::game::Cell;

/// How many of the best moves get a score, where more than the best one is asked for.
const FEW_BEST: usize = 4;
/// No more moves are searched, apart from those that turn out to lose.
const MOST_MOVES: usize = 20;
/// How much deeper each search is than the last.
const DEEPENING: i32 = 16;

#[derive(Clone, Copy)]
struct Scored {
    cell: Cell,
    score: i32,
}

/// What the best of these moves can expect, the very best first, and with them any that seem to
/// lose by force. The moves come most promising first, and none of them wins at once.
pub fn estimate(
    network: &Network,
    field: &Field,
    mut moves: Vec<Cell>,
    goal: Goal,
    budget: &mut Budget,
) -> Vec<(Cell, Expected)> {
    let Some(&first) = moves.first() else { return Vec::new() };
    let mut top = -(LEAD * network.lead(&field.after(first))) as i32;
    let mut scores = Vec::new();
    if moves.len() > 1 || goal == Goal::EveryMove {
        let wanted = if goal == Goal::EveryMove { FEW_BEST } else { 1 };
        let search = &mut ThreatSearch::new(network, budget);
        for round in 0..2 * field.empty().len() as i32 {
            let Ok(deeper) = rank(search, field, &mut moves, wanted, round * DEEPENING) else {
                break;
            };
            scores = deeper;
            top = scores[0].score;
            if top.abs() >= WINNING {
                break;
            }
        }
    }
    // A depth that was cut short may still have found a better move.
    scores.retain(|scored| scored.cell != moves[0]);
    scores.insert(0, Scored { cell: moves[0], score: top });
    let expected = |score: i32| Expected::estimated(squeezed(score as f32 / LEAD));
    scores.iter().map(|scored| (scored.cell, expected(scored.score))).collect()
}

/// Brings the best moves to the front as soon as they are found. It gives the scores of as many as
/// are wanted, and then of those that lose.
fn rank(
    search: &mut ThreatSearch,
    field: &Field,
    moves: &mut [Cell],
    wanted: usize,
    depth: i32,
) -> Result<Vec<Scored>, Spent> {
    let mut best: Vec<Scored> = Vec::new();
    // Among moves that all lose, the one that seemed best the longest stays in front.
    let mut lost = Vec::new();
    for place in 0..moves.len() {
        let rank = place - lost.len();
        if rank == MOST_MOVES || best.first().is_some_and(|top| top.score >= WINNING) {
            break;
        }
        let cell = moves[place];
        let next = field.after(cell);
        let to_beat = best.get(wanted - 1).map_or(-WINNING, |last| last.score);
        let score = if best.len() < wanted {
            -search.score(&next, depth, -WON, -to_beat)?
        } else {
            search.try_move(&next, depth, quarter_doublings(rank), to_beat, WON)?
        };
        if score > to_beat {
            let rank = best.partition_point(|other| other.score >= score);
            best.insert(rank, Scored { cell, score });
            best.truncate(wanted);
            moves[rank..=place].rotate_right(1);
        } else if score <= -WINNING {
            lost.push(Scored { cell, score });
        }
    }
    best.append(&mut lost);
    Ok(best)
}
