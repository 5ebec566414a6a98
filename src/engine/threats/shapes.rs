//! What a mark would make along one line of the board.

use std::sync::OnceLock;

/// The places in a line, of which the last is never on the board.
pub const PLACES: usize = 16;

/// What a mark in an empty cell would make for its side, in one direction. Higher is better.
///
/// Below a four, shapes differ by how many marks would still be needed, and by how many ways there
/// would be to win with that few.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shape(pub u8);

impl Shape {
    /// The cell is taken, or there is no room for a win.
    pub const NOTHING: Self = Self(0);
    /// Far from a win, however many ways there are.
    pub const DISTANT: Self = Self(1);
    /// Each of these is the first of several, which have one way more each.
    const ONE: Self = Self(2);
    const TWO: Self = Self(6);
    pub const THREE: Self = Self(10);
    pub const FOUR: Self = Self(13);
    /// A four that could be finished in two cells.
    pub const OPEN_FOUR: Self = Self(14);
    pub const WIN: Self = Self(15);

    /// From the marks that each way to win through the cell would still need, as bits.
    fn of(ways: impl Iterator<Item = u16> + Clone) -> Self {
        let Some(need) = ways.clone().map(u16::count_ones).min() else { return Self::NOTHING };
        let shortest = ways.filter(|needed| needed.count_ones() == need);
        let further_ways = shortest.clone().count() as u8 - 1;
        let wanted_cells = shortest.fold(0, |all, needed| all | needed).count_ones();
        match need {
            0 => Self::WIN,
            1 if wanted_cells > 1 => Self::OPEN_FOUR,
            1 => Self::FOUR,
            2 => Self(Self::THREE.0 + further_ways.min(2)),
            3 => Self(Self::TWO.0 + further_ways.min(3)),
            4 => Self(Self::ONE.0 + further_ways.min(3)),
            _ => Self::DISTANT,
        }
    }
}

/// A shape for each place in a line, a byte each.
pub type LineShapes = u128;

/// The places of a line between two of the other side's marks, or the board's edges.
#[derive(Clone, Copy)]
pub struct Stretch {
    pub start: u32,
    pub end: u32,
}

impl Stretch {
    /// `room` has a bit for each place that a side could use, and this place is one of them.
    #[inline(always)]
    pub fn around(place: usize, room: u16) -> Self {
        let end = place as u32 + (room >> place).trailing_ones();
        Self { start: end - (room << (u16::BITS - end)).leading_ones(), end }
    }

    /// All the bits of the bytes of its places.
    #[inline(always)]
    pub fn bytes(self) -> LineShapes {
        (1 << (8 * self.end)) - (1 << (8 * self.start))
    }
}

/// Both sides' shapes in one cell and direction, with X's in the low four bits.
pub type Pattern = u8;

/// A bit for each of the four places on either side of a mark, if one side could use it.
pub type Surroundings = u8;

/// `room` has a bit for each place of the line that a side could use.
#[inline(always)]
pub fn surroundings(place: usize, room: u16) -> Surroundings {
    let nine = u32::from(room) << 4 >> place;
    (nine >> 1 & 0xf0 | nine & 0x0f) as u8
}

/// The shapes of every stretch. Each is worked out when it is first met.
pub struct ShapeTable {
    line_length: u32,
    /// By a side's marks as bits, with a bit above them for the stretch's length.
    stretches: Vec<OnceLock<[u8; PLACES]>>,
    /// By O's surroundings and X's.
    under_marks: Box<[[Pattern; 256]; 256]>,
}

impl ShapeTable {
    pub fn of(line_length: u8) -> &'static Self {
        static TABLES: [OnceLock<ShapeTable>; PLACES] = [const { OnceLock::new() }; PLACES];
        TABLES[usize::from(line_length)].get_or_init(|| Self::new(line_length))
    }

    fn new(line_length: u8) -> Self {
        let mut table = Self {
            line_length: line_length.into(),
            stretches: vec![OnceLock::new(); 1 << PLACES],
            under_marks: Box::new([[0; 256]; 256]),
        };
        for [o, x] in (0..=u16::MAX).map(u16::to_le_bytes) {
            let pattern = table.shape_amid(x, o).0 | table.shape_amid(o, x).0 << 4;
            table.under_marks[usize::from(o)][usize::from(x)] = pattern;
        }
        table
    }

    /// The pattern that a marked cell would have if it were empty: what its mark makes and spoils.
    #[inline(always)]
    pub fn under_mark(&self, x: Surroundings, o: Surroundings) -> Pattern {
        self.under_marks[usize::from(o)][usize::from(x)]
    }

    /// The places beyond the surroundings count as empty.
    fn shape_amid(&self, own: Surroundings, other: Surroundings) -> Shape {
        const MIDDLE: usize = 7;
        let in_line = |bits: u8| u16::from(bits & 0xf0) << 4 | u16::from(bits & 0x0f) << 3;
        let stretch = Stretch::around(MIDDLE, !in_line(!own) & (u16::MAX >> 1));
        Shape(self.shapes(in_line(own & !other), stretch).to_le_bytes()[MIDDLE])
    }

    pub fn line_length(&self) -> u8 {
        self.line_length as u8
    }

    /// For a side that has these marks in a line. Outside the stretch there is nothing.
    #[inline(always)]
    pub fn shapes(&self, marks: u16, Stretch { start, end }: Stretch) -> LineShapes {
        let marks = (marks & ((1 << end) - 1)) >> start;
        let known = &self.stretches[usize::from(1 << (end - start) | marks)];
        let found = known.get_or_init(|| self.work_out(marks, end - start));
        LineShapes::from_le_bytes(*found) << (8 * start)
    }

    fn work_out(&self, marks: u16, length: u32) -> [u8; PLACES] {
        let starts = 0..(length + 1).saturating_sub(self.line_length);
        let ways = starts.map(|start| ((1 << self.line_length) - 1) << start & !marks);
        std::array::from_fn(|place| {
            let through = ways.clone().filter(|needed: &u16| needed >> place & 1 == 1);
            Shape::of(through.map(|needed| needed & !(1 << place))).0
        })
    }
}
