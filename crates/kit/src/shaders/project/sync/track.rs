//! Tracks of keyframes, and the GLSL that plays one.

/// The most keys in all of a file's tracks.
pub(super) const MAX_KEYS: usize = 100_000;

/// How a value moves from one key to the next. The order is GNU Rocket's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::FromRepr)]
#[strum(ascii_case_insensitive)]
pub(super) enum Curve {
    Step,
    Linear,
    Smooth,
    Ramp,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Key {
    /// Its beat, or in GNU Rocket's files its row.
    pub at: f32,
    pub value: f32,
    pub curve: Curve,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Track {
    pub name: String,
    pub keys: Vec<Key>,
}

#[derive(Debug, Default, PartialEq)]
pub(super) struct Tracks {
    pub tracks: Vec<Track>,
    pub counts_rows: bool,
    pub beats_per_minute: Option<f64>,
    pub rows_per_beat: Option<f64>,
}

/// A name as GLSL can spell it: `camera:turn.y` is `camera_turn_y`.
pub(super) fn identifier(name: &str) -> String {
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_")
}

impl Track {
    /// A function of the beat or the row. Each statement leaves the value alone until its key is reached.
    pub fn function(&self, name: &str) -> String {
        let mut keys = self.keys.clone();
        keys.sort_by(|a, b| a.at.total_cmp(&b.at));
        let first = keys.first().map_or(0.0, |key| key.value);
        let mut code = format!("float {name}(float at) {{\n    float value = {first:?};\n");
        for [from, to] in keys.array_windows().filter(|[from, to]| from.value != to.value) {
            let (start, end, next) = (from.at, to.at, to.value);
            let linear = format!("clamp((at - {start:?}) / {:?}, 0., 1.)", end - start);
            let share = match from.curve {
                _ if start == end => None,
                Curve::Step => None,
                Curve::Linear => Some(linear),
                Curve::Smooth => Some(format!("smoothstep({start:?}, {end:?}, at)")),
                Curve::Ramp => Some(format!("{linear} * {linear}")),
            };
            code += &match share {
                Some(share) => format!("    value = mix(value, {next:?}, {share});\n"),
                None => format!("    value = at < {end:?} ? value : {next:?};\n"),
            };
        }
        code + "    return value;\n}\n"
    }
}

/// A key's place or value, if it is small enough that sums of such stay finite.
pub(super) fn in_range(number: f64) -> Option<f32> {
    (number.abs() <= 1e30).then_some(number as f32)
}

/// A tempo or a count of rows in a beat.
pub(super) fn as_rate(number: f64) -> Option<f64> {
    (0.001..=1e6).contains(&number).then_some(number)
}
