//! `completions` and `man`, with bash and groff as the judges.

use crate::desk::Desk;

#[test]
#[ignore = "needs bash"]
fn bash_completes_commands_flags_and_names() {
    let desk = Desk::new();
    desk.ok("completions BASH -o script");
    for (typed, offered) in [("mov", "movie"), ("new --alg", "--algorithm"), ("new -g he", "hex")] {
        let words: Vec<&str> = ["mazurka"].into_iter().chain(typed.split(' ')).collect();
        let [.., before, last] = words[..] else { unreachable!() };
        let script = format!(
            ". ./script; COMP_WORDS=(mazurka {typed}); COMP_CWORD={}; _mazurka mazurka {last} {before}; echo ${{COMPREPLY[*]}}",
            words.len() - 1
        );
        assert_eq!(desk.judge("bash", &format!("-c '{script}'")).out.trim(), offered);
    }
}

#[test]
#[ignore = "needs groff"]
fn every_man_page_is_typeset_without_a_warning_and_has_its_examples() {
    let desk = Desk::new();
    desk.ok("man -o .");
    assert!(desk.files().contains(&"mazurka-cube-solve.1".into()));
    for page in desk.files() {
        let text = desk.judge("groff", &format!("-man -ww -Tascii -P-cbou {page}")).out;
        let examples = text.split_once("\nEXAMPLES\n").unwrap_or_else(|| panic!("{text}")).1;
        let command = page.trim_end_matches(".1").replace('-', " ");
        assert!(examples.lines().any(|line| line.trim().starts_with(&command)), "{text}");
    }
}
