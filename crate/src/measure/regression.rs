//! Logistic regression by Newton's method, on standardised inputs with a ridge penalty.

use crate::model::logistic;

/// A standard normal prior on each weight, which keeps them finite when the classes can be separated.
const RIDGE: f64 = 1.0;
const MOST_STEPS: u32 = 50;

/// Fits the rows that have a label, and returns the log odds of every row. Each step costs rows × width².
pub(super) fn fit_and_predict(rows: &[&[f64]], labels: &[Option<bool>]) -> Vec<f64> {
    let width = rows[0].len() + 1;
    let inputs = standardised(rows, labels);
    let training =
        || inputs.chunks(width).zip(labels).filter_map(|(row, label)| Some((row, f64::from((*label)?))));
    let loss = |weights: &[f64]| {
        let surprise = |(row, label): (&[f64], f64)| {
            let log_odds = dot(row, weights);
            log_odds.max(0.0) + libm::log1p(libm::exp(-log_odds.abs())) - label * log_odds
        };
        training().map(surprise).sum::<f64>() + RIDGE * dot(&weights[1..], &weights[1..]) / 2.0
    };
    let mut weights = vec![0.0; width];
    let mut current = loss(&weights);
    for _ in 0..MOST_STEPS {
        let (mut slope, mut curvature) = (vec![0.0; width], vec![vec![0.0; width]; width]);
        for (row, label) in training() {
            let chance = logistic(dot(row, &weights));
            for (i, input) in row.iter().enumerate() {
                slope[i] += (chance - label) * input;
                let weight = chance * (1.0 - chance) * input;
                curvature[i].iter_mut().zip(row).for_each(|(entry, other)| *entry += weight * other);
            }
        }
        for i in 1..width {
            slope[i] += RIDGE * weights[i];
            curvature[i][i] += RIDGE;
        }
        let step = solve(curvature, slope.clone());
        if dot(&step, &slope) < 1e-8 * current {
            break;
        }
        // A full step can overshoot where hubs lie far from all other nodes.
        let mut trials = (0..20).map(|halvings| {
            let moved =
                weights.iter().zip(&step).map(|(weight, step)| weight - step / f64::from(1 << halvings));
            let moved: Vec<f64> = moved.collect();
            (loss(&moved), moved)
        });
        let Some(better) = trials.find(|(loss, _)| *loss < current) else { break };
        (current, weights) = better;
    }
    inputs.chunks(width).map(|row| dot(row, &weights)).collect()
}

/// The rows end to end, each led by a 1, scaled by the mean and deviation of the labelled ones.
fn standardised(rows: &[&[f64]], labels: &[Option<bool>]) -> Vec<f64> {
    let training = || rows.iter().zip(labels).filter(|(_, label)| label.is_some()).map(|(row, _)| row);
    let count = training().count() as f64;
    let scale_of = |column: usize| {
        let mean = training().map(|row| row[column]).sum::<f64>() / count;
        let squares: f64 = training().map(|row| (row[column] - mean) * (row[column] - mean)).sum();
        let deviation = (squares / count).sqrt();
        // Rounding error in a constant column must not be blown up into a signal.
        (mean, if deviation > 1e-8 { 1.0 / deviation } else { 0.0 })
    };
    let scales: Vec<(f64, f64)> = (0..rows[0].len()).map(scale_of).collect();
    let mut inputs = Vec::with_capacity(rows.len() * (scales.len() + 1));
    for row in rows {
        inputs.push(1.0);
        inputs.extend(row.iter().zip(&scales).map(|(value, (mean, scale))| (value - mean) * scale));
    }
    inputs
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// Gauss-Jordan elimination. A positive definite matrix needs no pivoting.
fn solve(mut matrix: Vec<Vec<f64>>, mut right: Vec<f64>) -> Vec<f64> {
    for pivot in 0..right.len() {
        let pivot_row = matrix[pivot].clone();
        for row in (0..right.len()).filter(|&row| row != pivot) {
            let factor = matrix[row][pivot] / pivot_row[pivot];
            matrix[row].iter_mut().zip(&pivot_row).for_each(|(entry, above)| *entry -= factor * above);
            right[row] -= factor * right[pivot];
        }
    }
    right.iter().enumerate().map(|(row, value)| value / matrix[row][row]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_scikit_learn() {
        let rows: Vec<[f64; 3]> = (0..12).map(|i| [f64::from(i), f64::from(i * i % 7), 4.0]).collect();
        let labels: Vec<_> = (0..12).map(|i| (i < 10).then_some([2, 5, 6, 8, 9].contains(&i))).collect();
        let found = fit_and_predict(&rows.iter().map(|row| &row[..]).collect::<Vec<_>>(), &labels);
        // StandardScaler, then LogisticRegression(C=1).decision_function on the last two rows.
        for (found, expected) in found[10..].iter().zip([1.69002, 1.98486]) {
            assert!((found - expected).abs() < 1e-3, "{found}");
        }
    }
}
