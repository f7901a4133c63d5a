//! Frame rates as exact fractions.

/// `frames` frames last `seconds` seconds. Both fit in 16 bits, which APNG's delays need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rate {
    pub frames: u32,
    pub seconds: u32,
}

impl Rate {
    /// The fraction that `fps`, from 0.01 to 1000, stands for.
    pub fn new(fps: f64) -> Rate {
        // 29.97 and its kin are shorthand for the television rates.
        for frames in [24_000, 30_000, 48_000, 60_000] {
            if (fps - f64::from(frames) / 1001.0).abs() < 5e-4 {
                return Rate { frames, seconds: 1001 };
            }
        }
        // The last convergent of the continued fraction that fits.
        let (mut before, mut best) = ((0.0, 1.0), (1.0, 0.0));
        let mut rest = fps;
        loop {
            let whole = rest.floor();
            let next = (whole * best.0 + before.0, whole * best.1 + before.1);
            if !(next.0 <= 65535.0 && next.1 <= 65535.0) {
                return Rate { frames: best.0 as u32, seconds: best.1 as u32 };
            }
            (before, best) = (best, next);
            rest = 1.0 / (rest - whole);
        }
    }

    pub fn fps(self) -> f64 {
        f64::from(self.frames) / f64::from(self.seconds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn familiar_rates_become_their_exact_fractions() {
        for (fps, frames, seconds) in [
            (10.0, 10, 1),
            (12.5, 25, 2),
            (29.97, 30_000, 1001),
            (23.976, 24_000, 1001),
            (100.0 / 3.0, 100, 3),
            (0.01, 1, 100),
            (1000.0, 1000, 1),
        ] {
            assert_eq!(Rate::new(fps), Rate { frames, seconds });
        }
    }

    #[test]
    fn any_rate_is_kept_to_a_few_parts_in_a_hundred_thousand() {
        for step in 0..=1150 {
            let fps = 0.01 * 1.01f64.powi(step);
            assert!((Rate::new(fps).fps() / fps - 1.0).abs() < 3e-5, "{fps}");
        }
    }
}
