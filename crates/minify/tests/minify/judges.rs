//! What glslangValidator and Mesa make of the results.

use mazurka_minify::Dialect;
use mazurka_shader::Backend;

use crate::{corpus, glslang::validate, rig::*};

#[test]
#[ignore = "needs glslangValidator"]
fn glslang_takes_whole_shaders_and_whatever_it_took_before() {
    let mut taken_before = 0;
    for text in corpus::all() {
        let was_valid = validate(&text, Dialect::Same).is_ok();
        taken_before += usize::from(was_valid);
        for dialect in DIALECTS.into_iter().filter(|&it| was_valid || it != Dialect::Same) {
            for small in [scrambled(&text, dialect, 0), scrambled(&text, dialect, 400)] {
                validate(&small, dialect).unwrap_or_else(|why| panic!("{why}\n{small}"));
            }
        }
    }
    assert!(taken_before > 10);
}

#[test]
#[ignore = "needs Mesa"]
fn mesa_draws_whole_shaders_as_it_drew_the_originals() {
    // Mesa does not zero variables, so it cannot draw an original that relies on that.
    for text in corpus::all() {
        let relies_on_zero = text.contains("read before they are written");
        let before = if relies_on_zero { picture(&text) } else { picture_on(Backend::Gpu, &text) };
        for dialect in [Dialect::Desktop, Dialect::Es300] {
            let small = scrambled(&text, dialect, 200);
            assert_alike(&before, &picture_on(Backend::Gpu, &small), &small);
        }
    }
}

#[test]
#[ignore = "needs the samples and glslangValidator"]
fn milk_is_shorter_than_shader_minifier_makes_it() {
    let samples =
        std::path::PathBuf::from(std::env::var_os("MAZURKA_SAMPLES").expect("MAZURKA_SAMPLES"));
    let read = |name| std::fs::read_to_string(samples.join(name)).unwrap();
    let milk = read("shaders/milk.frag");
    assert!(shortest(&milk, Dialect::Same).len() < read("packing/milk.min.glsl").len());
    for dialect in DIALECTS {
        let small = shortest(&milk, dialect);
        assert_alike(&picture(&milk), &picture(&small), &small);
        assert!(dialect == Dialect::Same || validate(&small, dialect).is_ok(), "{small}");
    }
}
