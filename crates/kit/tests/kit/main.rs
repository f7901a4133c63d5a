//! The kit, used as a program or a front would use it.

mod files;
mod monitoring;
mod requests;
mod settings;
