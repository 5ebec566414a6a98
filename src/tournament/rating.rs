//! Elo ratings: the Bradley-Terry strengths that make the results most likely.

use std::f64::consts::LN_10;

use crate::game::Tally;

/// Elo points to a unit of strength: a lead of 400 is odds of 10 to 1.
pub const ELO: f64 = 400.0 / LN_10;
/// Each entry is given this many imaginary draws, shared among its opponents. That keeps a clean
/// sweep finite.
pub const IMAGINARY_DRAWS: f64 = 1.0;
pub const STANDARD_ERRORS_IN_95_PERCENT: f64 = 1.96;
const MOST_STEPS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub elo: f64,
    /// Half the width of a 95% interval. It takes every game for a win or a loss, so where draws
    /// are common it errs on the wide side.
    pub error: f64,
}

/// Ratings with a mean of 0, by Newton's method, from each entry's results against each other.
pub fn ratings(results: &[Vec<Tally>]) -> Vec<Rating> {
    let count = results.len();
    let mut strengths = vec![0.0; count];
    let mut variances = Vec::new();
    for _ in 0..MOST_STEPS {
        let Slopes { surprises, information } = slopes(results, &strengths);
        let covariance = inverse(information);
        let steps = Vec::from_iter(covariance.iter().map(|row| dot_product(row, &surprises)));
        let longest = steps.iter().map(|step| step.abs()).fold(0.0, f64::max);
        for (strength, step) in strengths.iter_mut().zip(steps) {
            // A long step would overshoot.
            *strength += step / longest.max(1.0);
        }
        variances = (0..count).map(|own| covariance[own][own] - 1.0 / count as f64).collect();
        if longest < 1e-10 {
            break;
        }
    }
    let rating = |(strength, variance): (f64, f64)| Rating {
        elo: tidy(ELO * strength),
        error: tidy(STANDARD_ERRORS_IN_95_PERCENT * ELO * variance.max(0.0).sqrt()),
    };
    strengths.into_iter().zip(variances).map(rating).collect()
}

/// Rounded far below any meaning, so that equal results give equal ratings.
pub fn tidy(figure: f64) -> f64 {
    (figure * 1e7).round() / 1e7 + 0.0
}

/// The first and second derivatives of the results' log-likelihood.
struct Slopes {
    /// Each entry's points, less those that the strengths predict.
    surprises: Vec<f64>,
    information: Vec<Vec<f64>>,
}

fn slopes(results: &[Vec<Tally>], strengths: &[f64]) -> Slopes {
    let count = results.len();
    let imaginary = IMAGINARY_DRAWS / (count - 1) as f64;
    // Strengths only have differences. The constant pins their mean, and comes off the variances.
    let mut information = vec![vec![1.0 / count as f64; count]; count];
    let mut surprises = vec![0.0; count];
    for own in 0..count {
        for other in (0..count).filter(|&other| other != own) {
            // A game that both lost says nothing of which is stronger.
            let Tally { wins, draws, .. } = results[own][other];
            let beaten = results[other][own].wins;
            let games = (wins + draws + beaten) as f64 + imaginary;
            let lead = wins as f64 - beaten as f64;
            let expected = 1.0 / (1.0 + (strengths[other] - strengths[own]).exp());
            surprises[own] += f64::midpoint(games, lead) - games * expected;
            information[own][own] += games * expected * (1.0 - expected);
            information[own][other] -= games * expected * (1.0 - expected);
        }
    }
    Slopes { surprises, information }
}

fn dot_product(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// Gauss-Jordan elimination. A positive definite matrix needs no pivoting.
fn inverse(mut matrix: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
    for pivot in 0..matrix.len() {
        let mut pivot_row = std::mem::take(&mut matrix[pivot]);
        let scale = std::mem::replace(&mut pivot_row[pivot], 1.0);
        for value in &mut pivot_row {
            *value /= scale;
        }
        for row in matrix.iter_mut().filter(|row| !row.is_empty()) {
            let factor = std::mem::take(&mut row[pivot]);
            for (value, above) in row.iter_mut().zip(&pivot_row) {
                *value -= factor * above;
            }
        }
        matrix[pivot] = pivot_row;
    }
    matrix
}
