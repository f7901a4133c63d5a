//! Finds the cheapest matches, following every offset in the window at once.
//!
//! A streak is a stretch of bytes that all match at one offset. A dear match can pay for itself when
//! its offset has another streak soon after, so each offset keeps a path that ends with it.
//! On large programs that gains 0.3% over keeping a few dozen arrivals at each position.

use std::rc::Rc;

use super::rows::{self, Row, Rows};
use super::{MAX_LENGTH, Match, NEAR, Variant, WINDOW, code};
use crate::lz::matches::length_at;

/// Prices are whole numbers, in this many parts of a bit.
const BIT: u32 = 64;

/// Above any real price, and yet safe to add to.
const NEVER: u32 = u32::MAX / 2;

/// No gamma code is this much longer than another.
const LONGEST_GAMMA: u32 = 32 * BIT;

/// A path is kept this far past the point where a new match is cheaper, since a repeat may be one
/// byte long and a new match may not.
const PATIENCE: u32 = 12 * BIT;

fn gamma(number: usize) -> u32 {
    (2 * number.ilog2() + 1) * BIT
}

/// A way to code the bytes up to the end of a match.
#[derive(Clone, Default)]
struct Path {
    price: u32,
    end: usize,
    length: usize,
    /// The match is at this offset, or else at the nearest beyond it that serves.
    offset: usize,
    before: Option<Rc<Path>>,
}

impl Path {
    /// Its price with literals up to `at`, but for the flag and the length of their run.
    fn level(&self, at: usize) -> u32 {
        self.price + 8 * BIT * (at - self.end) as u32
    }

    /// Its price with a run from its end up to `at`.
    fn price_at(&self, at: usize) -> u32 {
        match at - self.end {
            0 => self.price,
            run => self.level(at) + BIT + gamma(code(run, 0)),
        }
    }
}

/// A path may have thousands of matches, which is too many to drop by recursion.
impl Drop for Path {
    fn drop(&mut self) {
        let mut before = self.before.take();
        while let Some(mut path) = before.and_then(Rc::into_inner) {
            before = path.before.take();
        }
    }
}

/// Offsets that have the same price and bias.
struct Class {
    nearest: usize,
    price: u32,
    bias: u8,
    /// How many of the streaks that began at each position are unbroken.
    streaks: Vec<u16>,
    /// No unbroken streak began before this.
    oldest: usize,
}

#[derive(Clone, Default)]
struct Track {
    class: usize,
    /// Where this offset's streak began.
    start: usize,
    /// The cheapest path through its last streak, unless it has fallen too far behind.
    path: Option<Path>,
}

struct Parser<'a> {
    bytes: &'a [u8],
    longest: usize,
    penalty: u32,
    classes: Vec<Class>,
    /// One for each offset.
    tracks: Vec<Track>,
    /// The offsets whose tracks have a path.
    warm: Row,
    /// For each position so far, the least price of the bytes before it, and the path to their last match.
    best: Vec<(u32, Rc<Path>)>,
    /// For each position, the cheapest path yet whose match ends there.
    arrivals: Vec<Option<Path>>,
    /// The paths from which a run may yet be cheapest. Later ones are dearer, but have shorter runs.
    run_starts: Vec<Rc<Path>>,
    /// For each bias and each length, the price and length of the best match here that is no longer.
    lengths: [Vec<(u32, usize)>; 2],
}

pub(super) fn parse(bytes: &[u8], variant: Variant, penalty: f32) -> Vec<Match> {
    let (mut parser, rows) = (Parser::new(bytes, variant, penalty), Rows::new(bytes));
    let (mut unbroken, mut next) = (rows::EMPTY, rows.at(1));
    for at in 1..=bytes.len() {
        let row = std::mem::replace(&mut next, rows.at(at + 1));
        parser.offer_new_matches(at);
        for (index, (unbroken, row)) in unbroken.iter_mut().zip(&row).enumerate() {
            rows::offsets(index, *unbroken & !row).for_each(|offset| parser.end_streak(offset, at));
            *unbroken &= row;
        }
        parser.settle(at);
        let mut repeats = Vec::new();
        for index in 0..row.len() {
            // One byte alone is of use only to a repeat.
            let begun = row[index] & !unbroken[index] & (next[index] | parser.warm[index]);
            unbroken[index] |= begun;
            let offsets = rows::offsets(index, begun);
            repeats.extend(offsets.filter_map(|offset| parser.begin_streak(offset, at)));
        }
        parser.offer_repeats(at, repeats);
    }
    parser.matches()
}

impl<'a> Parser<'a> {
    fn new(bytes: &'a [u8], variant: Variant, penalty: f32) -> Self {
        let penalty = (penalty * BIT as f32) as u32;
        let (mut classes, mut tracks) = (Vec::<Class>::new(), vec![Track::default(); WINDOW + 1]);
        for (offset, track) in tracks.iter_mut().enumerate().skip(1) {
            let price = 8 * BIT + gamma(offset.div_ceil(NEAR)) + penalty;
            let bias = variant.bias(offset);
            if classes.last().is_none_or(|class| (class.price, class.bias) != (price, bias)) {
                let streaks = vec![0; bytes.len() + 1];
                classes.push(Class { nearest: offset, price, bias, streaks, oldest: 0 });
            }
            track.class = classes.len() - 1;
        }
        let (start, mut warm) = (Rc::new(Path::default()), rows::EMPTY);
        tracks[1].path = Some(Path::default());
        rows::set(&mut warm, 1, true);
        Self {
            bytes,
            longest: if variant.has_long_matches { bytes.len() } else { MAX_LENGTH },
            penalty,
            classes,
            tracks,
            warm,
            best: vec![(0, start.clone())],
            arrivals: vec![None; bytes.len() + 1],
            run_starts: vec![start],
            lengths: Default::default(),
        }
    }

    fn arrive(&mut self, price: u32, last: Match, before: &Rc<Path>) {
        let Match { start, length, offset } = last;
        let (end, arrival) = (start + length, &mut self.arrivals[start + length]);
        if price < arrival.as_ref().map_or(NEVER, |path| path.price) {
            *arrival = Some(Path { price, end, length, offset, before: Some(before.clone()) });
        }
    }

    /// The price and length of the best new match that ends at `at`, and is at most `streak` long.
    fn new_match(&mut self, class: usize, at: usize, streak: usize) -> (u32, usize) {
        let (Class { price, bias, .. }, best) = (&self.classes[class], &self.best);
        let with = |length: usize| match length > usize::from(*bias) {
            true => (best[at - length].0 + gamma(code(length, *bias)), length),
            false => (NEVER, length),
        };
        let (streak, known) = (streak.min(self.longest), &mut self.lengths[usize::from(bias - 1)]);
        for length in known.len()..=streak.min(MAX_LENGTH) {
            known.push(with(length).min(known.last().copied().unwrap_or((NEVER, 0))));
        }
        // A long match is as long as it can be, but for the end of the match before it.
        let long = (streak.saturating_sub(4).max(MAX_LENGTH + 1)..=streak).map(with);
        let (least, length) = long.fold(known[streak.min(MAX_LENGTH)], Ord::min);
        (least + price, length)
    }

    fn offer_new_matches(&mut self, at: usize) {
        self.lengths.iter_mut().for_each(Vec::clear);
        for index in 0..self.classes.len() {
            let class = &mut self.classes[index];
            while class.oldest < at && class.streaks[class.oldest] == 0 {
                class.oldest += 1;
            }
            let (offset, streak) = (class.nearest, at - class.oldest);
            if streak > class.bias.into() {
                let (price, length) = self.new_match(index, at, streak);
                let before = self.best[at - length].1.clone();
                self.arrive(price, Match { start: at - length, length, offset }, &before);
            }
        }
    }

    fn repeat_price(&self, length: usize) -> u32 {
        BIT + gamma(code(length, 0)) + self.penalty
    }

    /// Keeps the cheapest path that ends with the streak at `offset`, which has just been broken.
    fn end_streak(&mut self, offset: usize, at: usize) {
        let Track { class, start, .. } = self.tracks[offset];
        self.classes[class].streaks[start] -= 1;
        let (new, length) = self.new_match(class, at, at - start);
        let old = self.tracks[offset].path.as_ref();
        let repeat = (old.filter(|_| at - start <= self.longest))
            .map_or(NEVER, |old| old.price_at(start) + self.repeat_price(at - start));
        let price = new.min(repeat);
        if price >= NEVER {
            return;
        }
        let (length, before) = match old {
            Some(old) if repeat < new => (at - start, Rc::new(old.clone())),
            _ => (length, self.best[at - length].1.clone()),
        };
        self.arrive(price, Match { start: at - length, length, offset }, &before);
        let before = Some(before);
        self.tracks[offset].path = Some(Path { price, end: at, length, offset, before });
        rows::set(&mut self.warm, offset, true);
    }

    /// Finds the least price of the bytes before `at`.
    fn settle(&mut self, at: usize) {
        if let Some(path) = self.arrivals[at].take() {
            self.run_starts.retain(|start| start.level(at) < path.price);
            if self
                .run_starts
                .first()
                .is_none_or(|first| path.price < first.level(at) + LONGEST_GAMMA)
            {
                self.run_starts.push(Rc::new(path));
            }
        }
        let prices = self.run_starts.iter().map(|path| (path.price_at(at), path));
        let (price, path) = prices.min_by_key(|pair| pair.0).expect("a run can start somewhere");
        self.best.push((price, path.clone()));
    }

    /// The price before a repeat at `offset`, and that offset, unless its path is too far behind.
    fn begin_streak(&mut self, offset: usize, at: usize) -> Option<(u32, usize)> {
        let track = &mut self.tracks[offset];
        let class = &mut self.classes[track.class];
        track.start = at;
        class.streaks[at] += 1;
        let price = track.path.as_ref()?.price_at(at);
        if price < self.best[at].0 + class.price + PATIENCE {
            return Some((price, offset));
        }
        track.path = None;
        rows::set(&mut self.warm, offset, false);
        None
    }

    /// Offers the cheapest repeat of each length, since one may stop short of its streak's end.
    fn offer_repeats(&mut self, at: usize, mut repeats: Vec<(u32, usize)>) {
        repeats.sort_unstable();
        let mut covered = 0;
        for (price, offset) in repeats {
            let is_longer =
                self.bytes.get(at + covered) == Some(&self.bytes[at + covered - offset]);
            let Some(path) = self.tracks[offset].path.as_ref().filter(|_| is_longer) else {
                continue;
            };
            let before = Rc::new(path.clone());
            for length in covered + 1..=length_at(self.bytes, at, offset) {
                let repeat = Match { start: at, length, offset };
                self.arrive(price + self.repeat_price(length), repeat, &before);
                covered = length;
            }
        }
    }

    fn matches(&self) -> Vec<Match> {
        let last = self.best.last().map(|best| &best.1);
        let paths = std::iter::successors(last, |path| path.before.as_ref());
        let resolve = |path: &Rc<Path>| {
            let (start, end) = (path.end - path.length, path.end);
            let serves =
                |offset: &usize| self.bytes[start - offset..end - offset] == self.bytes[start..end];
            let offset = (path.offset..=start).find(serves).expect("its class has a streak");
            Match { start, length: path.length, offset }
        };
        let mut matches: Vec<Match> = paths.filter(|path| path.length > 0).map(resolve).collect();
        matches.reverse();
        matches
    }
}
