//! A record in a few words, for a list of games.

use super::Record;
use crate::game::{Mark, Outcome};

const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

impl Record {
    /// The side to name first, which is any winner, and the words between it and the other.
    pub fn headline(&self) -> (Mark, &'static str) {
        match self.result {
            Some(Outcome::Win(winner)) => (winner, "beat"),
            Some(Outcome::Draw) => (Mark::X, "drew with"),
            None => (Mark::X, "against"),
        }
    }

    /// Such as "25 Dec", if its date is known.
    pub fn day(&self) -> Option<String> {
        let mut parts = self.date.split(['.', '-']).skip(1).map(str::parse::<usize>);
        let month = MONTHS.get(parts.next()?.ok()?.checked_sub(1)?)?;
        let day = parts.next()?.ok().filter(|day| (1..=31).contains(day))?;
        Some(format!("{day} {month}"))
    }
}
