//! MP4: frames go through OpenH264 into one `mdat` box, and the tables that find them follow it.

mod boxes;
mod picture;
mod track;

use openh264::OpenH264API;
use openh264::encoder::{
    EncoderConfig, FrameRate, FrameType, IntraFramePeriod, QpRange, RateControlMode, UsageType,
    VuiConfig,
};

use crate::canvas::Canvas;
use crate::sink::Sink;
use crate::writer::Encoder;
use crate::{Error, Spec};
use boxes::Boxes;
use picture::Picture;
use track::Track;

/// A fixed quantiser rather than a bit rate, so that quality does not depend on size or motion.
const QUANTISER: u8 = 20;
const SECONDS_BETWEEN_KEYS: f64 = 5.0;

pub(crate) struct Mp4 {
    encoder: openh264::encoder::Encoder,
    picture: Picture,
    track: Track,
}

impl Mp4 {
    pub fn new(spec: &Spec, sink: &mut Sink) -> Result<Mp4, Error> {
        let encoder =
            openh264::encoder::Encoder::with_api_config(OpenH264API::from_source(), config(spec))
                .map_err(Error::encoder)?;
        let mut boxes = Boxes::default();
        boxes.add(b"ftyp", |boxes| {
            boxes.bytes(b"isom").u32s(&[0]).bytes(b"isomiso2avc1mp41");
        });
        // A size of 1 says that a 64-bit size follows the name.
        sink.write(&boxes.u32s(&[1]).bytes(b"mdat").u64(0).0)?;
        let picture = Picture::new(spec.width, spec.height);
        let track = Track::new(picture.size(), spec.rate(), sink.position());
        Ok(Mp4 { encoder, picture, track })
    }
}

/// OpenH264 prints a warning for each setting it overrides, so these must agree with one another.
fn config(spec: &Spec) -> EncoderConfig {
    let fps = spec.rate().fps();
    let key_interval = (fps * SECONDS_BETWEEN_KEYS).clamp(50.0, 300.0) as u32;
    EncoderConfig::new()
        .usage_type(UsageType::CameraVideoRealTime)
        // The one mode that obeys the quantiser range and never needs to skip a frame.
        .rate_control_mode(RateControlMode::Bufferbased)
        .qp(QpRange::new(QUANTISER, QUANTISER))
        .skip_frames(false)
        // Both would let small changes to a still picture go uncoded.
        .adaptive_quantization(false)
        .background_detection(false)
        .max_frame_rate(FrameRate::from_hz(fps.clamp(1.0, 60.0) as f32))
        .intra_frame_period(IntraFramePeriod::from_num_frames(key_interval))
        .num_threads(1)
        .vui(VuiConfig::srgb().full_range(false))
}

impl Encoder for Mp4 {
    fn frame(&mut self, canvas: &Canvas, sink: &mut Sink) -> Result<(), Error> {
        const SEQUENCE_PARAMETERS: u8 = 7;
        const PICTURE_PARAMETERS: u8 = 8;
        self.picture.repaint(canvas);
        let coded = self.encoder.encode(&self.picture).map_err(Error::encoder)?;
        let start = sink.position();
        for layer in (0..coded.num_layers()).filter_map(|number| coded.layer(number)) {
            for unit in (0..layer.nal_count()).filter_map(|number| layer.nal_unit(number)) {
                // MP4 puts a length where the raw stream has a start code: zeros, then a one.
                let unit = unit.splitn(2, |&byte| byte == 1).nth(1).unwrap_or_default();
                match unit.first().map(|header| header & 0x1F) {
                    Some(SEQUENCE_PARAMETERS) => self.track.sequence_parameters = unit.to_vec(),
                    Some(PICTURE_PARAMETERS) => self.track.picture_parameters = unit.to_vec(),
                    _ => {
                        sink.write(&(unit.len() as u32).to_be_bytes())?;
                        sink.write(unit)?;
                    }
                }
            }
        }
        match sink.position() - start {
            0 => Err(Error::encoder("OpenH264 skipped a frame")),
            size => self.track.push(size as u32, coded.frame_type() == FrameType::IDR),
        }
    }

    fn finish(self: Box<Self>, _: &Canvas, sink: &mut Sink) -> Result<(), Error> {
        let mdat = self.track.data_start - 16;
        sink.amend(mdat + 8, &(sink.position() - mdat).to_be_bytes())?;
        Ok(sink.write(&self.track.movie_box())?)
    }
}
