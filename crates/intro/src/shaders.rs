//! Makes the picture and the tune into whole shaders for the target, as small as its packer sees them.

use mazurka_minify::{Dialect, Options, Source, Stage, minify};
use mazurka_pack::{Gauge, Progress};
use mazurka_shader::{Pass, Scene, Settings, bindings};
use mazurka_synth::{SAMPLE_RATE, Tune};

use crate::{Error, Target, html, plan::Plan, plan::Sheets};

/// The uniform through which a page gives the time.
const CLOCK: &str = "mazurkaClock";

/// A native host gives milliseconds as an integer colour, which needs no uniform. The factor is a little
/// over 2³¹ / 1000, so that a whole second never comes out as less.
const COLOUR_CLOCK: &str = "gl_Color.x * 2148e3";

/// The uniform that numbers the sheet of music. It is fed from the clock.
const SHEET: &str = "mazurkaSheet";

/// Shaders that pack to less than these are best off with the 1k decoder, and with deflate.
const SMALL_NATIVE: f64 = 1100.0;
const SMALL_PAGE: f64 = 900.0;

/// The seconds of one core that the search takes at each effort, as the gauges reckon them.
const SECONDS: [f64; 9] = [0.1, 0.4, 1.2, 3.0, 7.0, 10.0, 14.0, 19.0, 25.0];

/// What a trial takes for each byte, apart from the gauge.
const SECONDS_A_BYTE: f64 = 0.4e-6;

/// Past this many trials for each byte, little more is found.
const MOST_TRIALS_A_BYTE: usize = 150;

#[derive(Clone, Default)]
pub(crate) struct Shader {
    pub text: String,
    /// What the clock's uniform is called now, or nothing if it is not used.
    pub clock: String,
}

#[derive(Clone)]
pub(crate) struct Shaders {
    pub picture: Shader,
    pub music: Option<Shader>,
}

pub(crate) fn minified(
    scene: &Scene,
    tune: Option<&Tune>,
    plan: &Plan,
    progress: Progress,
) -> Result<Shaders, Error> {
    refuse_textures(scene)?;
    let [width, height] = plan.options.size;
    let settings = Settings::default()
        .size(width, height)
        .fps(60.0)
        .clock(plan.options.clock.clone())
        .clock_rate(plan.options.clock_rate)
        .uniforms(plan.options.uniforms.clone());
    let picture = Draft::new(scene, &settings, plan.options.target)?;
    let settings = settings.clock(Some(SHEET.into())).clock_rate(1.0).uniforms(Vec::new());
    let music = tune.zip(plan.music).map(|(tune, sheets)| {
        Draft::new(&drawn(tune, sheets, plan.options.target), &settings, plan.options.target)
    });
    let music = music.transpose()?;

    let mut shaders = Shaders {
        picture: picture.unsearched()?,
        music: music.as_ref().map(Draft::unsearched).transpose()?,
    };
    let lengths =
        [shaders.picture.text.len(), shaders.music.as_ref().map_or(0, |it| it.text.len())];
    let share = lengths[0] as f64 / (lengths[0] + lengths[1]) as f64;
    let seconds = SECONDS[usize::from(plan.options.effort.clamp(1, 9)) - 1];
    let (gauge, host) = final_gauge(&shaders, plan);
    let search = Search { gauge, before: host, seconds: seconds * share, length: lengths[0] };
    shaders.picture = search.run(&picture, &|done| progress(done * share))?;
    if let Some(music) = music {
        // The music is spelt to suit the picture, so that the two share their phrases.
        let (before, seconds) = (search.before + &shaders.picture.text, seconds * (1.0 - share));
        let search = Search { gauge, before, seconds, length: lengths[1] };
        shaders.music = Some(search.run(&music, &|done| progress(share + done * (1.0 - share)))?);
    }
    Ok(shaders)
}

/// A sampler that is declared and never read does no harm, so this looks at what minifying leaves.
fn refuse_textures(scene: &Scene) -> Result<(), Error> {
    let options = Options::default().dialect(Dialect::Desktop);
    let live = Draft { sources: scene.image.sources.clone(), options }.unsearched()?.text;
    if ["1D", "2D", "3D", "Cube", "Buffer"]
        .iter()
        .any(|shape| live.contains(&format!("sampler{shape}")))
    {
        return Err(Error::Textures);
    }
    Ok(())
}

/// The model that the packer is likely to choose, and any text of the host that it reads too.
fn final_gauge(shaders: &Shaders, plan: &Plan) -> (Gauge, String) {
    let music = shaders.music.as_ref().map_or("", |music| &music.text);
    let size = Gauge::Large.size((shaders.picture.text.clone() + music).as_bytes());
    let empty = Shaders {
        picture: Shader::default(),
        music: shaders.music.as_ref().map(|_| Shader::default()),
    };
    match plan.options.target {
        Target::Html if size < SMALL_PAGE => (Gauge::Deflate, html::script(&empty, plan)),
        Target::Windows | Target::Linux if size < SMALL_NATIVE => (Gauge::Small, String::new()),
        _ => (Gauge::Large, String::new()),
    }
}

/// A picture of one sheet of the tune.
fn drawn(tune: &Tune, Sheets { columns, rows, .. }: Sheets, target: Target) -> Scene {
    // Only a quarter of a window is read. Skipping the rest costs a dozen bytes.
    let is_read = match target {
        Target::Html => "true".into(),
        _ => format!("pixel.x < {columns}. && pixel.y < {rows}."),
    };
    let text = format!(
        "uniform float {SHEET};
        void mainImage(out vec4 colour, vec2 pixel) {{
            int at = (int({SHEET}) * {rows} + int(pixel.y)) * {columns} + int(pixel.x);
            if ({is_read})
                at = int(clamp(mainSound(at / 2, float(at / 2) / {SAMPLE_RATE}.)[at % 2], -1., 1.) * 32767.);
            colour = vec4(at & 255, at >> 8 & 255, 0, 0) / 255.;
        }}"
    );
    Pass::new(vec![tune.shader().clone(), Source { name: "the intro's player".into(), text }])
        .into()
}

/// A shader, and how to make it stand alone.
struct Draft {
    sources: Vec<Source>,
    options: Options,
}

impl Draft {
    fn new(scene: &Scene, settings: &Settings, target: Target) -> Result<Self, Error> {
        let mut sources = scene.image.sources.clone();
        let (dialect, clock) = if target == Target::Html {
            let text = format!("uniform float {CLOCK};");
            sources.push(Source { name: "the intro's clock".into(), text });
            (Dialect::Es300, CLOCK)
        } else {
            (Dialect::Desktop, COLOUR_CLOCK)
        };
        let bound = bindings(scene, settings, clock)?.pop().expect("there is an image pass");
        let options = Options::default().dialect(dialect).bindings(bound).rename_externals(true);
        Ok(Self { sources, options })
    }

    fn unsearched(&self) -> Result<Shader, Error> {
        self.minified(&[Stage { cost: &|_| 0.0, trials: 0 }], &|_| {})
    }

    fn minified(&self, stages: &[Stage], progress: Progress) -> Result<Shader, Error> {
        let minified = minify(&self.sources, &self.options, stages, progress)?;
        let clock = minified.names.into_iter().find(|(old, _)| old == CLOCK);
        Ok(Shader { text: minified.text, clock: clock.map(|(_, new)| new).unwrap_or_default() })
    }
}

struct Search {
    gauge: Gauge,
    /// What the packer will have read already.
    before: String,
    seconds: f64,
    /// The shader's, roughly.
    length: usize,
}

impl Search {
    fn run(&self, draft: &Draft, progress: Progress) -> Result<Shader, Error> {
        let cost =
            |gauge: Gauge| move |text: &str| gauge.size((self.before.clone() + text).as_bytes());
        let trials = |gauge: Gauge, share: f64| {
            let each = gauge.seconds(self.before.len() + self.length)
                + self.length as f64 * SECONDS_A_BYTE;
            ((self.seconds * share / each) as usize).min(self.length * MOST_TRIALS_A_BYTE)
        };
        let (quick, exact) = (cost(Gauge::Large), cost(self.gauge));
        let stages = match self.gauge {
            // It is too slow to do all of the work.
            Gauge::Small => vec![
                Stage { cost: &quick, trials: trials(Gauge::Large, 0.6) },
                Stage { cost: &exact, trials: trials(Gauge::Small, 0.4) },
            ],
            gauge => vec![Stage { cost: &exact, trials: trials(gauge, 1.0) }],
        };
        draft.minified(&stages, progress)
    }
}
