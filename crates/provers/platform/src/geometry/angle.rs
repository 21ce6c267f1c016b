//! Sines in whole numbers, so that every machine agrees.

/// The steps of angle in a degree.
pub(crate) const DEGREE: i32 = 16;
/// What stands for 1 among sines.
pub(crate) const SINE_OF_RIGHT_ANGLE: i64 = 1 << 16;
const QUARTER_TURN: i32 = 90 * DEGREE;

/// Sines over a quarter turn, times 2^16, from their series.
static SINES: [i64; QUARTER_TURN as usize + 1] = {
    const ONE: i128 = 1 << 40;
    const HALF_PI: i128 = 1_727_108_826_179;
    let mut sines = [0; QUARTER_TURN as usize + 1];
    let mut step = 0;
    while step < sines.len() {
        let angle = HALF_PI * step as i128 / QUARTER_TURN as i128;
        let (mut term, mut sum, mut power) = (angle, angle, 1);
        while term != 0 {
            term = -term * angle / ONE * angle / ONE / ((power + 1) * (power + 2));
            (sum, power) = (sum + term, power + 2);
        }
        sines[step] = ((sum + (1 << 23)) >> 24) as i64;
        step += 1;
    }
    sines
};

pub(crate) fn sine(angle: i32) -> i64 {
    let turned = angle.rem_euclid(4 * QUARTER_TURN);
    let within_half = turned % (2 * QUARTER_TURN);
    let size = SINES[within_half.min(2 * QUARTER_TURN - within_half) as usize];
    if turned < 2 * QUARTER_TURN { size } else { -size }
}

pub(crate) fn cosine(angle: i32) -> i64 {
    sine(angle + QUARTER_TURN)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_number_sines_match_the_real_ones() {
        for angle in -720 * DEGREE..=720 * DEGREE {
            let real = (f64::from(angle) / f64::from(DEGREE)).to_radians().sin() * 65_536.0;
            assert!((sine(angle) as f64 - real).abs() <= 0.501, "{angle}");
        }
    }
}
