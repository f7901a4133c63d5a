//! The programs and objects that the packers take.

use mazurka_pack::{Error, c64, windows};

/// A file that is packed has been unpacked in the emulator, so failing that check is a fault.
pub(crate) fn prg(bytes: &[u8]) -> bool {
    let mut options = c64::Options::default();
    let mode = if bytes.len().is_multiple_of(2) { c64::Mode::Tiny } else { c64::Mode::Fast };
    (options.effort, options.mode) = (1, Some(mode));
    let packed = c64::Program::from_prg(bytes).and_then(|program| c64::pack(&program, &options));
    assert!(!matches!(packed, Err(Error::Unverified { .. })), "{:?}", packed.err());
    packed.is_ok()
}

/// Objects, libraries and DLLs, with [`NEXT_FILE`] between.
pub(crate) fn link(mut bytes: &[u8]) -> bool {
    let (folder, mut files) = (tempfile::tempdir().expect("there is a temporary folder"), vec![]);
    while !bytes.is_empty() && files.len() < 8 {
        let end = bytes.windows(NEXT_FILE.len()).position(|it| it == NEXT_FILE);
        let (file, rest) = bytes.split_at(end.unwrap_or(bytes.len()));
        let path = folder.path().join(files.len().to_string());
        std::fs::write(&path, file).expect("it takes files");
        files.push(path);
        bytes = rest.strip_prefix(NEXT_FILE).unwrap_or(rest);
    }
    let mut options = windows::Options::default();
    (options.effort, options.header) = (1, Some(windows::Header::Small));
    // Asking for imports that need DLLs stops it before the search, which is most of the time.
    let is_whole = files.len() == 1;
    options.imports = (!is_whole).then_some(windows::Imports::Hashed);
    match windows::link(&files, &options, &|_| {}) {
        Ok(_) => true,
        Err(why) => !is_whole && why.to_string().contains("‹dll_path›"),
    }
}

const NEXT_FILE: &[u8] = b"\n--next file--\n";
