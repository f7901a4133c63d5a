//! YUV4MPEG2: a line of text, then raw planes. Full-size colour planes keep thin lines sharp and
//! suit odd sizes.

use crate::canvas::Canvas;
use crate::rate::Rate;
use crate::sink::Sink;
use crate::writer::Encoder;
use crate::yuv::Matrix;
use crate::{Error, Spec};

pub(crate) struct Y4m {
    matrix: Matrix,
    planes: [Vec<u8>; 3],
}

impl Y4m {
    pub fn new(spec: &Spec, sink: &mut Sink) -> Result<Y4m, Error> {
        let Spec { width, height, .. } = *spec;
        let Rate { frames, seconds } = spec.rate();
        let header = format!(
            "YUV4MPEG2 W{width} H{height} F{frames}:{seconds} Ip A1:1 C444 XCOLORRANGE=LIMITED\n"
        );
        sink.write(header.as_bytes())?;
        // The header cannot name a matrix, and ffmpeg assumes BT.601.
        let matrix = Matrix::new(0.299, 0.114);
        Ok(Y4m { matrix, planes: std::array::from_fn(|_| vec![0; (width * height) as usize]) })
    }
}

impl Encoder for Y4m {
    fn frame(&mut self, canvas: &Canvas, sink: &mut Sink) -> Result<(), Error> {
        let width = canvas.whole().width as usize;
        let [luma, cb, cr] = &mut self.planes;
        for span in canvas.spans() {
            let y = span.y as usize;
            if canvas.depth() == 3 {
                let at = y * width + span.start as usize;
                let targets = luma[at..].iter_mut().zip(&mut cb[at..]).zip(&mut cr[at..]);
                for (&colour, ((luma, cb), cr)) in
                    canvas.row(y, span.columns()).as_chunks().0.iter().zip(targets)
                {
                    [*luma, *cb, *cr] = self.matrix.convert(colour);
                }
                continue;
            }
            for x in span.columns() {
                let at = y * width + x;
                [luma[at], cb[at], cr[at]] = self.matrix.convert(canvas.colour(x, y));
            }
        }
        sink.write(b"FRAME\n")?;
        Ok(self.planes.iter().try_for_each(|plane| sink.write(plane))?)
    }

    fn finish(self: Box<Self>, _: &Canvas, _: &mut Sink) -> Result<(), Error> {
        Ok(())
    }
}
