//! What a pass's uniforms and samplers are given.

use crate::{Channel, Feed, Filter, Settings, Wrap, cpu::PADDING};

/// One scalar of a uniform.
#[derive(Clone, Copy)]
pub(crate) enum Number {
    /// The same in every frame, and so compiled in.
    Fixed(f64),
    Time,
    Frame,
}

/// A channel, as the compiler needs to know it.
pub(crate) struct Sampler {
    pub name: String,
    pub size: [u32; 2],
    /// Texels to a row of the first level.
    pub stride: u32,
    /// Where each level begins, in texels.
    pub level_starts: Vec<u32>,
    pub words: usize,
    /// Whether a texel is four floats, not four bytes.
    pub floats: bool,
    pub filter: Filter,
    pub wrap: Wrap,
}

pub(crate) struct Inputs {
    pub samplers: Vec<Sampler>,
    settings: Settings,
}

impl Inputs {
    pub fn new(channels: &[Channel], settings: &Settings) -> Self {
        let sampler = |channel: &Channel| {
            let (name, filter, wrap) = (channel.name.clone(), channel.filter, channel.wrap);
            match &channel.feed {
                Feed::Picture(picture) => {
                    let mut level_starts = picture.level_starts.clone();
                    level_starts.truncate(if filter == Filter::Mipmap { usize::MAX } else { 1 });
                    Sampler {
                        name,
                        size: picture.size,
                        stride: picture.size[0],
                        level_starts,
                        words: picture.texels.len(),
                        floats: false,
                        filter,
                        wrap,
                    }
                }
                Feed::Buffer(_) => {
                    let size = [settings.width, settings.height];
                    let stride = size[0].next_multiple_of(PADDING);
                    Sampler {
                        name,
                        size,
                        stride,
                        level_starts: vec![0],
                        words: 4 * stride as usize * size[1] as usize,
                        floats: true,
                        filter,
                        wrap,
                    }
                }
            }
        };
        Self { samplers: channels.iter().map(sampler).collect(), settings: settings.clone() }
    }

    pub fn sampler(&self, name: &str) -> Option<usize> {
        self.samplers.iter().rposition(|sampler| sampler.name == name)
    }

    /// The `count` scalars of a uniform or an input. The names are Shadertoy's, GLSL Sandbox's and
    /// glslViewer's.
    pub fn numbers(&self, name: &str, count: usize) -> Option<Vec<Number>> {
        use Number::*;
        let Settings { width, height, fps, .. } = self.settings;
        let fixed = |numbers: &[f64]| numbers.iter().copied().map(Fixed).collect();
        let mut numbers: Vec<Number> = match name {
            _ if let Some(given) = self.settings.uniforms.iter().rfind(|given| given.0 == name) => {
                match given.1[..] {
                    [one] => vec![Fixed(one); count],
                    _ => fixed(&given.1),
                }
            }
            _ if self.settings.clock.as_deref() == Some(name) => vec![Time; count],
            "iTime" | "iGlobalTime" | "iChannelTime" | "time" | "u_time" => vec![Time; count],
            "iFrame" | "u_frame" => vec![Frame],
            "iResolution" | "resolution" | "u_resolution" => {
                fixed(&[width.into(), height.into(), 1.0])
            }
            "iTimeDelta" | "u_delta" => fixed(&[1.0 / fps]),
            "iFrameRate" => fixed(&[fps]),
            "iSampleRate" => fixed(&[crate::SAMPLE_RATE.into()]),
            "gl_FrontFacing" => fixed(&[1.0]),
            "iMouse" | "mouse" | "u_mouse" => vec![],
            // A fixed day, so that a film is the same whenever it is rendered.
            "iDate" | "u_date" => vec![Fixed(2000.0), Fixed(0.0), Fixed(1.0), Time],
            "iChannelResolution" => {
                let size = |channel| {
                    self.sampler(&format!("iChannel{channel}"))
                        .map_or([0; 2], |index| self.samplers[index].size)
                };
                (0..4)
                    .map(size)
                    .flat_map(|[width, height]| [width.into(), height.into(), 1.0])
                    .map(Fixed)
                    .collect()
            }
            _ => return None,
        };
        numbers.resize(count, Fixed(0.0));
        Some(numbers)
    }
}
