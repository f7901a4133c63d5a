//! Runs Windows programs under Wine.

use std::{
    fs::File,
    process::{Command, Stdio},
    sync::{Mutex, MutexGuard, Once, PoisonError},
};

use crate::desk::Desk;

pub const DLLS: &str = "/usr/lib/i386-linux-gnu/wine/i386-windows";
pub const MINGW: &str = "/usr/i686-w64-mingw32/lib";

/// The sole use of Wine. Its desktop keeps the display of the program that started it, or the lack
/// of one, until the server ends.
pub struct Wine {
    _turn: MutexGuard<'static, ()>,
}

impl Wine {
    fn turn(desk: &Desk) -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        static BOOT: Once = Once::new();
        let wine = Self { _turn: TURN.lock().unwrap_or_else(PoisonError::into_inner) };
        BOOT.call_once(|| {
            assert!(wine.command(desk, "wineboot --init").status().unwrap().success())
        });
        wine
    }

    /// With no desktop yet, so that the next program's display is the one it gets.
    pub fn fresh(desk: &Desk) -> Self {
        let wine = Self::turn(desk);
        assert!(in_prefix(desk, "wineserver", "--wait").status().unwrap().success());
        wine
    }

    pub fn command(&self, desk: &Desk, arguments: &str) -> Command {
        in_prefix(desk, "wine", arguments)
    }

    /// The same, with what it plays written to sound.raw.
    pub fn recorded(&self, desk: &Desk, arguments: &str) -> Command {
        let raw = desk.path("sound.raw");
        let sink = format!("type file; slave.pcm {{ type null }}; format raw; file {raw:?}");
        desk.write("alsa.conf", format!("pcm.default {{ {sink} }}"));
        let mut command = self.command(desk, arguments);
        command.env("ALSA_CONFIG_PATH", desk.path("alsa.conf"));
        command
    }
}

fn in_prefix(desk: &Desk, program: &str, arguments: &str) -> Command {
    let mut command = desk.command(program, arguments);
    command.env("WINEPREFIX", concat!(env!("CARGO_TARGET_TMPDIR"), "/wine"));
    command.env("WINEARCH", "win32").env("WINEDEBUG", "-all").env_remove("DISPLAY");
    command.env("WINEDLLOVERRIDES", "mscoree,mshtml=;winedbg.exe=d");
    // Wine's server would keep a pipe open long after the program ends.
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

/// The exit code and the output.
pub fn run(desk: &Desk, arguments: &str) -> (i32, String) {
    let out = File::create(desk.path("wine.txt")).unwrap();
    let status = Wine::turn(desk).command(desk, arguments).stdout(out).status().unwrap();
    (status.code().unwrap_or(-1), String::from_utf8_lossy(&desk.read("wine.txt")).replace('\r', ""))
}
