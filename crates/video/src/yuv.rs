//! RGB to limited-range Y'CbCr, in fixed point.

/// Each of Y', Cb and Cr takes this many bits of a word, so that one addition serves all three.
const FIELD: usize = 21;
const FRACTION: usize = 12;

/// What each level of red, green and blue adds to the three fields.
pub(crate) struct Matrix(Box<[[i64; 256]; 3]>);

impl Matrix {
    /// A standard is defined by how much red and blue count towards luma.
    pub fn new(red: f64, blue: f64) -> Matrix {
        let green = 1.0 - red - blue;
        let fields = [
            ([red, green, blue], 219.0, 16.5),
            ([-red, -green, 1.0 - blue], 112.0 / (1.0 - blue), 128.5),
            ([1.0 - red, -green, -blue], 112.0 / (1.0 - red), 128.5),
        ];
        let entry = |primary: usize, level: usize| {
            let parts = fields.map(|(weights, range, zero)| {
                weights[primary] * range * level as f64 / 255.0 + zero / 3.0
            });
            parts.iter().rfold(0, |word, part| {
                (word << FIELD) + (part * f64::from(1 << FRACTION)).round() as i64
            })
        };
        Matrix(Box::new(std::array::from_fn(|primary| {
            std::array::from_fn(|level| entry(primary, level))
        })))
    }

    #[inline]
    pub fn convert(&self, [red, green, blue]: [u8; 3]) -> [u8; 3] {
        let word = self.0[0][usize::from(red)]
            + self.0[1][usize::from(green)]
            + self.0[2][usize::from(blue)];
        [0, 1, 2].map(|field| (word >> (field * FIELD + FRACTION)) as u8)
    }
}
