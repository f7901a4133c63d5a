//! Generates pictures in place of a site's own, which are not ours to ship. Most are drawn by a shader.

use mazurka_shader::{Backend, Error, Pass, Picture, Renderer, Settings, Shape, Source};

use super::{files::cube_from_panorama, font};

/// A kind of picture. A number is its main colour, as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
pub(in crate::shaders::project) enum StandIn {
    Stone(u32),
    Cobbles(u32),
    Wood,
    Stars,
    /// Houses under a sky, and a ball that moves.
    Street,
    GreenScreen,
    /// Six frames, 40 texels apart, on a clear ground.
    Sprites,
    /// Grey noise that is smooth.
    Clouds,
    /// The normals of a lumpy surface, as colours.
    Normals,
    Checker,
    /// The matrix for ordered dithering.
    Bayer,
    Noise,
    BlueNoise,
    Font,
    /// A cube map.
    Sky(u32),
    NoiseVolume,
    GreyVolume,
}

impl StandIn {
    pub fn shape(self) -> Shape {
        match self {
            Self::Sky(_) => Shape::Cube,
            Self::NoiseVolume | Self::GreyVolume => Shape::Volume,
            _ => Shape::Plane,
        }
    }

    /// A flat picture is as if it were read from a file. Volumes and the font have one size only.
    pub fn picture(self, size: [u32; 2]) -> Result<Picture, Error> {
        let [width, height] = size;
        match self {
            Self::Font => font::atlas(),
            Self::Sky(_) => cube_from_panorama(&self.drawn([4 * width, 2 * width], 0.0)?),
            Self::Noise => {
                // Shadertoy's noise has its repeat in the rows of its file, which run down.
                let rgba = Picture::noise().rgba_from_bottom();
                let rows = rgba.chunks(4 * 256).cycle().take(height as usize);
                let texels = rows.flat_map(|row| row.iter().cycle().take(4 * width as usize));
                Picture::new(width, height, &texels.copied().collect::<Vec<u8>>())
            }
            Self::NoiseVolume | Self::GreyVolume => {
                // Only the noise's red and blue are independent.
                let mut rgba: Vec<u8> =
                    Picture::noise().rgba_from_bottom().into_iter().step_by(2).collect();
                if self == Self::GreyVolume {
                    rgba.as_chunks_mut().0.iter_mut().for_each(|it| *it = [it[0], 0, 0, 255]);
                }
                Picture::volume([32; 3], &rgba)
            }
            _ => self.drawn(size, 0.0),
        }
    }

    /// The picture at a `phase` from 0 to 1 of its motion.
    pub fn drawn(self, [width, height]: [u32; 2], phase: f64) -> Result<Picture, Error> {
        let tint = match self {
            Self::Stone(tint) | Self::Cobbles(tint) | Self::Sky(tint) => tint,
            _ => 0,
        };
        let name: &str = self.into();
        let header = format!("#define KIND {name}\n#define TINT {tint}\n");
        let text = header + include_str!("stand_in.frag");
        let scene = Pass::new(vec![Source { name: "the stand-ins".into(), text }]).into();
        let settings = Settings::default().size(width, height).start(phase).threads(1);
        let settings = settings.backend(Some(Backend::best_cpu()));
        let mut renderer = Renderer::new(&scene, &settings)?;
        let (mut rgb, mut alpha) = (Vec::new(), Vec::new());
        renderer.frame(0, &mut rgb)?;
        if matches!(self, Self::Sprites | Self::BlueNoise) {
            let settings = settings.uniforms(vec![("showsAlpha".into(), vec![1.0])]);
            Renderer::new(&scene, &settings)?.frame(0, &mut alpha)?;
        }
        let mut rgba = vec![255; rgb.len() / 3 * 4];
        for (index, texel) in rgba.as_chunks_mut::<4>().0.iter_mut().enumerate() {
            let at = 3 * index;
            *texel = [rgb[at], rgb[at + 1], rgb[at + 2], *alpha.get(at).unwrap_or(&255)];
        }
        Picture::new(width, height, &rgba)
    }
}
