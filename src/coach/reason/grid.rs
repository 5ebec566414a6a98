//! What a move does to the lines of a grid.

use super::{Fact, ReasonKind};
use crate::engine::{completing_cells, live_lines};
use crate::game::{Cell, Cells, Grid, Mark, Position};

/// What is on the board before any move.
pub struct GridSight {
    grid: Grid,
    own: Lines,
    other: Lines,
    can_win: bool,
    /// The other side's: where it would win, its open threes, and the lines of its forks.
    threats: Cells,
    open_threes: Cells,
    forks: Cells,
}

impl GridSight {
    pub fn new(grid: Grid) -> Self {
        let own = Lines::of(&grid, grid.turn());
        let other = Lines::of(&grid, grid.turn().opponent());
        Self {
            grid,
            can_win: !own.wins().is_empty(),
            threats: other.wins(),
            open_threes: union(other.open_threes()),
            forks: other.forks(),
            own,
            other,
        }
    }

    /// The weightiest first.
    pub fn merits(&self, cell: Cell) -> Vec<Fact> {
        if self.grid.variant().is_misere() {
            return Vec::from_iter(spoils_nothing(&self.grid, cell));
        }
        let made = self.own.made_at(cell);
        if !made.lacking(0).is_empty() {
            return vec![(ReasonKind::Wins, made.lacking(0))];
        }
        let mut merits = Vec::new();
        if self.threats.contains(cell) {
            if self.threats.len() > 1 {
                return vec![(ReasonKind::BlocksOneOfTwo, self.other.lacking(1))];
            }
            merits.push((ReasonKind::Blocks, self.other.lacking(1)));
        } else if !self.threats.is_empty() {
            return merits;
        }
        // With a win on the board, nothing else that the move does matters.
        if self.can_win {
            return merits;
        }
        merits.extend(attacks(&made));
        merits.extend(self.parries(cell));
        merits.sort_by_key(|&(kind, _)| kind);
        merits.extend(quiet_merits(&made, &self.other.made_at(cell), cell));
        merits
    }

    fn parries(&self, cell: Cell) -> Vec<Fact> {
        let mut parries = Vec::new();
        if !self.threats.is_empty() || !self.forks.contains(cell) {
            return parries;
        }
        let left = self.other.blocked_at(cell);
        if !self.open_threes.is_empty() && left.open_threes().is_empty() {
            parries.push((ReasonKind::StopsOpenThree, self.open_threes));
        }
        if left.forks().is_empty() {
            parries.push((ReasonKind::StopsFork, self.forks));
        }
        parries
    }
}

fn spoils_nothing(grid: &Grid, cell: Cell) -> Option<Fact> {
    let next = grid.play(cell).ok()?;
    let spoiled = completing_cells(&next, grid.turn()) - completing_cells(grid, grid.turn());
    let is_safe = next.outcome().is_none() && spoiled.is_empty();
    is_safe.then_some((ReasonKind::SpoilsNothing, Cells::default().with(cell)))
}

fn attacks(made: &Lines) -> Vec<Fact> {
    let four = made.lacking(1);
    let threes = made.open_threes();
    let mut attacks = Vec::new();
    if made.wins().len() > 1 {
        // Lines that cross share only the move's own cell.
        let runs_along = |one: Cells| made.short_by(1).any(|it| it != one && (it & one).len() > 1);
        let kind =
            if made.short_by(1).any(runs_along) { ReasonKind::OpenFour } else { ReasonKind::Forks };
        attacks.push((kind, four));
    } else if !four.is_empty() {
        if !threes.is_empty() {
            attacks.push((ReasonKind::FourAndThree, four | union(threes.clone())));
        }
        attacks.push((ReasonKind::MakesFour, four));
    }
    if threes.len() > 1 {
        attacks.push((ReasonKind::TwoOpenThrees, union(threes.clone())));
    }
    attacks.extend(threes.first().map(|&three| (ReasonKind::MakesOpenThree, three)));
    attacks
}

/// `denied` is what the other side would have made in the same cell.
fn quiet_merits(made: &Lines, denied: &Lines, cell: Cell) -> Vec<Fact> {
    let threes = denied.open_threes();
    let mut merits = Vec::new();
    if denied.wins().len() + threes.len() > 1 {
        merits.push((ReasonKind::DeniesTwoThreats, denied.lacking(1) | union(threes.clone())));
    }
    if !threes.is_empty() {
        merits.push((ReasonKind::DeniesOpenThree, union(threes)));
    }
    let own = made.fullest().with(cell);
    let others = denied.fullest().with(cell);
    let mut lines = [(ReasonKind::Builds, own), (ReasonKind::Obstructs, others)];
    if others.len() > own.len() {
        lines.reverse();
    }
    merits.extend(lines.into_iter().filter(|(_, marks)| marks.len() > 1));
    merits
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
