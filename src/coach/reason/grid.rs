//! What a move does to the lines of a grid.

use super::ReasonKind;
use crate::engine::{completing_cells, live_lines};
use crate::game::{Cell, Cells, Grid, Mark, Position};

pub fn merit(grid: &Grid, cell: Cell) -> Option<(ReasonKind, Cells)> {
    let alone = Cells::default().with(cell);
    if grid.variant().is_misere() {
        let next = grid.play(cell).ok()?;
        let spoiled = completing_cells(&next, grid.turn()) - completing_cells(grid, grid.turn());
        let is_safe = next.outcome().is_none() && spoiled.is_empty();
        return is_safe.then_some((ReasonKind::SpoilsNothing, alone));
    }
    let other = Lines::of(grid, grid.turn().opponent());
    let own = Lines::of(grid, grid.turn());
    let made = own.made_at(cell);
    if !made.lacking(0).is_empty() {
        return Some((ReasonKind::Wins, made.lacking(0)));
    }
    let threats = other.wins();
    if threats.contains(cell) {
        let kind = if threats.len() > 1 { ReasonKind::BlocksOneOfTwo } else { ReasonKind::Blocks };
        return Some((kind, other.lacking(1)));
    }
    if !threats.is_empty() || !own.wins().is_empty() {
        // With a win on the board, nothing else that the move does matters.
        return None;
    }
    attack_or_parry(&made, &other, cell).or_else(|| quiet_merit(&made, &other.made_at(cell), cell))
}

fn attack_or_parry(made: &Lines, other: &Lines, cell: Cell) -> Option<(ReasonKind, Cells)> {
    let four = made.lacking(1);
    let threes = made.open_threes();
    let left = other.blocked_at(cell);
    if made.wins().len() > 1 {
        Some((ReasonKind::Forks, four))
    } else if !four.is_empty() && !threes.is_empty() {
        Some((ReasonKind::FourAndThree, four | union(threes)))
    } else if !other.open_threes().is_empty() && left.open_threes().is_empty() {
        Some((ReasonKind::StopsOpenThree, union(other.open_threes())))
    } else if !other.forks().is_empty() && left.forks().is_empty() {
        Some((ReasonKind::StopsFork, other.forks()))
    } else if !four.is_empty() {
        Some((ReasonKind::MakesFour, four))
    } else if threes.len() > 1 {
        Some((ReasonKind::TwoOpenThrees, union(threes)))
    } else {
        threes.first().map(|&three| (ReasonKind::MakesOpenThree, three))
    }
}

/// `denied` is what the other side would have made in the same cell.
fn quiet_merit(made: &Lines, denied: &Lines, cell: Cell) -> Option<(ReasonKind, Cells)> {
    let threes = denied.open_threes();
    if denied.wins().len() + threes.len() > 1 {
        return Some((ReasonKind::DeniesTwoThreats, denied.lacking(1) | union(threes)));
    }
    if !threes.is_empty() {
        return Some((ReasonKind::DeniesOpenThree, union(threes)));
    }
    let own = made.fullest().with(cell);
    let others = denied.fullest().with(cell);
    if others.len() > own.len() {
        Some((ReasonKind::Obstructs, others))
    } else {
        (own.len() > 1).then_some((ReasonKind::Builds, own))
    }
}

fn touches(a: Cell, b: Cell) -> bool {
    a.column().abs_diff(b.column()) <= 1 && a.row().abs_diff(b.row()) <= 1
}

fn union(sets: impl IntoIterator<Item = Cells>) -> Cells {
    sets.into_iter().flatten().collect()
}

/// Some of the lines that one side can still make, and its marks.
struct Lines {
    lines: Vec<Cells>,
    marks: Cells,
}

impl Lines {
    fn of(grid: &Grid, mark: Mark) -> Self {
        let marks = grid.cells_of(mark);
        // A line with no mark is part of no reason.
        let begun = live_lines(grid, mark).filter(|&line| !(line & marks).is_empty());
        Self { lines: begun.collect(), marks }
    }

    /// Those through a cell, once the side has a mark there.
    fn made_at(&self, cell: Cell) -> Self {
        let through = self.lines.iter().copied().filter(|line| line.contains(cell));
        Self { lines: through.collect(), marks: self.marks.with(cell) }
    }

    /// Those that are left, once the other side has a mark there.
    fn blocked_at(&self, cell: Cell) -> Self {
        let left = self.lines.iter().copied().filter(|line| !line.contains(cell));
        Self { lines: left.collect(), marks: self.marks }
    }

    fn short_by(&self, marks: usize) -> impl Iterator<Item = Cells> {
        self.lines.iter().copied().filter(move |&line| (line - self.marks).len() == marks)
    }

    /// The cells of the lines that lack so many marks.
    fn lacking(&self, marks: usize) -> Cells {
        union(self.short_by(marks))
    }

    fn wins(&self) -> Cells {
        self.lacking(1) - self.marks
    }

    /// The lines in which one more mark would give two ways to win.
    fn forks(&self) -> Cells {
        let each = (self.lacking(2) - self.marks).iter().map(|cell| self.made_at(cell));
        union(each.filter(|made| made.wins().len() > 1).map(|made| made.lacking(1)))
    }

    /// Each is the same marks in two lines that lack two, one of which they share.
    fn open_threes(&self) -> Vec<Cells> {
        let mut threes: Vec<Cells> = Vec::new();
        let fours = self.lacking(1);
        for first in self.short_by(2) {
            let marks = first & self.marks;
            // One mark is no three, and nor is a part of a four.
            if marks.len() < 2 || (marks - fours).is_empty() {
                continue;
            }
            for second in self.short_by(2) {
                if second & self.marks != marks || ((first & second) - marks).len() != 1 {
                    continue;
                }
                // Threes that share two marks lie along one line, and count once.
                match threes.iter_mut().find(|three| (**three & marks).len() > 1) {
                    Some(three) => *three = *three | first | second,
                    None => threes.push(first | second),
                }
            }
        }
        // The marks, any gap and the two ends are what there is to see.
        let beside_marks = |three: Cells| {
            three.filter(|cell| (three & self.marks).iter().any(|mark| touches(cell, mark)))
        };
        threes.into_iter().map(beside_marks).collect()
    }

    /// The marks in the line that has the most.
    fn fullest(&self) -> Cells {
        self.lines.iter().map(|&line| line & self.marks).max_by_key(Cells::len).unwrap_or_default()
    }
}
