//! Writes minified shaders as source code for a host, under the names that Shader Minifier gives them.

use std::{collections::HashMap, path::Path};

use crate::Error;

/// A string is cut into lines of about this many bytes, since Visual C++ limits the length of a literal.
const LINE_BYTES: usize = 80;

/// The form in which minified shaders are written.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[non_exhaustive]
pub enum ShaderFormat {
    /// The shader's own text.
    Glsl,
    /// A C header with a variable for each shader.
    #[strum(to_string = "c", serialize = "h", serialize = "c-variables")]
    C,
    /// A C header that is included a second time as the elements of an array.
    CArray,
    /// Labels and bytes for NASM.
    #[strum(to_string = "nasm", serialize = "inc")]
    Nasm,
    /// JavaScript variables.
    Js,
    /// Rust constants.
    #[strum(to_string = "rust", serialize = "rs")]
    Rust,
}

/// One shader that was minified.
#[derive(Clone, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct MinifiedShader {
    /// The name of its file, without the folder.
    pub name: String,
    /// Its GLSL.
    pub text: String,
}

impl ShaderFormat {
    /// Any extension but these four is taken to be a shader's.
    pub(super) fn of(path: &Path) -> Self {
        match &*path.extension().unwrap_or_default().to_string_lossy().to_lowercase() {
            "h" => Self::C,
            "inc" => Self::Nasm,
            "js" => Self::Js,
            "rs" => Self::Rust,
            _ => Self::Glsl,
        }
    }

    /// What the host's code calls the shader from a file.
    fn shader_name(self, file: &str) -> String {
        let takes_any_letter = matches!(self, Self::Js | Self::Rust);
        let name = identifier(file, takes_any_letter);
        match self {
            Self::Glsl | Self::CArray => file.into(),
            Self::Nasm => format!("_{name}"),
            _ if name.starts_with(char::is_numeric) => self.shader_name(&format!("_{file}")),
            Self::Rust => name.to_uppercase(),
            Self::C | Self::Js => name,
        }
    }

    /// What the host's code calls the name of a uniform, an input or an output.
    fn variable_name(self, old: &str) -> String {
        let name = identifier(old, false);
        match self {
            Self::Glsl => old.into(),
            Self::C | Self::CArray => format!("VAR_{name}"),
            Self::Nasm => format!("_var_{}", name.to_uppercase()),
            Self::Js => format!("var_{}", name.to_uppercase()),
            Self::Rust => format!("VAR_{}", name.to_uppercase()),
        }
    }

    /// Refuses files or variables that the host's code could not tell apart.
    pub(super) fn check_names<'a>(
        self,
        files: impl IntoIterator<Item = &'a str>,
        variables: impl IntoIterator<Item = &'a str>,
    ) -> Result<(), Error> {
        let files = files.into_iter().map(|file| (self.shader_name(file), file));
        let variables = variables.into_iter().map(|old| (self.variable_name(old), old));
        let mut seen = HashMap::new();
        for (name, source) in files.chain(variables) {
            if let Some(other) = seen.insert(name.clone(), source) {
                let message =
                    format!("{other} and {source} would both be written as {name}; rename one");
                return Err(Error::conflict("output", message));
            }
        }
        Ok(())
    }

    /// The text of `file`. Each of `variables` is an old name and a new one.
    pub(super) fn write(
        self,
        file: &str,
        shaders: &[MinifiedShader],
        variables: &[(String, String)],
    ) -> String {
        let variable = |(old, new): &(String, String)| match (self, self.variable_name(old)) {
            (Self::Nasm, name) => format!("{name}: db '{new}', 0\n"),
            (Self::Js, name) => format!("var {name} = \"{new}\";\n"),
            (Self::Rust, name) => format!("pub const {name}: &[u8] = b\"{new}\\0\";\n"),
            (_, name) => format!("# define {name} \"{new}\"\n"),
        };
        let variables: String = variables.iter().map(variable).collect();
        let texts: String = shaders.iter().map(|shader| self.shader(shader)).collect();
        let title = "Minified by Mazurka. Change the shaders, and not this file.";
        match self {
            Self::Glsl if let [only] = shaders => only.text.clone(),
            Self::Glsl => texts,
            Self::C => {
                let guard = self.shader_name(file).to_uppercase() + "_";
                format!(
                    "/* {title} */\n#ifndef {guard}\n# define {guard}\n{variables}{texts}\n#endif\n"
                )
            }
            Self::CArray => format!(
                "/* {title} */\n#ifndef SHADER_MINIFIER_IMPL\n#ifndef SHADER_MINIFIER_HEADER\n\
                # define SHADER_MINIFIER_HEADER\n{variables}#endif\n#else\n{texts}\n#endif\n"
            ),
            Self::Nasm => format!("; {title}\n{variables}{texts}"),
            Self::Js | Self::Rust => format!("// {title}\n{variables}{texts}"),
        }
    }

    fn shader(self, MinifiedShader { name, text }: &MinifiedShader) -> String {
        let name = self.shader_name(name);
        let spelt =
            |spell: fn(&str) -> String, gap| lines(text).map(spell).collect::<Vec<_>>().join(gap);
        match self {
            Self::Glsl => format!("// {}\n{}\n", name.escape_debug(), text.trim_end()),
            Self::C => format!("\nconst char *{name} =\n {};\n", spelt(c_string, "\n ")),
            Self::CArray => {
                format!("\n/* {} */\n {},\n", identifier(&name, false), spelt(c_string, "\n "))
            }
            Self::Nasm => format!("\n{name}:\n\tdb {}, 0\n", spelt(nasm_bytes, "\n\tdb ")),
            Self::Js => {
                let text = text.replace('\\', "\\\\").replace('`', "\\`").replace("${", "\\${");
                format!("\nvar {name} = `{text}`;\n")
            }
            Self::Rust => {
                // A line that is continued loses the spaces that it starts with.
                let escaped = |line: &str| match line.as_bytes().escape_ascii().to_string() {
                    line if line.starts_with(' ') => line.replacen(' ', "\\x20", 1),
                    line => line,
                };
                format!("\npub const {name}: &[u8] = b\"\\\n {}\\0\";\n", spelt(escaped, "\\\n "))
            }
        }
    }
}

fn identifier(text: &str, takes_any_letter: bool) -> String {
    let fits = |c: char| c.is_ascii_alphanumeric() || takes_any_letter && c.is_alphabetic();
    text.chars().map(|c| if fits(c) { c } else { '_' }).collect()
}

/// Pieces that end with a line, or after a statement or an argument.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut length = 0;
    text.split_inclusive(move |c| {
        length += 1;
        let ends =
            c == '\n' || length >= LINE_BYTES && ";{},".contains(c) || length >= 8 * LINE_BYTES;
        length = if ends { 0 } else { length };
        ends
    })
}

fn c_string(line: &str) -> String {
    let escape = |byte: u8| match byte {
        b'"' | b'\\' | b'\n' => byte.escape_ascii().to_string(),
        b' '..=b'~' => char::from(byte).into(),
        _ => format!("\\{byte:03o}"),
    };
    // Two question marks would begin a trigraph.
    format!("\"{}\"", line.bytes().map(escape).collect::<String>().replace("??", "?\\?"))
}

fn nasm_bytes(line: &str) -> String {
    let is_plain = |byte: &u8| matches!(byte, b' '..=b'~') && *byte != b'\'';
    let spell = |run: &[u8]| match is_plain(&run[0]) {
        true => format!("'{}'", String::from_utf8_lossy(run)),
        false => run[0].to_string(),
    };
    line.as_bytes()
        .chunk_by(|a, b| is_plain(a) && is_plain(b))
        .map(spell)
        .collect::<Vec<_>>()
        .join(", ")
}
