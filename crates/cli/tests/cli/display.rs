//! A virtual X display to run programs on, look at and type into.

use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use crate::desk::{Desk, Running};

pub struct Display {
    name: String,
    _server: Running,
}

impl Display {
    pub fn new(size: &str) -> Self {
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-noreset", "-screen", "0", &format!("{size}x24")]);
        let mut server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self { name: format!(":{}", number.trim()), _server: Running(server) }
    }

    pub fn start(&self, command: &mut Command) -> Running {
        Running(command.env("DISPLAY", &self.name).spawn().unwrap())
    }

    pub fn capture(&self, desk: &Desk, file: &str) {
        let grab = format!("-v error -y -f x11grab -draw_mouse 0 -i {} -frames:v 1", self.name);
        desk.judge("ffmpeg", &format!("{grab} {file}"));
    }

    /// Holds it for long enough that a slow frame cannot miss it.
    pub fn press(&self, desk: &Desk, key: &str) {
        let mut keys = desk.command("xdotool", &format!("keydown {key} sleep 0.3 keyup {key}"));
        assert_eq!(self.start(&mut keys).exit_code(), Some(0));
    }
}
