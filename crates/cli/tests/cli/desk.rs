//! A scratch folder to run commands in.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    process::{Child, Command},
    time::{Duration, Instant},
};

pub const MAZURKA: &str = env!("CARGO_BIN_EXE_mazurka");

pub struct Desk(tempfile::TempDir);

pub struct Ran {
    pub code: i32,
    pub bytes: Vec<u8>,
    pub out: String,
    pub err: String,
}

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    pub fn files(&self) -> Vec<String> {
        let entries = self.0.path().read_dir().unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Every file's bytes, with those in folders.
    pub fn contents(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let (mut contents, mut paths) = (BTreeMap::new(), vec![self.0.path().to_owned()]);
        while let Some(path) = paths.pop() {
            match path.read_dir() {
                Ok(entries) => paths.extend(entries.map(|entry| entry.unwrap().path())),
                Err(_) => drop(contents.insert(path.clone(), std::fs::read(path).unwrap())),
            }
        }
        contents
    }

    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).args(shlex::split(arguments).unwrap());
        command
    }

    pub fn tool(&self, program: &str, arguments: &str) -> Ran {
        let output = self
            .command(program, arguments)
            .output()
            .unwrap_or_else(|error| panic!("{program}: {error}"));
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Ran {
            code: output.status.code().unwrap_or(-1),
            out: text(&output.stdout),
            err: text(&output.stderr),
            bytes: output.stdout,
        }
    }

    /// Runs an outside program, which must succeed without a word of complaint.
    pub fn judge(&self, program: &str, arguments: &str) -> Ran {
        let ran = self.tool(program, arguments);
        assert_eq!((ran.code, ran.err.as_str()), (0, ""), "{program} {arguments}");
        ran
    }

    /// Runs a script of `tests/browser`, and gives what it printed.
    pub fn node(&self, script: &str, arguments: &str) -> String {
        let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/browser").join(script);
        self.judge("node", &format!("{script:?} {arguments}")).out
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.tool(MAZURKA, arguments)
    }

    pub fn ok(&self, arguments: &str) -> Ran {
        let ran = self.run(arguments);
        assert_eq!(ran.code, 0, "{arguments}: {}", ran.err);
        ran
    }

    pub fn json(&self, arguments: &str) -> serde_json::Value {
        let ran = self.run(&format!("{arguments} --json"));
        serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{arguments}: {}", ran.err))
    }

    pub fn refuses(&self, arguments: &str, cause: &str) {
        let ran = self.run(arguments);
        assert!(
            ran.code == 2 && ran.err.contains(cause),
            "{arguments} exited {}: {}",
            ran.code,
            ran.err
        );
    }
}

/// A process that is killed if its test fails.
pub struct Running(pub Child);

impl Running {
    pub fn exit_code(&mut self) -> Option<i32> {
        eventually("the program to end", || self.0.try_wait().unwrap().is_some());
        self.0.wait().unwrap().code()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(120), "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}
