//! Makes self-extracting files for Windows, Linux and the web.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use mazurka_intro::Budget;
use mazurka_pack::{Packed, Progress, html, linux, windows};

use super::heat_map::{self, Map};
use crate::{Error, load, naming::name_of};

/// A packed program or page. It displays as a summary.
pub struct SelfExtractor {
    pub(crate) name: String,
    pub(crate) packed: Packed,
    /// The packed size of each part, for an intro.
    pub(crate) budget: Option<Budget>,
}

impl SelfExtractor {
    /// Links COFF objects and libraries into a Windows program.
    pub fn windows(
        files: &[PathBuf],
        options: &windows::Options,
        progress: Progress,
    ) -> Result<Self, Error> {
        let packed = windows::link(files, options, progress);
        let name = files.first().map_or(String::new(), |file| file.display().to_string());
        Ok(Self { name, packed: packed.map_err(Error::Link)?, budget: None })
    }

    /// Packs an ELF program.
    pub fn linux(file: &Path, options: &linux::Options, progress: Progress) -> Result<Self, Error> {
        let program = load::read(file)?;
        Self::named(file, linux::pack(&program, options, progress))
    }

    /// Packs a script or a page.
    pub fn html(file: &Path, options: &html::Options, progress: Progress) -> Result<Self, Error> {
        let bytes = load::read(file)?;
        let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
        if is_damaged {
            let line = 1 + text.split('\u{fffd}').next().unwrap_or("").matches('\n').count();
            let name = name_of(file, "input");
            return Err(Error::Request(format!(
                "{name}, line {line}: this is not UTF-8; save the file as UTF-8"
            )));
        }
        let source =
            match file.extension().and_then(|end| end.to_str()).map(str::to_lowercase).as_deref() {
                Some("js" | "mjs") => html::Source::Script,
                Some("html" | "htm") => html::Source::Page,
                _ => html::Source::of(&text),
            };
        Self::named(file, html::pack(&text, source, options, progress))
    }

    fn named(file: &Path, packed: Result<Packed, mazurka_pack::Error>) -> Result<Self, Error> {
        let name = name_of(file, "input");
        Ok(Self {
            packed: packed.map_err(|cause| Error::Pack { name: name.clone(), cause })?,
            name,
            budget: None,
        })
    }

    /// The file, with its costs and notes.
    pub fn packed(&self) -> &Packed {
        &self.packed
    }

    /// A web page that shows what each section, symbol and byte costs.
    pub fn heat_map(&self) -> String {
        let Packed { image, costs, address, sections, symbols, .. } = &self.packed;
        let tables = &[("Sections", &sections[..]), ("Symbols", symbols)];
        heat_map::page(
            &self.name,
            &self.to_string(),
            &Map { address: *address, prefix: "", bytes: image, costs, tables },
        )
    }
}

impl fmt::Display for SelfExtractor {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Packed { bytes, method, stub, image, memory, seconds, .. } = &self.packed;
        writeln!(out, "method      {method}")?;
        if let Some(Budget { header, host, shader, music, .. }) = self.budget {
            let parts = [("header", header), ("host", host), ("shader", shader), ("music", music)];
            for (part, size) in parts.into_iter().chain([("output", bytes.len())]) {
                writeln!(out, "{part:12}{size} bytes")?;
            }
        } else {
            writeln!(out, "input       {} bytes\nstub        {stub} bytes", image.len())?;
            writeln!(out, "payload     {} bytes", bytes.len().saturating_sub(*stub))?;
            let share = 100.0 * bytes.len() as f64 / image.len().max(1) as f64;
            writeln!(out, "output      {} bytes, {share:.1}% of the input", bytes.len())?;
        }
        write!(
            out,
            "unpacks in  about {:.1} s and {} MB",
            seconds.max(0.1),
            memory.div_ceil(1_000_000).max(1)
        )
    }
}
