//! Sound shaders, on each of the processor's back ends.

use mazurka_shader::{Backend, Error, Sound};

use crate::rig::{cpu_backends, pass};

fn render(backend: Backend, text: &str, first: i64, count: usize) -> Result<Vec<[i16; 2]>, Error> {
    let mut samples = vec![[7; 2]; count];
    Sound::new(&pass(text).sources, backend, 2)?.render(first, &mut samples)?;
    Ok(samples)
}

#[test]
fn each_sample_gets_its_own_index_and_those_out_of_range_are_silent() {
    let text =
        "vec2 mainSound(int n, float t) { return vec2(n & 32767, -(n >> 15 & 32767)) / 32767.; }";
    let expected = |n: i64| {
        if (0..1 << 31).contains(&n) {
            [n as i16 & 32767, -((n >> 15) as i16 & 32767)]
        } else {
            [0; 2]
        }
    };
    for backend in cpu_backends() {
        for (first, count) in
            [(0, 0), (-5, 300_001), (123_456_789, 5000), ((1 << 31) - 3, 9), (i64::MIN, 2)]
        {
            let samples = render(backend, text, first, count).unwrap();
            assert!(
                samples.into_iter().eq((first..).take(count).map(expected)),
                "{backend} from {first}"
            );
        }
    }
}

#[test]
fn the_older_entry_gets_the_time() {
    let text = "vec2 mainSound(float t) { return vec2(t / 8., iSampleRate / 176400.); }";
    for backend in cpu_backends() {
        assert_eq!(render(backend, text, 3 * 44_100, 1).unwrap(), [[12_288, 8192]]);
    }
}

#[test]
fn levels_are_clamped_and_rounded_and_nan_is_silent() {
    let text = "const uint bits[] = uint[](0x7fc00000u, 0x7f800000u, 0x40000000u, 0x3f000000u);
        vec2 mainSound(int n, float t) { return uintBitsToFloat(bits[n & 3]) * vec2(1, -1); }";
    let expected = [[0, 0], [32_767, -32_767], [32_767, -32_767], [16_384, -16_383]];
    cpu_backends().for_each(|backend| assert_eq!(render(backend, text, 0, 4).unwrap(), expected));
}

#[test]
fn a_picture_and_an_endless_loop_are_errors() {
    let endless =
        "vec2 mainSound(float t) {\n while (t >= 0.) t = fract(t + .1); return vec2(t); }";
    for (text, cause) in
        [("void main() {}", "makes no sound"), (endless, "test.frag:2:2: this loop")]
    {
        let error = render(Backend::best_cpu(), text, 0, 1).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
