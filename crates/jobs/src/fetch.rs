//! Reads a file, or fetches a URL within limits of time and size.

use std::{
    cell::Cell,
    io,
    path::Path,
    time::{Duration, Instant},
};

use crate::{Error, load};

const MOST_BYTES: u64 = 256 << 20;
const MOST_SECONDS: u64 = 60;

pub(crate) fn is_url(source: &Path) -> bool {
    let scheme = source.to_str().and_then(|text| text.split_once("://")).unwrap_or_default().0;
    scheme.eq_ignore_ascii_case("http") || scheme.eq_ignore_ascii_case("https")
}

/// The bytes of a file, of standard input for `-`, or at an `http` or `https` URL.
pub fn read_or_fetch(source: &Path) -> Result<Vec<u8>, Error> {
    if is_url(source) { Fetcher::new().get(&source.to_string_lossy()) } else { load::read(source) }
}

/// Its limits are for all that it fetches together.
pub(crate) struct Fetcher {
    deadline: Instant,
    room: Cell<u64>,
}

impl Fetcher {
    pub fn new() -> Self {
        let deadline = Instant::now() + Duration::from_secs(MOST_SECONDS);
        Self { deadline, room: MOST_BYTES.into() }
    }

    pub fn get(&self, url: &str) -> Result<Vec<u8>, Error> {
        let bytes = self.download(url).map_err(|error| {
            let why = match error {
                ureq::Error::StatusCode(code) => format!("the server answered {code}"),
                ureq::Error::Timeout(_) => format!("it took more than {MOST_SECONDS} seconds"),
                ureq::Error::BodyExceedsLimit(_) => {
                    format!("it is past the limit of {MOST_BYTES} bytes")
                }
                other => other.to_string(),
            };
            Error::Read { name: url.into(), cause: io::Error::other(why) }
        })?;
        self.room.set(self.room.get() - bytes.len() as u64);
        Ok(bytes)
    }

    fn download(&self, url: &str) -> Result<Vec<u8>, ureq::Error> {
        let (left, room) = (self.deadline - Instant::now(), self.room.get());
        let mut response = ureq::get(url).config().timeout_global(Some(left)).build().call()?;
        if response.body().content_length().is_some_and(|length| length > room) {
            return Err(ureq::Error::BodyExceedsLimit(room));
        }
        response.body_mut().with_config().limit(room).read_to_vec()
    }
}
