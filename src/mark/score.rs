//! A mark and its error, from the games so far.

use crate::game::{ByMark, Mark, Value};
use crate::tournament::Played;

const STANDARD_ERRORS_IN_95_PERCENT: f64 = 1.96;

/// By opponent. Each opponent and each seat has the same weight.
#[derive(Clone, Debug)]
pub struct Score(Vec<ByMark<Sums>>);

#[derive(Clone, Copy, Debug, Default)]
struct Sums {
    games: f64,
    points: f64,
    squares: f64,
}

/// On 3×3 the best play often only draws, so a draw costs nothing unless a win was missed.
pub fn points(played: &Played, mark: Mark) -> f64 {
    let has_missed_a_win = played.mistakes_of(mark).any(|mistake| mistake.had == Value::Win);
    match played.value(mark) {
        Value::Win => 1.0,
        Value::Draw if played.game.variant().is_three_by_three() && !has_missed_a_win => 1.0,
        Value::Draw => 0.5,
        Value::Loss => 0.0,
    }
}

impl Score {
    pub fn new(opponents: usize) -> Self {
        Self(vec![ByMark::default(); opponents])
    }

    pub fn add(&mut self, opponent: usize, seat: Mark, points: f64) {
        let sums = &mut self.0[opponent][seat];
        sums.games += 1.0;
        sums.points += points;
        sums.squares += points * points;
    }

    /// Of the points against each opponent, from 0 to 1.
    pub fn shares(&self) -> Vec<f64> {
        self.0.iter().map(|seats| (seats[Mark::X].mean() + seats[Mark::O].mean()) / 2.0).collect()
    }

    /// Out of 100.
    pub fn mark(&self) -> f64 {
        100.0 * self.shares().iter().sum::<f64>() / self.0.len() as f64
    }

    /// Half the width of its 95% interval.
    pub fn error(&self) -> f64 {
        let all = self.0.iter().flat_map(|seats| Mark::BOTH.map(|mark| seats[mark]));
        let variance: f64 = all.map(Sums::variance_of_mean).sum();
        100.0 * STANDARD_ERRORS_IN_95_PERCENT * variance.sqrt() / (2 * self.0.len()) as f64
    }
}

impl Sums {
    fn mean(self) -> f64 {
        self.points / self.games.max(1.0)
    }

    /// It counts one more win and one more loss, so that a short run of one result doesn't look certain.
    fn variance_of_mean(self) -> f64 {
        let games = self.games + 2.0;
        let mean = (self.points + 1.0) / games;
        ((self.squares + 1.0) / games - mean * mean) / self.games.max(1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Seed;

    /// Stopping as soon as the error is small enough must not make that error a lie.
    #[test]
    fn the_true_mark_is_within_the_error_about_19_times_in_20() {
        for chances in [[50, 50, 50], [90, 60, 20], [99, 95, 90], [100, 100, 80], [10, 3, 0]] {
            let truth = f64::from(chances.iter().sum::<u32>()) / 3.0;
            let mut hits = 0;
            for class in 0..500 {
                let rng = &mut Seed(7).rng(class, 0);
                let mut score = Score::new(3);
                while score.error() > 5.0 {
                    for (opponent, &chance) in chances.iter().enumerate() {
                        for seat in Mark::BOTH {
                            score.add(opponent, seat, f64::from(rng.percent(chance)));
                        }
                    }
                }
                hits += u32::from((score.mark() - truth).abs() <= score.error());
            }
            assert!(hits >= 460, "{chances:?}: {hits}");
        }
    }
}
