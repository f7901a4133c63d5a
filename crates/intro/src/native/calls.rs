//! Writes macros for a native host, with calls in its system's convention.

use std::fmt::Display;

use crate::staging::steps::Argument;

/// What Windows's own `opengl32.dll` exports of the functions that are called. The rest are the driver's.
const OPENGL_1_1: [&str; 4] = ["glBindTexture", "glTexImage2D", "glTexParameteri", "glViewport"];

/// Where Linux passes the first six arguments.
const REGISTERS: [&str; 6] = ["edi", "esi", "edx", "ecx", "r8d", "r9d"];

/// The room for each name that `linux.asm` has of its own.
const LEAST_NAME_BYTES: usize = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum System {
    Windows,
    Linux,
}

/// An argument: a number, a label or a register, whose lowest bit may be flipped in odd frames.
#[derive(Clone)]
pub(super) struct Operand {
    text: String,
    is_swapped: bool,
}

pub(super) fn operand(text: impl Display) -> Operand {
    Operand { text: text.to_string(), is_swapped: false }
}

impl From<Argument> for Operand {
    fn from(argument: Argument) -> Self {
        match argument {
            Argument::Number(number) => operand(number),
            Argument::Name(name) => operand(name),
            Argument::Swapped(name) => Self { is_swapped: true, ..operand(name) },
        }
    }
}

/// The operands that these values display as.
macro_rules! operands {
    ($($value:expr),*) => { [$($crate::native::calls::operand($value)),*] };
}
pub(super) use operands;

/// A line that holds a C string.
pub(super) fn string(text: &str) -> String {
    format!("db {}0", text.bytes().map(|byte| format!("{byte},")).collect::<String>())
}

pub(super) struct Listing {
    pub system: System,
    text: String,
    /// The functions that are looked up by name.
    names: Vec<String>,
    /// Lines of data. Each has a label of its number.
    data: Vec<String>,
}

impl Listing {
    pub fn new(system: System) -> Self {
        Self { system, text: String::new(), names: Vec::new(), data: Vec::new() }
    }

    pub fn line(&mut self, line: &str) {
        self.text.extend([line, "\n"]);
    }

    pub fn define(&mut self, name: &str, write: impl FnOnce(&mut Self)) {
        self.line(&format!("%macro {name} 0"));
        write(self);
        self.line("%endmacro");
    }

    /// Keeps a line of data, and gives its label.
    pub fn data(&mut self, line: String) -> String {
        let at = self.data.iter().position(|known| *known == line).unwrap_or(self.data.len());
        self.data.extend((at == self.data.len()).then_some(line));
        format!("data{at}")
    }

    /// Has the Linux host look up a function.
    pub fn need(&mut self, function: &str) {
        if !self.names.iter().any(|known| known == function) {
            self.names.push(function.into());
        }
    }

    /// Calls one of OpenGL's functions, given as WebGL names it.
    pub fn gl(&mut self, function: &str, operands: &[Operand]) {
        // Only the extension's function takes a name that OpenGL has not handed out.
        let suffix = if function == "bindFramebuffer" { "EXT" } else { "" };
        let function = format!("gl{}{}{suffix}", function[..1].to_uppercase(), &function[1..]);
        match self.system {
            System::Linux => self.call(&function, operands),
            _ if OPENGL_1_1.contains(&function.as_str()) => {
                self.call(&format!("opengl32.{function}"), operands)
            }
            System::Windows => {
                let name = self.data(string(&function));
                self.call("opengl32.wglGetProcAddress", &[&operands![name], operands].concat());
                self.line("call eax");
            }
        }
    }

    /// On Linux, a call with over six operands leaves them on the stack.
    pub fn call(&mut self, function: &str, operands: &[Operand]) {
        let in_registers = if self.system == System::Linux { operands.len().min(6) } else { 0 };
        let (passed, pushed) = operands.split_at(in_registers);
        if self.system == System::Linux {
            self.need(function);
            // The stack stays aligned to 16 bytes.
            (0..pushed.len() % 2).for_each(|_| self.line("push 0"));
        }
        for Operand { text, is_swapped } in pushed.iter().rev() {
            self.line(&format!("push {text}{}", if *is_swapped { "\nxor [esp], edi" } else { "" }));
        }
        for (Operand { text, is_swapped }, register) in passed.iter().zip(REGISTERS) {
            // A 64-bit register holds a pointer.
            let register =
                if text.starts_with('r') { register.replace('e', "r") } else { register.into() };
            self.line(&format!("mov {register}, {text}"));
            if *is_swapped {
                self.line(&format!("xor {register}, r13d"));
            }
        }
        self.line(&format!("call [{function}]"));
    }

    /// The room that each name has in the Linux host's table.
    pub fn name_bytes(&self) -> usize {
        self.names.iter().map(|name| name.len() + 1).fold(LEAST_NAME_BYTES, usize::max)
    }

    /// The macros, with those of the names and the data that they need.
    pub fn finish(mut self) -> String {
        let (names, data) = (std::mem::take(&mut self.names), std::mem::take(&mut self.data));
        self.define("more_names", |listing| {
            names.iter().for_each(|name| listing.line(&format!("{name}: db \"{name}\"\npad_name")));
        });
        self.define("more_data", |listing| {
            for (at, line) in data.iter().enumerate() {
                if listing.system == System::Windows {
                    listing.line(&format!("section .data$more{at}"));
                }
                listing.line(&format!("data{at}:\n{line}"));
            }
        });
        self.text
    }
}
