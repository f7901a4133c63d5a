//! Seeded properties of the three readers of tracks.

use super::{
    keyframes, rocket,
    track::{Curve, Key, Track},
};

const CURVES: [&str; 4] = ["step", "linear", "smooth", "ramp"];

/// A random track, and that as a project, as our TOML and as an export.
fn written(random: &mut fastrand::Rng) -> (Track, [Vec<u8>; 3]) {
    let (mut row, mut keys) = (0, Vec::new());
    let (mut xml, mut toml, mut bytes) = (String::new(), String::new(), Vec::new());
    for _ in 0..random.usize(..9) {
        row += random.i32(1..99);
        let (value, curve) = (random.f32() * 200.0 - 100.0, random.usize(..4));
        keys.push(Key { at: row as f32, value, curve: Curve::from_repr(curve).unwrap() });
        xml += &format!("<key value='{value}' row='{row}' interpolation='{curve}'/>");
        toml += &format!("[{row}, {value:?}, '{}'],", CURVES[curve]);
        bytes.extend([&row.to_le_bytes()[..], &value.to_le_bytes(), &[curve as u8]].concat());
    }
    let files = [
        format!("<sync><tracks><track name='a:b&amp;'>{xml}</track></tracks></sync>").into(),
        format!("[tracks]\n'a:b&' = [{toml}]").into(),
        [(keys.len() as u32).to_le_bytes().into(), bytes].concat(),
    ];
    (Track { name: "a:b&".into(), keys }, files)
}

fn read(kind: usize, file: &[u8]) -> Option<Vec<Track>> {
    let text = String::from_utf8_lossy(file);
    match kind {
        0 => rocket::project(&text).ok().map(|it| it.tracks),
        1 => keyframes::read(&text).ok().map(|it| it.tracks),
        _ => rocket::exported("sync_a-3Ab-26", file).ok().map(|it| vec![it]),
    }
}

#[test]
fn each_reader_gives_back_what_was_written() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let (track, files) = written(&mut random);
        for (kind, file) in files.iter().enumerate() {
            assert_eq!(read(kind, file), Some(vec![track.clone()]));
        }
    }
}

#[test]
fn a_damaged_file_is_refused_or_plays_as_valid_glsl() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..200 {
        for (kind, mut file) in written(&mut random).1.into_iter().enumerate() {
            let at = random.usize(..file.len());
            file[at] =
                if kind == 2 { random.u8(..) } else { random.choice(*b"<>/'e9-.[],").unwrap() };
            for track in read(kind, &file).into_iter().flatten() {
                let text = track.function("f") + "void main() { gl_FragColor = vec4(f(1.)); }";
                mazurka_glsl::check(&[mazurka_glsl::Source { name: "track".into(), text }])
                    .unwrap();
            }
        }
    }
}
