//! Lifts `#version` and `#extension` lines out of the sources, since they must precede our declarations.

use std::fmt::Write;

/// The directives, and each source without them.
#[derive(Default)]
pub(crate) struct Text {
    pub(crate) version: Option<String>,
    pub(crate) extensions: String,
    pub(crate) bodies: Vec<String>,
}

impl Text {
    pub(crate) fn gather(sources: &[&str]) -> Self {
        let mut text = Self::default();
        for source in sources {
            let source =
                source.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
            let (mut body, mut in_comment) = (String::new(), false);
            for line in source.lines() {
                let began_in_comment = in_comment;
                let code = without_comments(line, &mut in_comment);
                if text.take_directive(&code) {
                    // A comment that runs into or out of the line must still close or open.
                    body += if began_in_comment { "*/" } else { "" };
                    body += if in_comment { "/*" } else { "" };
                } else {
                    body += line;
                }
                body.push('\n');
            }
            text.bodies.push(body);
        }
        text
    }

    fn take_directive(&mut self, code: &str) -> bool {
        let Some(directive) = code.trim().strip_prefix('#').map(str::trim_start) else {
            return false;
        };
        if let Some(version) = directive.strip_prefix("version") {
            self.version = Some(version.trim().to_owned());
        } else if let Some(extension) = directive.strip_prefix("extension") {
            // It may have stood under an `#if`, or be part of the version chosen, so it cannot be required.
            let _ =
                writeln!(self.extensions, "#extension{}", extension.replace("require", "enable"));
        } else {
            return false;
        }
        true
    }
}

/// One line's code. `in_comment` carries an open block comment from line to line.
fn without_comments(mut line: &str, in_comment: &mut bool) -> String {
    let mut code = String::new();
    loop {
        if *in_comment {
            let Some((_, rest)) = line.split_once("*/") else { return code };
            (line, *in_comment) = (rest, false);
        }
        let end = line.find("//").unwrap_or(line.len());
        let Some(start) = line[..end].find("/*") else { return code + &line[..end] };
        code = code + &line[..start] + " ";
        (line, *in_comment) = (&line[start + 2..], true);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn directives_move_to_the_top_and_leave_their_lines_empty() {
        let text = Text::gather(&[
            "\u{feff} # version 300 es // why\r\n#extension GL_X : require\r\nint a;",
        ]);
        assert_eq!(text.version.as_deref(), Some("300 es"));
        assert_eq!(text.extensions, "#extension GL_X : enable\n");
        assert_eq!(text.bodies, ["\n\nint a;\n"]);
    }

    #[test]
    fn a_version_inside_a_comment_is_not_a_version() {
        let text = Text::gather(&["/*\n#version 100\n*/\n// /*\n#version 330 /* open\n*/"]);
        assert_eq!(text.version.as_deref(), Some("330"));
        assert_eq!(text.bodies, ["/*\n#version 100\n*/\n// /*\n/*\n*/\n"]);
    }
}
