//! Gives libFuzzer the harness that `HARNESS` names. `scripts/fuzz` builds and runs it.

#![no_main]

use std::sync::LazyLock;

use mazurka_fuzz::{HARNESSES, Harness};

static CHOSEN: LazyLock<Harness> = LazyLock::new(|| {
    let name = std::env::var("HARNESS").unwrap_or_default();
    HARNESSES.iter().find(|harness| harness.0 == name).expect("HARNESS names a harness").1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    CHOSEN(bytes);
});
