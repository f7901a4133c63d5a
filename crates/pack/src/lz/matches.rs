//! Finds where each position's bytes have been seen before.

use super::MAX_LENGTH;

/// For each position, offsets and their lengths, nearest first.
pub(crate) struct Matches(Vec<Vec<(usize, usize)>>);

/// How far the bytes at `at` agree with those `offset` before.
pub(super) fn length_at(bytes: &[u8], at: usize, offset: usize) -> usize {
    let Some(from) = at.checked_sub(offset) else { return 0 };
    bytes[at..].iter().zip(&bytes[from..]).take(MAX_LENGTH).take_while(|(a, b)| a == b).count()
}

impl Matches {
    /// Keeps each match that is longer than all nearer ones, and `spares` that are not: a later match
    /// may use one's offset again. It looks at `depth` earlier places.
    pub fn find(bytes: &[u8], depth: usize, spares: usize) -> Self {
        let (mut latest, mut earlier) = (vec![None; 1 << 16], vec![None; bytes.len()]);
        let mut lists = vec![Vec::new(); bytes.len()];
        for (at, pair) in bytes.windows(2).enumerate() {
            earlier[at] = latest[usize::from(pair[0]) << 8 | usize::from(pair[1])].replace(at);
            let (mut longest, mut spares) = (0, spares);
            for from in std::iter::successors(earlier[at], |&from| earlier[from]).take(depth) {
                if spares == 0 && bytes.get(at + longest) != bytes.get(from + longest) {
                    continue;
                }
                let length = length_at(bytes, at, at - from);
                let is_spare = length <= longest && spares > 0;
                if length > longest || is_spare {
                    lists[at].push((at - from, length));
                    (longest, spares) = (longest.max(length), spares - usize::from(is_spare));
                }
                if longest == MAX_LENGTH.min(bytes.len() - at) {
                    break;
                }
            }
        }
        Self(lists)
    }

    pub(super) fn at(&self, position: usize) -> &[(usize, usize)] {
        &self.0[position]
    }
}
