//! Marking a class: from a course system's download to its gradebook, by the referee of a tournament.

mod assessment;
mod class_list;
mod earlier;
mod exam;
mod feedback;
mod gradebook;
mod join;
mod paper;
mod results;
mod run;
mod sat;
mod score;
mod terms;
#[cfg(test)]
mod tests;
mod toolchains;
mod workbook;
mod write_up;

use std::path::PathBuf;

pub use assessment::{Standing, Summary};
pub use class_list::{ClassList, Student};
pub use earlier::Earlier;
pub use gradebook::{ColumnInUse, Gradebook};
pub use join::Class;
pub use results::{FEEDBACK, FEEDBACK_ZIP, GRADEBOOK, WORKBOOK};
pub use run::{Marking, Stage};
pub use terms::Terms;

use crate::host::store;
use crate::tournament::{self, Halt};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{} is in use by another run of mark", .0.display())]
    InUse(PathBuf),
    #[error(transparent)]
    Games(#[from] tournament::Error),
    #[error(transparent)]
    File(#[from] store::Error),
}

/// Why a student's games have not come to an end.
#[derive(Debug)]
enum Stop {
    Halted(Halt),
    Failed(Error),
}

impl From<Halt> for Stop {
    fn from(halt: Halt) -> Self {
        Self::Halted(halt)
    }
}

impl<E: Into<Error>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

/// One row of the marks.
#[derive(Clone, Debug)]
pub struct Marked {
    pub student: Student,
    pub summary: Summary,
    /// How many games this run has played for it.
    pub played: u64,
}

pub struct Marks {
    pub class: Vec<Marked>,
    /// The names of what has been written.
    pub files: Vec<&'static str>,
    /// The gradebook's.
    pub column: Option<ColumnInUse>,
}
