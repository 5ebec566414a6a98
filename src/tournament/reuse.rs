//! The games of an earlier tournament, taken into a new one.

use std::collections::HashMap;
use std::num::NonZeroU64;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use super::plan::{GameNumber, Terms};
use super::played::Age;
use super::{Error, Plan, Played};
use crate::game::{ByMark, Mark, Seed, Variant};
use crate::host::store::records;
use crate::record::Record;

/// An earlier tournament's record. It is only read.
pub struct Earlier {
    path: PathBuf,
    pub variant: Variant,
    pub opening_plies: u8,
    pub seed: Seed,
    games_a_pair: u32,
    /// How many games each round had, if any pair played twice.
    pairs: Option<NonZeroU64>,
    /// About what could not be read.
    pub warnings: Vec<String>,
}

impl Earlier {
    pub fn survey(path: &Path) -> Result<Self, Error> {
        let mut first: Option<Record> = None;
        let mut is_mixed = false;
        // The numbers of one pair's games are whole rounds apart, even where games are missing.
        let mut first_numbers = HashMap::new();
        let mut round_length = 0;
        let warnings = records::read(path, |record| {
            let first = first.get_or_insert_with(|| record.clone());
            is_mixed = record.event != first.event || record.seed != first.seed;
            let mut names = Mark::BOTH.map(|mark| record.sides[mark].name.to_string());
            names.sort_unstable();
            if let Ok(number) = record.round.parse::<u64>() {
                let apart = number.abs_diff(*first_numbers.entry(names).or_insert(number));
                round_length = greatest_common_divisor(round_length, apart);
            }
            if is_mixed { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        if let Some(Record { event, game, seed: Some(seed), .. }) = first
            && let Some(Terms { games_a_pair, opening_plies }) = Terms::of_event(&event)
            && !is_mixed
        {
            let variant = game.variant();
            let pairs = NonZeroU64::new(round_length);
            return Ok(Self {
                path: path.to_owned(),
                variant,
                opening_plies,
                seed,
                games_a_pair,
                pairs,
                warnings,
            });
        }
        Err(Error::NoTournament(path.to_owned()))
    }

    /// Gives each game that the plan has a place for and that is not out of date, but for those of the entries in `rerun`.
    pub fn read(
        &self,
        plan: &Plan,
        rerun: &[usize],
        mut visit: impl FnMut(Played),
    ) -> Result<(), Error> {
        let kept = plan.entries.iter().enumerate().filter(|(entry, _)| !rerun.contains(entry));
        let entries: HashMap<&str, usize> =
            kept.map(|(place, it)| (it.name.as_str(), place)).collect();
        records::read(&self.path, |record| {
            if let [Some(&x), Some(&o)] =
                Mark::BOTH.map(|mark| entries.get(record.sides[mark].name.to_string().as_str()))
                && let Some(number) = self.number_in(plan, &record, ByMark::new(x, o))
                && let Some(played) = Played::as_number(plan, number, &record)
                && Age::of(&record, plan, played.seats) == Age::Current
                // Such a game costs nothing to hold again, and the computer may have been at fault.
                && !played.forfeit.as_ref().is_some_and(|forfeit| forfeit.cause.is_not_run())
            {
                visit(played);
            }
            ControlFlow::Continue(())
        })?;
        Ok(())
    }

    /// The plan's game with the same opening and seats.
    fn number_in(&self, plan: &Plan, record: &Record, seats: ByMark<usize>) -> Option<GameNumber> {
        let number = record.round.parse::<u64>().ok()?.checked_sub(1)?;
        let round = self.pairs.map_or(0, |pairs| number / pairs);
        // Two rounds share an opening, and other entries may have changed which of them has these seats.
        let numbers =
            [round, round ^ 1].map(|round| plan.number(round, seats[Mark::X], seats[Mark::O]));
        let same_seats = numbers.into_iter().flatten().find(|&number| plan.seats(number) == seats);
        // The last of an odd number of games stands, whoever was X.
        if self.games_a_pair == plan.games_a_pair { same_seats.or(numbers[0]) } else { same_seats }
    }
}

fn greatest_common_divisor(one: u64, other: u64) -> u64 {
    if other == 0 { one } else { greatest_common_divisor(other, one % other) }
}
