//! Checks each file named on the command line as a shader, and prints its time or its error.

use mazurka_glsl::{Source, check};
use std::time::Instant;

fn main() -> std::io::Result<()> {
    for name in std::env::args().skip(1) {
        let text = String::from_utf8_lossy(&std::fs::read(&name)?).into_owned();
        let sources = [Source { name, text }];
        let start = Instant::now();
        match check(&sources) {
            Ok(_) => println!("{}: ok in {} us", sources[0].name, start.elapsed().as_micros()),
            Err(error) => println!("{error}"),
        }
    }
    Ok(())
}
