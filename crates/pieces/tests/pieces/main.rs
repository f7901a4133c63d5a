//! Drawing, reading, solving, designing and cutting.

mod cutting;
mod drawing;
mod reading;
mod solving;
