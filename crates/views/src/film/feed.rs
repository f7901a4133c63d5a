//! An algorithm's events, pulled one at a time, so that panels keep in step and a long run is
//! never stored whole.
//!
//! An algorithm cannot be paused, so it runs on a thread of its own and waits until it is wanted.
//! Where no thread can be started, as in a browser, it is run again from its start for each batch
//! of events. That gives the same events, because every algorithm is deterministic.

use std::{sync::mpsc, thread, vec};

use mazurka_maze::{Event, Flow};

use super::script::Take;

/// The events that a thread hands over at once.
const BATCH: usize = 8192;

/// The most events that one replay keeps, which is 64 MiB of them. A run that is `n` times as long
/// takes about `n / 2` times the work that it would on a thread.
const MOST_REPLAYED: usize = 1 << 23;

/// Each replay keeps this many times the events before it. So the first frame comes quickly, and
/// the shorter replays add little to the work of the longest.
const GROWTH: usize = 7;

pub(super) struct Feed {
    source: Source,
    batch: vec::IntoIter<Event>,
}

enum Source {
    Thread(mpsc::Receiver<Vec<Event>>),
    Replay(Replay),
}

impl Feed {
    /// Starts the take's algorithm. Dropping the feed stops it.
    pub fn new(take: &Take) -> Self {
        Self::on(thread::Builder::new(), take)
    }

    fn on(thread: thread::Builder, take: &Take) -> Self {
        let (sender, batches) = mpsc::sync_channel(2);
        let sent = take.clone();
        let source = match thread.spawn(move || send_batches(&sent, &sender)) {
            Ok(_) => Source::Thread(batches),
            Err(_) => Source::Replay(Replay::new(take, MOST_REPLAYED)),
        };
        Self { source, batch: vec::IntoIter::default() }
    }
}

impl Iterator for Feed {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        loop {
            if let Some(event) = self.batch.next() {
                return Some(event);
            }
            // The spent batch is freed first, so that two are never held.
            self.batch = vec::IntoIter::default();
            let batch = match &mut self.source {
                Source::Thread(batches) => batches.recv().ok(),
                Source::Replay(replay) => replay.next(),
            };
            self.batch = batch?.into_iter();
        }
    }
}

fn send_batches(take: &Take, sender: &mpsc::SyncSender<Vec<Event>>) {
    let mut batch = Vec::with_capacity(BATCH);
    take.run(&mut |event| {
        batch.push(event);
        let full = batch.len() == BATCH;
        if full && sender.send(std::mem::replace(&mut batch, Vec::with_capacity(BATCH))).is_err() {
            return Flow::Break(());
        }
        Flow::Continue(())
    });
    // Failing only means that the feed has been dropped.
    sender.send(batch).ok();
}

/// Batches of events, each from a fresh run that passes over those before it.
struct Replay {
    take: Take,
    longest_batch: usize,
    delivered: u64,
    is_over: bool,
}

impl Replay {
    fn new(take: &Take, longest_batch: usize) -> Self {
        Self { take: take.clone(), longest_batch, delivered: 0, is_over: false }
    }
}

impl Iterator for Replay {
    type Item = Vec<Event>;

    fn next(&mut self) -> Option<Vec<Event>> {
        if self.is_over {
            return None;
        }
        let grown = usize::try_from(self.delivered).unwrap_or(usize::MAX).saturating_mul(GROWTH);
        let length = grown.max(BATCH).min(self.longest_batch);
        let (mut batch, mut to_skip) = (Vec::with_capacity(length), self.delivered);
        self.is_over = true;
        self.take.run(&mut |event| {
            if to_skip > 0 {
                to_skip -= 1;
            } else if batch.len() < length {
                batch.push(event);
            } else {
                self.is_over = false;
                return Flow::Break(());
            }
            Flow::Continue(())
        });
        self.delivered += batch.len() as u64;
        Some(batch)
    }
}

#[cfg(test)]
mod tests {
    use mazurka_maze::{Algorithm, Recipe, Size, Solver};
    use strum::VariantArray;

    use super::*;
    use crate::film::script::Action;

    fn take(recipe: &Recipe, action: Action) -> Take {
        Take { puzzle: recipe.build(&mut ()).unwrap().into(), action, steps: 0, route: [].into() }
    }

    fn carving(side: u32, algorithm: Algorithm) -> Take {
        let recipe = Recipe::new(Size::new(side, side), 1).algorithm(algorithm).braid(0.3);
        take(&recipe, Action::Carve(recipe.clone()))
    }

    /// No system has room for such a stack, so the thread really fails to start.
    fn without_a_thread(take: &Take) -> Feed {
        let feed = Feed::on(thread::Builder::new().stack_size(usize::MAX / 2), take);
        assert!(matches!(feed.source, Source::Replay(_)));
        feed
    }

    #[test]
    fn every_algorithm_gives_the_same_events_when_no_thread_can_start() {
        let recipe = Recipe::new(Size::new(80, 80), 1).braid(0.3);
        let carvings = Algorithm::VARIANTS.iter().map(|&algorithm| carving(80, algorithm));
        let searches = Solver::VARIANTS.iter().map(|&solver| take(&recipe, Action::Search(solver)));
        let mut longest = 0;
        for take in carvings.chain(searches) {
            let threaded = Feed::new(&take);
            assert!(matches!(threaded.source, Source::Thread(_)));
            let events: Vec<Event> = threaded.collect();
            assert!(without_a_thread(&take).eq(events.iter().copied()), "{:?}", take.action);
            longest = longest.max(events.len());
        }
        assert!(longest > (1 + GROWTH) * BATCH, "some run takes three replays or more");
    }

    #[test]
    fn replays_keep_to_their_limit_and_lose_no_event_at_the_joins() {
        let take = carving(4, Algorithm::Wilson);
        let events: Vec<Event> = Feed::new(&take).collect();
        for limit in 1..=events.len() + 1 {
            let batches: Vec<_> = Replay::new(&take, limit).collect();
            assert!(batches.iter().all(|batch| batch.len() <= limit));
            assert_eq!(batches.len(), events.len().div_ceil(limit));
            assert_eq!(batches.concat(), events);
        }
    }

    #[test]
    fn a_long_run_is_replayed_only_a_few_times() {
        let batches: Vec<_> = Replay::new(&carving(420, Algorithm::Backtracker), MOST_REPLAYED)
            .map(|batch| batch.len())
            .collect();
        assert!(batches.iter().sum::<usize>() > 800_000, "{batches:?}");
        assert!(batches.len() <= 4, "{batches:?}");
    }
}
