//! Agreement with Khronos's reference compiler.

use crate::snippets::{FAULTY, STANDARD};
use crate::{checked, program};
use std::io::Write;
use std::process::{Command, Stdio};

#[test]
#[ignore = "needs glslangValidator"]
fn glslang_accepts_and_refuses_the_same_snippets() {
    let disagree = |snippet: &&&str| {
        let text = format!("#version 450\n{}", program(snippet));
        let mut child = Command::new("glslangValidator")
            .args(["--stdin", "-S", "frag", "-l"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        child.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        child.wait().unwrap().success() != checked(&text).is_ok()
    };
    let all = STANDARD.iter().chain(FAULTY.iter().map(|(snippet, _)| snippet));
    assert_eq!(all.filter(disagree).copied().collect::<Vec<_>>(), [""; 0]);
}
