//! Makes frames on one thread while another encodes them.

use std::sync::{Mutex, PoisonError, mpsc};

use crate::Error;

/// The frames that may wait to be encoded.
const QUEUE: usize = 2;

/// Fills its buffer with the next frame. It gives false once there are no more, or one could not be made.
pub(crate) type Frames<'a, T> = &'a mut dyn FnMut(&mut T) -> bool;

/// Calls `make` for each of `count` frames, and gives them to `encode`, which runs on another thread if one can
/// be had. Buffers are used again. A failure to make a frame is reported before any of the encoder's.
pub(crate) fn relay<T: Default + Send>(
    count: u64,
    mut make: impl FnMut(u64, &mut T) -> Result<(), Error>,
    encode: impl FnOnce(Frames<T>) -> Result<(), Error> + Send,
) -> Result<(), Error> {
    let (mut indices, mut made) = (0..count, Ok(()));
    let mut next = |frame: &mut T| {
        let Some(index) = indices.next().filter(|_| made.is_ok()) else { return false };
        made = make(index, frame);
        made.is_ok()
    };
    // Whichever thread encodes takes the encoder from here.
    let encoder = Mutex::new(Some(encode));
    let encode = |next: Frames<T>| {
        let encode = encoder.lock().unwrap_or_else(PoisonError::into_inner).take();
        encode.map_or(Ok(()), |encode| encode(next))
    };
    let encoded = std::thread::scope(|scope| {
        let ((send, receive), (give_back, spent)) = (mpsc::sync_channel(QUEUE), mpsc::channel());
        let work = move || {
            encode(&mut |frame| {
                give_back.send(std::mem::take(frame)).ok();
                receive.recv().map(|next| *frame = next).is_ok()
            })
        };
        let Ok(thread) = std::thread::Builder::new().spawn_scoped(scope, work) else {
            return encode(&mut next);
        };
        loop {
            let mut frame = spent.try_recv().unwrap_or_default();
            // The encoder stops early only on an error, which it gives below.
            if !next(&mut frame) || send.send(frame).is_err() {
                break;
            }
        }
        drop(send);
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    });
    made.and(encoded)
}
