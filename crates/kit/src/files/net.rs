//! Fetches an address within limits of time and size.

use std::{io, time::Duration};

use ureq::tls::TlsConfig;

pub(super) fn fetch(url: &str, time: Duration, room: u64) -> io::Result<Vec<u8>> {
    download(url, time, room).map_err(|error| match error {
        ureq::Error::StatusCode(code) => io::Error::other(format!("the server answered {code}")),
        ureq::Error::Timeout(_) => io::ErrorKind::TimedOut.into(),
        ureq::Error::BodyExceedsLimit(_) => io::ErrorKind::FileTooLarge.into(),
        other => io::Error::other(other.to_string()),
    })
}

fn download(url: &str, time: Duration, room: u64) -> Result<Vec<u8>, ureq::Error> {
    #[allow(
        deprecated,
        reason = "ring lacks post-quantum key exchange, which fetching a public file can do without"
    )]
    let provider = rustls::crypto::ring::default_provider().into();
    let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(provider).build();
    let agent = ureq::Agent::config_builder()
        .tls_config(tls)
        .timeout_global(Some(time))
        .build()
        .new_agent();
    let mut response = agent.get(url).call()?;
    if response.body().content_length().is_some_and(|length| length > room) {
        return Err(ureq::Error::BodyExceedsLimit(room));
    }
    response.body_mut().with_config().limit(room).read_to_vec()
}
