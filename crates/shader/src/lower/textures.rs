//! Texture lookups. A channel's size and filter are known, so each becomes plain gathers and sums.

use mazurka_glsl::{Builtin, Span};

use super::{Lowered, Lowerer, Scalars, arithmetic::each, geometry::dot};
use crate::{
    Filter, Wrap,
    inputs::Sampler,
    ir::{Memory, Op, Value},
};

/// Weights are rounded to this many steps, so that a lookup at a texel's centre needs no neighbour.
const WEIGHT_STEPS: f32 = 4096.0;

type Pair<'g> = [Value<'g>; 2];

/// One level of one channel.
#[derive(Clone, Copy)]
struct Level<'g> {
    channel: usize,
    sampler: &'g Sampler,
    /// In texels, as integers.
    size: Pair<'g>,
    stride: Value<'g>,
    first: Value<'g>,
}

impl<'g> Level<'g> {
    /// `number` is an integer, which is clamped to the levels that there are.
    fn new(channel: usize, sampler: &'g Sampler, number: Value<'g>) -> Self {
        let (graph, starts) = (number.graph, &sampler.level_starts);
        let number = if starts.len() == 1 {
            graph.bits(0)
        } else {
            number.with(Op::IntMax, 0u32).with(Op::IntMin, starts.len() as u32 - 1)
        };
        let halved =
            |side: u32| graph.bits(side).with(Op::UintShiftRight, number).with(Op::UintMax, 1u32);
        let first =
            (0..).zip(starts).fold(graph.undefined(), |found, (level, &start): (u32, _)| {
                number.with(Op::IntEqual, level).select(start, found)
            });
        Self {
            channel,
            sampler,
            size: sampler.size.map(halved),
            stride: halved(sampler.stride),
            first,
        }
    }

    fn texel(self, [x, y]: Pair<'g>) -> Scalars<'g> {
        let index =
            y.with(Op::IntMul, self.stride).with(Op::IntAdd, x).with(Op::IntAdd, self.first);
        let word = |index| x.graph.gather(Memory::Channel(self.channel), self.sampler.words, index);
        let part = |part: u32| match self.sampler.floats {
            true => word(index.with(Op::ShiftLeft, 2u32).with(Op::IntAdd, part)),
            false => (word(index).with(Op::UintShiftRight, 8 * part) & 255u32).apply(Op::ToFloat),
        };
        (0..4).map(part).collect()
    }

    /// Along one axis: the texels on either side of a coordinate, and the weight of the second.
    fn neighbours(
        self,
        axis: usize,
        coordinate: Value<'g>,
        offset: Value<'g>,
    ) -> (Pair<'g>, Value<'g>) {
        let (side, repeats) =
            (self.size[axis].apply(Op::ToFloat), self.sampler.wrap == Wrap::Repeat);
        let coordinate = if offset.is_false() {
            coordinate
        } else {
            coordinate + offset.apply(Op::ToFloat) / side
        };
        let mut place = if repeats { coordinate - coordinate.floor() } else { coordinate } * side;
        if self.sampler.filter != Filter::Nearest {
            place = ((place - 0.5) * WEIGHT_STEPS).apply(Op::Nearest) / WEIGHT_STEPS;
        }
        let (before, last) = (place.floor(), side - 1.0);
        let inside = |texel: Value<'g>| match repeats {
            true => texel.less(0.0).select(last, last.less(texel).select(0.0, texel)),
            false => texel.max(0.0).min(last),
        };
        ([before, before + 1.0].map(|texel| inside(texel).apply(Op::ToInt)), place - before)
    }
}

fn blend<'g>(from: &[Value<'g>], to: &[Value<'g>], share: Value<'g>) -> Scalars<'g> {
    each([from, to], |[from, to]| from + (to - from) * share)
}

impl<'g> Lowerer<'g> {
    pub(super) fn texture(
        &mut self,
        builtin: Builtin,
        arguments: &[&[Value<'g>]],
        span: Span,
    ) -> Lowered<Scalars<'g>> {
        let channel = arguments[0][0]
            .constant()
            .map(|channel| channel as usize)
            .filter(|&channel| channel < self.inputs.samplers.len());
        let channel = channel.ok_or_else(|| {
            self.error(span, "a sampler that is chosen at run time is not supported")
        })?;
        let (sampler, zero, name) =
            (&self.inputs.samplers[channel], self.graph.bits(0), builtin.to_string());
        if builtin == Builtin::TextureSize {
            return Ok(Level::new(channel, sampler, arguments[1][0]).size.into());
        }
        // The name lists the arguments that follow the coordinate, but for a last bias.
        let (point, mut rest) = (arguments[1], arguments[2..].iter().copied());
        let mut take = |wanted: bool| wanted.then(|| rest.next()).flatten();
        let level = take(name.contains("Lod") || name.contains("Fetch")).map(|level| level[0]);
        let slopes = take(name.contains("Grad")).zip(take(name.contains("Grad")));
        let offset =
            take(name.contains("Offset")).map_or([zero; 2], |offset| [offset[0], offset[1]]);
        let bias = take(true).map_or(zero, |bias| bias[0]);
        let divisor =
            if name.contains("Proj") { point[point.len() - 1] } else { self.graph.float(1.0) };
        let colour = if name.contains("Fetch") {
            let level = Level::new(channel, sampler, level.unwrap_or(zero));
            let texel = [0, 1].map(|axis| point[axis].with(Op::IntAdd, offset[axis]));
            let inside = texel[0].uint_less(level.size[0]) & texel[1].uint_less(level.size[1]);
            each([&level.texel(texel)], |[part]| inside & part)
        } else if sampler.filter == Filter::Mipmap {
            let point = [point[0] / divisor, point[1] / divisor];
            let [across, up] = match slopes {
                Some((across, up)) => [[across[0], across[1]], [up[0], up[1]]],
                None => [true, false].map(|along_row| point.map(|part| part.derivative(along_row))),
            };
            let span = |slope: Pair<'g>| {
                let texels = [0, 1].map(|axis| slope[axis] * sampler.size[axis] as f32);
                dot(&texels, &texels)
            };
            let level = level
                .unwrap_or_else(|| span(across).max(span(up)).log2() * 0.5 + bias)
                .max(0.0)
                .min(31.0);
            let [fine, coarse] = [0.0, 1.0]
                .map(|more| Level::new(channel, sampler, (level.floor() + more).apply(Op::ToInt)));
            let (sharp, share) = (self.filtered(fine, point, offset)?, level - level.floor());
            self.choose(
                (share.greater(0.0), 4),
                |this| Ok(blend(&sharp, &this.filtered(coarse, point, offset)?, share)),
                |_| Ok(sharp.clone()),
            )?
        } else {
            self.filtered(
                Level::new(channel, sampler, zero),
                [point[0] / divisor, point[1] / divisor],
                offset,
            )?
        };
        Ok(each([&colour], |[part]| if sampler.floats { part } else { part * (1.0 / 255.0) }))
    }

    fn filtered(
        &mut self,
        level: Level<'g>,
        point: Pair<'g>,
        offset: Pair<'g>,
    ) -> Lowered<Scalars<'g>> {
        let [(columns, across), (rows, up)] =
            [0, 1].map(|axis| level.neighbours(axis, point[axis], offset[axis]));
        let nearest = level.texel([columns[0], rows[0]]);
        if level.sampler.filter == Filter::Nearest {
            return Ok(nearest);
        }
        let row =
            |row| blend(&level.texel([columns[0], row]), &level.texel([columns[1], row]), across);
        let is_between =
            if level.sampler.floats { (across + up).greater(0.0) } else { self.graph.truth(true) };
        self.choose(
            (is_between, 4),
            |_| Ok(blend(&row(rows[0]), &row(rows[1]), up)),
            |_| Ok(nearest),
        )
    }
}
