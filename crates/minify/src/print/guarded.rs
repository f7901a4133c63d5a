//! Prints what depends on the host's macros, with as few directives as will do.

use super::Printer;
use crate::{guard, tree::Node};

const END: &str = "#endif\n";

/// The conditional that was last closed. What follows at once may be able to join it.
pub struct Closed {
    /// The length of the text after it.
    end: usize,
    /// What holds in its last branch.
    guard: String,
    has_else: bool,
}

impl Printer<'_> {
    /// Prints something for the hosts where `guard` holds.
    pub(super) fn guarded(&mut self, guard: &str, print: impl FnOnce(&mut Self)) {
        if guard.is_empty() {
            return print(self);
        }
        let last = self.closed.take().filter(|last| last.end == self.text.len());
        let has_else = match last {
            Some(last) if last.guard == guard => {
                self.text.truncate(last.end - END.len());
                // The line of code goes on.
                let line = self.text.trim_end().rsplit('\n').next().unwrap_or_default();
                if !line.starts_with('#') {
                    self.text.pop();
                }
                last.has_else
            }
            Some(last) if !last.has_else && last.guard == guard::not(guard) => {
                self.text.truncate(last.end - END.len());
                self.put("#else\n");
                true
            }
            _ => {
                self.put(&guard::directive(guard));
                false
            }
        };
        print(self);
        self.put(END);
        self.closed = Some(Closed { end: self.text.len(), guard: guard.into(), has_else });
    }

    /// Prints each of a conditional's two arms that has something in it.
    pub(super) fn conditional(
        &mut self,
        test: usize,
        arms: &[Node],
        print: impl Fn(&mut Self, &Node),
    ) {
        let test = &self.program.table.tests[test];
        for (guard, arm) in [test.clone(), guard::not(test)].iter().zip(arms) {
            if arm.is_expression() || !arm.parts.is_empty() {
                self.guarded(guard, |this| print(this, arm));
            }
        }
    }
}
