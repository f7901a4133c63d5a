//! The linker, on files that are not on any disk.

use std::{
    io::{self, ErrorKind},
    panic::{catch_unwind, resume_unwind},
    path::{Path, PathBuf},
};

use mazurka_pack::windows::{Folders, Header, Options, link, link_assembly, link_in};

/// A COFF object whose one section holds `_start: ret`.
fn object() -> Vec<u8> {
    object_with(vec![0xc3; 4])
}

fn object_with(code: Vec<u8>) -> Vec<u8> {
    let length = code.len() as u32;
    let words = |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect();
    let header = words(&[0x0001_014c, 0, 60 + length, 1, 0]);
    let section = words(&[0, 0, length, 60, 0, 0, 0, 0x6000_0020]);
    let symbol = b"_start\0\0\0\0\0\0\x01\0\x20\0\x02\0".to_vec();
    [header, b".text\0\0\0".to_vec(), section, code, symbol, words(&[4])].concat()
}

/// Holds the object as `Build/Main.obj`, and gives it this length.
struct OneFile(u64);

impl Folders for OneFile {
    fn length(&self, path: &Path) -> io::Result<u64> {
        self.read(path).map(|_| self.0)
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        if path == "Build/Main.obj" { Ok(object()) } else { Err(ErrorKind::NotFound.into()) }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        match folder.to_str() {
            Some(".") => Ok(vec!["Build".into()]),
            Some("Build") => Ok(vec!["Build/Main.obj".into()]),
            _ => Err(ErrorKind::NotFound.into()),
        }
    }
}

#[test]
fn an_object_in_memory_is_found_in_any_spelling_and_links_as_on_disk() {
    let (folder, options) = (tempfile::tempdir().unwrap(), Options::default().effort(1));
    std::fs::write(folder.path().join("Main.obj"), object()).unwrap();
    let on_disk = link(&[folder.path().join("main.OBJ")], &options, &|_| {}).unwrap();
    let in_memory = link_in(&OneFile(86), &[r"build\MAIN.obj".into()], &options, &|_| {}).unwrap();
    assert_eq!(in_memory.bytes, on_disk.bytes);
}

#[test]
fn a_huge_file_and_a_folder_are_refused() {
    let (folder, options) = (tempfile::tempdir().unwrap(), Options::default());
    let huge = link_in(&OneFile(1 << 40), &["Build/Main.obj".into()], &options, &|_| {});
    for result in [huge, link(&[folder.path().into()], &options, &|_| {})] {
        assert!(result.unwrap_err().to_string().contains("not a file of up to 256 MiB"));
    }
}

#[test]
fn unwinding_from_progress_reaches_the_caller() {
    let stop = |_| resume_unwind(Box::new("stop"));
    let link = || link_in(&OneFile(86), &["Build/Main.obj".into()], &Options::default(), &stop);
    assert_eq!(catch_unwind(link).unwrap_err().downcast_ref(), Some(&"stop"));
}

#[test]
fn more_effort_never_gives_a_larger_file() {
    let folder = tempfile::tempdir().unwrap();
    let files = [folder.path().join("text.obj")];
    std::fs::write(&files[0], object_with(include_bytes!("../README.md")[..300].into())).unwrap();
    for header in [None, Some(Header::Large)] {
        let size = |effort| {
            let options = Options::default().header(header).effort(effort);
            link(&files, &options, &|_| {}).unwrap().bytes.len()
        };
        let sizes = [1, 2, 3, 4].map(size);
        assert!(sizes.is_sorted_by(|a, b| a >= b), "{sizes:?}");
    }
}

#[test]
fn the_4k_header_keeps_its_fields_however_much_memory_the_program_takes() {
    let options = Options::default().header(Some(Header::Large)).effort(1);
    for zeros in [0, 300 << 20, 1200 << 20] {
        let file = link_assembly("mov eax, scratch\n ret", &[], zeros, &options, &|_| {}).unwrap();
        let field = |at: usize| u32::from_le_bytes(*file.bytes[at..].first_chunk().unwrap());
        let (image_size, directories, debug_size) = (field(84), field(120), field(176));
        assert!((zeros..zeros + (540 << 20)).contains(&image_size), "{image_size}");
        assert_eq!((directories, debug_size), (0, 0));
    }
}
