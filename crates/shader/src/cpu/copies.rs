//! Parallel copies, which are how phis get their values.

use rustc_hash::FxHashMap;

/// Orders copies that are meant to happen at once, each `(to, from)`, so that none spoils another.
/// A cycle goes through `spare`.
pub(super) fn sequence<Place: Copy + Eq + std::hash::Hash>(
    copies: impl IntoIterator<Item = (Place, Place)>,
    spare: Place,
) -> Vec<(Place, Place)> {
    let copies: Vec<_> = copies.into_iter().filter(|copy| copy.0 != copy.1).collect();
    let mut sources: FxHashMap<Place, Place> = copies.iter().copied().collect();
    let mut readers = FxHashMap::<Place, u32>::default();
    copies.iter().for_each(|copy| *readers.entry(copy.1).or_default() += 1);
    let mut ordered = Vec::new();
    for &(mut to, _) in &copies {
        while let Some(from) = (readers.get(&to).is_none_or(|&count| count == 0))
            .then(|| sources.remove(&to))
            .flatten()
        {
            ordered.push((to, from));
            readers.entry(from).and_modify(|count| *count -= 1);
            to = from;
        }
    }
    for &(first, _) in &copies {
        if sources.contains_key(&first) {
            ordered.push((spare, first));
        }
        let mut to = first;
        while let Some(from) = sources.remove(&to) {
            ordered.push((to, if from == first { spare } else { from }));
            to = from;
        }
    }
    ordered
}
