//! Least squares, cross-validation and Spearman's rank correlation.

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

/// The weights with the least squared error, unless the rows leave them open.
pub fn fit<'a>(cases: impl Iterator<Item = (&'a Vec<f64>, &'a f64)>) -> Option<Vec<f64>> {
    let mut cases = cases.peekable();
    let size = cases.peek()?.0.len();
    let mut equations = vec![vec![0.0; size + 1]; size];
    for (row, target) in cases {
        for (equation, factor) in equations.iter_mut().zip(row) {
            let values = row.iter().chain([target]);
            equation.iter_mut().zip(values).for_each(|(sum, value)| *sum += factor * value);
        }
    }
    // The normal equations are positive definite, so elimination needs no swapping of rows.
    for index in 0..size {
        let lead = Some(equations[index][index]).filter(|&lead| lead > 1e-9)?;
        let pivot: Vec<_> = equations[index].iter().map(|value| value / lead).collect();
        for equation in &mut equations {
            let factor = equation[index];
            equation.iter_mut().zip(&pivot).for_each(|(value, pivot)| *value -= factor * pivot);
        }
        equations[index] = pivot;
    }
    Some(equations.iter().map(|equation| equation[size]).collect())
}

/// For each row, the guess of a model that was fitted without its fold.
pub fn held_out(rows: &[Vec<f64>], targets: &[f64], folds: &[usize]) -> Option<Vec<f64>> {
    let guess = |(row, fold): (&Vec<f64>, &usize)| {
        let others = rows.iter().zip(targets).zip(folds).filter(|&(_, other)| other != fold);
        Some(dot(row, &fit(others.map(|(case, _)| case))?))
    };
    rows.iter().zip(folds).map(guess).collect()
}

/// Ranks from -1 to 1. Equal values share one.
pub fn ranks(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank = |value: &f64| {
        let below = sorted.partition_point(|other| other < value);
        let above = sorted.len() - sorted.partition_point(|other| other <= value);
        (below as f64 - above as f64) / sorted.len() as f64
    };
    values.iter().map(rank).collect()
}

pub fn rank_correlation(one: &[f64], other: &[f64]) -> f64 {
    let (one, other) = (ranks(one), ranks(other));
    dot(&one, &other) / (dot(&one, &one) * dot(&other, &other)).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fold_is_guessed_from_the_others_alone() {
        let rows = [0.0, 1.0, 2.0, 3.0].map(|x| vec![1.0, x]);
        let guesses = held_out(&rows, &[1.0, 3.0, 5.0, 100.0], &[0, 1, 2, 3]).unwrap();
        assert!((guesses[3] - 7.0).abs() < 1e-9, "{guesses:?}");
        assert_eq!(held_out(&rows, &[1.0; 4], &[0, 0, 0, 1]), None);
    }

    #[test]
    fn only_order_counts_and_ties_share_a_rank() {
        assert_eq!(rank_correlation(&[1.0, 2.0, 90.0], &[3.0, 2.0, 1.0]), -1.0);
        let tied = rank_correlation(&[1.0, 1.0, 2.0], &[1.0, 2.0, 3.0]);
        assert!((tied - 0.75_f64.sqrt()).abs() < 1e-9, "{tied}");
    }
}
