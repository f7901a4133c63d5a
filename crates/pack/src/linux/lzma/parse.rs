//! Chooses tokens by a beam search, in which each path is priced by the counters that it has trained.

use std::rc::Rc;

use super::{
    range::{BIT, Counters},
    tokens::{LENGTHS, Place, Properties, Recent, Token},
};

/// How many earlier places that begin with the same two bytes are looked at.
const MOST_SOURCES: usize = 256;

/// How many matches of one length are kept. A further one may be cheaper, or be worth repeating.
const MOST_TIES: usize = 4;

/// A copy is tried at each length up to this, and beyond it only in full.
const SHORT: usize = 18;

/// A path that is this far behind the best one to its place is given up.
const HOPELESS: u32 = 24 * BIT;

/// The beam holds one path with the same recent tokens for each this much of its width, so that it
/// does not fill with paths that differ only in the distant past.
const WIDTH_PER_TWIN: usize = 8;

fn shared(data: &[u8], at: usize, distance: usize) -> usize {
    let Some(source) = at.checked_sub(distance) else { return 0 };
    let ahead = &data[at..data.len().min(at + LENGTHS.end())];
    // A comparison of whole slices is many times quicker, and settles a long run.
    if data[source] == ahead[0] && data[source..].starts_with(ahead) {
        return ahead.len();
    }
    ahead.iter().zip(&data[source..]).take_while(|(a, b)| a == b).count()
}

fn lengths(least: usize, most: usize) -> impl Iterator<Item = u16> {
    // Deep in a long run, such as a linker's padding, stopping early gains nothing.
    let short = if most == *LENGTHS.end() { 0 } else { most.min(SHORT) };
    (least..=short).chain((most > SHORT).then_some(most)).map(|length| length as u16)
}

/// The matches that are worth trying at each place.
pub(super) fn matches(data: &[u8]) -> Vec<Vec<Token>> {
    let mut places = vec![Vec::<usize>::new(); 1 << 16];
    let mut all = vec![Vec::new(); data.len()];
    for (at, &pair) in data.array_windows().enumerate() {
        let sources = &mut places[usize::from(u16::from_le_bytes(pair))];
        let (mut longest, mut ties) = (LENGTHS.start() - 1, 0);
        for distance in sources.iter().rev().take(MOST_SOURCES).map(|source| at - source) {
            let length = shared(data, at, distance);
            ties = if length > longest { 0 } else { ties + usize::from(length == longest) };
            if length >= longest && ties < MOST_TIES {
                let token = |length| Token::Match { distance: distance as u32, length };
                all[at].extend(lengths(longest.max(*LENGTHS.start()), length).map(token));
                longest = length;
            }
            if length == *LENGTHS.end() {
                break;
            }
        }
        sources.push(at);
    }
    all
}

/// The end of a path.
struct Path {
    counters: Counters,
    recent: Recent,
    /// Its last token's index in the trail.
    last: Option<usize>,
}

/// A path and one more token. Most are outbid before their counters are worth copying.
struct Step {
    price: u32,
    from: Rc<Path>,
    token: Token,
    recent: Recent,
}

/// The cheapest steps to one place, in order.
#[derive(Default)]
struct Beam(Vec<Step>);

impl Beam {
    fn offer(&mut self, width: usize, price: u32, from: &Rc<Path>, token: Token) {
        if self.0.get(width - 1).is_some_and(|worst| worst.price <= price) {
            return;
        }
        let recent = from.recent.after(token);
        let place = self.0.partition_point(|step| step.price <= price);
        self.0.insert(place, Step { price, from: from.clone(), token, recent });
        let mut twins = (0..self.0.len()).filter(|&index| self.0[index].recent == recent);
        if let Some(spare) = twins.nth(width.div_ceil(WIDTH_PER_TWIN)) {
            self.0.remove(spare);
        }
        self.0.truncate(width);
    }
}

/// The cheapest tokens found for `data` with `width` paths to each place, and their price.
pub(super) fn parse(
    data: &[u8],
    matches: &[Vec<Token>],
    properties: Properties,
    width: usize,
) -> (u32, Vec<Token>) {
    let mut beams: Vec<Beam> = (0..=data.len()).map(|_| Beam::default()).collect();
    let mut trail: Vec<(Option<usize>, Token)> = Vec::new();
    let counters = Counters::new(properties.counters());
    let mut paths = vec![(0, Rc::new(Path { counters, recent: Recent::FIRST, last: None }))];
    for at in 0..data.len() {
        for (so_far, path) in paths.drain(..) {
            let place = Place { data, at, recent: path.recent, properties };
            let mut offer = |token: Token| {
                let mut price = so_far;
                place.spell(token, &mut |counter, bit| price += path.counters.price(counter, bit));
                beams[at + token.length()].offer(width, price, &path, token);
            };
            if shared(data, at, path.recent.distances[0] as usize) == *LENGTHS.end() {
                offer(Token::Repeat { age: 0, length: *LENGTHS.end() as u16 });
                continue;
            }
            offer(Token::Literal);
            for (age, distance) in (0..).zip(path.recent.distances) {
                let least = if age == 0 { 1 } else { *LENGTHS.start() };
                lengths(least, shared(data, at, distance as usize))
                    .for_each(|length| offer(Token::Repeat { age, length }));
            }
            matches[at].iter().copied().for_each(offer);
        }
        let Beam(steps) = std::mem::take(&mut beams[at + 1]);
        let limit = steps.first().map_or(0, |step| step.price + HOPELESS);
        for Step { price, from, token, recent } in steps.into_iter().filter(|it| it.price < limit) {
            let mut counters = from.counters.clone();
            Place { data, at: at + 1 - token.length(), recent: from.recent, properties }
                .spell(token, &mut |counter, bit| counters.learn(counter, bit));
            trail.push((from.last, token));
            paths.push((price, Rc::new(Path { counters, recent, last: Some(trail.len() - 1) })));
        }
    }
    let (price, path) = &paths[0];
    let indices = std::iter::successors(path.last, |&index| trail[index].0);
    let mut tokens: Vec<Token> = indices.map(|index| trail[index].1).collect();
    tokens.reverse();
    (*price, tokens)
}
