//! Page sizes, and the margins that printers ask for. Lengths are in points.

pub(crate) const INCH: f64 = 72.0;
pub(crate) const MILLIMETRE: f64 = INCH / 25.4;

/// A page size. It parses from, and displays as, its name.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(ascii_case_insensitive)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Trim {
    #[strum(to_string = "6x9")]
    SixByNine,
    #[strum(to_string = "8x10")]
    EightByTen,
    #[default]
    #[strum(to_string = "8.5x11", serialize = "letter")]
    Letter,
    #[strum(to_string = "a4")]
    A4,
    #[strum(to_string = "a5")]
    A5,
}

impl Trim {
    pub(crate) fn size(self) -> [f64; 2] {
        let (sides, unit) = match self {
            Self::SixByNine => ([6.0, 9.0], INCH),
            Self::EightByTen => ([8.0, 10.0], INCH),
            Self::Letter => ([8.5, 11.0], INCH),
            Self::A4 => ([210.0, 297.0], MILLIMETRE),
            Self::A5 => ([148.0, 210.0], MILLIMETRE),
        };
        sides.map(|side| side * unit)
    }

    /// The most pages that KDP binds at this size, in black ink on white paper.
    pub(crate) fn most_pages(self) -> usize {
        match self {
            Self::Letter => 590,
            Self::A4 => 780,
            Self::SixByNine | Self::EightByTen | Self::A5 => MOST_PAGES,
        }
    }
}

/// What a print-on-demand binder takes.
pub(crate) const LEAST_PAGES: usize = 24;
pub(crate) const MOST_PAGES: usize = 828;

pub(crate) const OUTER_MARGIN: f64 = 0.5 * INCH;

/// The gutter that a book of so many pages needs, and a quarter of an inch for a hand to hold it open.
pub(crate) fn inner_margin(pages: usize) -> f64 {
    let gutter = match pages {
        ..=150 => 0.375,
        151..=300 => 0.5,
        301..=500 => 0.625,
        501..=700 => 0.75,
        _ => 0.875,
    };
    (gutter + 0.25) * INCH
}
