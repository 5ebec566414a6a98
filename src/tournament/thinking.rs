//! How long a program takes to answer.

use std::time::Duration;

use crate::host::program::Times;
use crate::words::time_taken;

#[derive(Clone, Copy, Debug, Default)]
pub struct Thinking {
    first_answers: Spread,
    later_moves: Spread,
}

#[derive(Clone, Copy, Debug, Default)]
struct Spread {
    answers: u64,
    /// In whole milliseconds, as records hold them.
    total: u64,
    longest: u64,
}

impl Thinking {
    /// Takes in the answers of one game.
    pub fn add(&mut self, times: &[Duration]) {
        for (number, time) in times.iter().enumerate() {
            let spread = if number == 0 { &mut self.first_answers } else { &mut self.later_moves };
            let milliseconds = time.as_millis() as u64;
            spread.answers += 1;
            spread.total += milliseconds;
            spread.longest = spread.longest.max(milliseconds);
        }
    }

    /// A line for each kind of answer that it has given.
    pub fn lines(&self, limits: Times) -> Vec<String> {
        let mut lines = Vec::new();
        for (what, spread, limit) in [
            ("First answer", self.first_answers, limits.start),
            ("Later moves", self.later_moves, limits.each_move),
        ] {
            let Some(mean) = spread.total.checked_div(spread.answers) else { continue };
            let [mean, longest] =
                [mean, spread.longest].map(|it| time_taken(Duration::from_millis(it)));
            lines.push(format!(
                "{what}: {mean} on average and {longest} at most. The limit is {limit:?}."
            ));
        }
        lines
    }
}
