//! Runs Windows programs under Wine.

use std::{
    fs::File,
    process::{Command, Stdio},
    sync::Once,
};

use crate::desk::Desk;

pub const DLLS: &str = "/usr/lib/i386-linux-gnu/wine/i386-windows";
pub const MINGW: &str = "/usr/i686-w64-mingw32/lib";

pub fn command(desk: &Desk, arguments: &str) -> Command {
    static BOOT: Once = Once::new();
    let wine = |arguments| {
        let mut command = desk.command("wine", arguments);
        command.env("WINEPREFIX", concat!(env!("CARGO_TARGET_TMPDIR"), "/wine"));
        command.env("WINEARCH", "win32").env("WINEDEBUG", "-all").env_remove("DISPLAY");
        command.env("WINEDLLOVERRIDES", "mscoree,mshtml=;winedbg.exe=d");
        // Wine's server would keep a pipe open long after the program ends.
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        command
    };
    BOOT.call_once(|| assert!(wine("wineboot --init").status().unwrap().success()));
    wine(arguments)
}

/// The exit code and the output.
pub fn run(desk: &Desk, arguments: &str) -> (i32, String) {
    let out = File::create(desk.path("wine.txt")).unwrap();
    let status = command(desk, arguments).stdout(out).status().unwrap();
    (status.code().unwrap_or(-1), String::from_utf8_lossy(&desk.read("wine.txt")).replace('\r', ""))
}
