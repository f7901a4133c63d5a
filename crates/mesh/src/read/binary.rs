//! Reads numbers from binary files.
