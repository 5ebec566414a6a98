//! The columns of the standings, for the text, the page and the spreadsheet.

use crate::game::Variant;
use crate::tournament::Standing;

pub struct Column {
    /// The spreadsheet's heading.
    pub field: &'static str,
    /// That of the text and the page, if they show it.
    heading: Option<&'static str>,
    pub figure: fn(&Standing) -> Figure,
}

pub enum Figure {
    Count(Option<u64>),
    Points(f64),
    Elo(f64),
    Error(f64),
}

/// All but the name. Scripts may read a spreadsheet's by their places, so a new one goes last.
pub const COLUMNS: [Column; 10] = [
    Column::shown("points", "Points", |it| Figure::Points(it.points)),
    Column::shown("wins", "Won", |it| Figure::Count(Some(it.wins))),
    Column::shown("draws", "Drawn", |it| Figure::Count(Some(it.draws))),
    Column::shown("losses", "Lost", |it| Figure::Count(Some(it.losses))),
    Column::shown("forfeits", "Forfeits", |it| Figure::Count(Some(it.forfeits))),
    Column::shown("elo", "Elo", |it| Figure::Elo(it.elo)),
    Column::shown("elo_error", "+/-", |it| Figure::Error(it.elo_error)),
    Column::hidden("rank", |it| Figure::Count(Some(it.rank as u64))),
    Column::shown(MISTAKES, "Mistakes", |it| Figure::Count(it.mistakes)),
    Column::hidden("openings_left", |it| Figure::Count(Some(it.openings_left))),
];

/// Only on 3×3 are they known.
const MISTAKES: &str = "mistakes";

impl Column {
    const fn shown(
        field: &'static str,
        heading: &'static str,
        figure: fn(&Standing) -> Figure,
    ) -> Self {
        Self { field, heading: Some(heading), figure }
    }

    const fn hidden(field: &'static str, figure: fn(&Standing) -> Figure) -> Self {
        Self { field, heading: None, figure }
    }
}

/// Those of the text and the page, each under its heading.
pub fn shown(variant: Variant) -> impl Iterator<Item = (&'static str, &'static Column)> {
    let known =
        COLUMNS.iter().filter(move |it| it.field != MISTAKES || variant.is_three_by_three());
    known.filter_map(|column| Some((column.heading?, column)))
}

impl Figure {
    /// For a person.
    pub fn rounded(self) -> String {
        match self {
            Self::Count(None) => "-".to_owned(),
            Self::Count(Some(count)) => count.to_string(),
            Self::Points(points) => format!("{points:.1}"),
            Self::Elo(elo) => format!("{:+}", elo.round() as i64),
            Self::Error(error) => format!("{error:.0}"),
        }
    }

    /// For a spreadsheet.
    pub fn exact(self) -> String {
        match self {
            Self::Count(None) => String::new(),
            Self::Count(Some(count)) => count.to_string(),
            Self::Points(number) | Self::Elo(number) | Self::Error(number) => format!("{number:?}"),
        }
    }
}
