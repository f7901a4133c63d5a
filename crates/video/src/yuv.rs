//! RGB to limited-range Y'CbCr, in fixed point.

/// Weights of red, green and blue in each of Y', Cb and Cr, over 2^16.
pub(crate) struct Matrix([[i32; 3]; 3]);

impl Matrix {
    /// A standard is defined by how much red and blue count towards luma.
    pub fn new(red: f64, blue: f64) -> Matrix {
        let green = 1.0 - red - blue;
        let scaled = |weights: [f64; 3], range: f64| {
            weights.map(|weight| (weight * range / 255.0 * 65536.0).round() as i32)
        };
        Matrix([
            scaled([red, green, blue], 219.0),
            scaled([-red, -green, 1.0 - blue], 112.0 / (1.0 - blue)),
            scaled([1.0 - red, -green, -blue], 112.0 / (1.0 - red)),
        ])
    }

    pub fn convert(&self, colour: [u8; 3]) -> [u8; 3] {
        let [red, green, blue] = colour.map(i32::from);
        let component = |[r, g, b]: [i32; 3], zero: i32| {
            (zero + ((r * red + g * green + b * blue + (1 << 15)) >> 16)) as u8
        };
        [component(self.0[0], 16), component(self.0[1], 128), component(self.0[2], 128)]
    }
}
