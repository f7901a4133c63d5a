//! Chances to log-odds and back, by tables that are built without floating point.

use super::{CERTAIN, Chance};

/// Log-odds are in 256ths of a natural unit, from `-REACH` to `REACH - 1`.
const REACH: usize = 2816;

/// e^(-1/256), times 2^32.
const DECAY: u64 = 4_278_222_805;

static CHANCES: [u16; 2 * REACH] = {
    let mut table = [0; 2 * REACH];
    let (mut step, mut odds_against) = (0, 1u64 << 32);
    while step <= REACH {
        let chance = ((CERTAIN as u64) << 32) / ((1 << 32) + odds_against);
        table[REACH - step] = (CERTAIN as u64 - chance) as u16;
        if step < REACH {
            table[REACH + step] = chance as u16;
        }
        odds_against = (odds_against * DECAY) >> 32;
        step += 1;
    }
    table
};

/// The inverse, at the middle of each run of 16 chances.
static LOG_ODDS: [i16; 4096] = {
    let mut table = [0; 4096];
    let (mut run, mut index) = (0, 0);
    while run < table.len() {
        while (CHANCES[index] as usize) < 16 * run + 8 {
            index += 1;
        }
        table[run] = index as i16 - REACH as i16;
        run += 1;
    }
    table
};

#[inline(always)]
pub(super) fn squash(log_odds: i64) -> Chance {
    CHANCES[(log_odds + REACH as i64).clamp(0, 2 * REACH as i64 - 1) as usize].into()
}

#[inline(always)]
pub(super) fn stretch(chance: Chance) -> i32 {
    LOG_ODDS[chance as usize / 16 % LOG_ODDS.len()].into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn squash_follows_the_logistic_curve_and_is_never_certain() {
        for log_odds in -4000..4000 {
            let exact = 65536.0 / (1.0 + (-f64::from(log_odds) / 256.0).exp());
            let chance = squash(log_odds.into());
            assert!((f64::from(chance) - exact).abs() < 2.0, "{log_odds}");
            assert!((1..CERTAIN).contains(&chance));
        }
    }

    #[test]
    fn stretch_undoes_squash() {
        for log_odds in -1000..1000 {
            assert!((stretch(squash(log_odds.into())) - log_odds).abs() <= 3, "{log_odds}");
        }
    }
}
