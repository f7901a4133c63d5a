//! An algorithm's events, pulled one at a time. The algorithm runs on a thread of its own and
//! waits until it is wanted, so panels keep in step and a long run is never stored.

use std::{sync::mpsc, vec};

use mazurka_maze::{Event, Flow};

const BATCH: usize = 8192;

pub(super) struct Feed {
    batches: mpsc::Receiver<Vec<Event>>,
    batch: vec::IntoIter<Event>,
}

impl Feed {
    /// Starts `run`. Dropping the feed stops it.
    pub fn new(run: impl FnOnce(&mut dyn FnMut(Event) -> Flow) + Send + 'static) -> Self {
        let (sender, batches) = mpsc::sync_channel(2);
        std::thread::spawn(move || {
            let mut batch = Vec::with_capacity(BATCH);
            run(&mut |event| {
                batch.push(event);
                let full = batch.len() == BATCH;
                if full
                    && sender
                        .send(std::mem::replace(&mut batch, Vec::with_capacity(BATCH)))
                        .is_err()
                {
                    return Flow::Break(());
                }
                Flow::Continue(())
            });
            // Failing only means that the feed has been dropped.
            sender.send(batch).ok();
        });
        Self { batches, batch: vec::IntoIter::default() }
    }
}

impl Iterator for Feed {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        loop {
            if let Some(event) = self.batch.next() {
                return Some(event);
            }
            self.batch = self.batches.recv().ok()?.into_iter();
        }
    }
}
