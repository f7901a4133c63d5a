//! Prints statements with as few braces as will do.
//!
//! A block's spelling 0 has commas only where they save its braces, 1 has them wherever they can
//! go, and 2 has none. Spelling 1 writes an `if` as `?:`, and `a++` as `++a`.

use mazurka_glsl::{Scalar, Storage};

use super::Printer;
use super::expression::COMMA;
use crate::tree::{Kind, Node};

fn joins(block: &Node) -> bool {
    block.spelling != 2 && block.parts.iter().all(Node::is_basic)
}

/// The two expressions of an `if` that is printed as `?:`.
fn arms(branch: &Node) -> Option<(&Node, &Node)> {
    let ([yes], [no]) = (&branch.parts[1].parts[..], &branch.parts[2].parts[..]) else {
        return None;
    };
    (branch.spelling == 1 && yes.is_basic() && yes.ty == no.ty).then_some((yes, no))
}

/// Whether an `else` after this block, unbraced, would be taken by an `if` inside it.
fn is_open(block: &Node) -> bool {
    match &block.parts[..] {
        [only] if only.kind == Kind::If => {
            only.parts[2].parts.is_empty() || is_open(&only.parts[2])
        }
        [only] if only.kind == Kind::For => is_open(&only.parts[3]),
        _ => false,
    }
}

impl Printer<'_> {
    pub(super) fn statements(&mut self, list: &[Node], commas: bool) {
        self.joined(list, commas, self.most_joined);
    }

    fn joined(&mut self, list: &[Node], commas: bool, most_joined: usize) {
        let symbols = &self.program.table.symbols;
        let is_printed = |node: &&Node| {
            node.kind != Kind::Empty && node.declared().is_none_or(|id| !symbols[id].implied)
        };
        let list: Vec<&Node> = list.iter().filter(is_printed).collect();
        let together = |a: &&Node, b: &&Node| match (a.kind, b.kind) {
            (Kind::Declare(a), Kind::Declare(b)) => {
                let has_layout =
                    symbols[a].storage != Storage::Plain && symbols[a].qualifiers.contains('(');
                let is_loose = symbols[a].block.is_none() && symbols[b].block.is_none();
                self.specifier(a) == self.specifier(b)
                    && symbols[a].guard == symbols[b].guard
                    && is_loose
                    && !has_layout
            }
            _ => commas && a.is_basic() && b.is_basic(),
        };
        let runs: Vec<&[&Node]> = list.chunk_by(together).collect();
        for run in runs {
            match run[0].kind {
                Kind::Declare(id) if let Some(block) = symbols[id].block => {
                    self.interface(id, block)
                }
                Kind::Declare(id) => self.guarded(&symbols[id].guard, |this| {
                    this.declaration(run);
                    this.put(";");
                }),
                _ if run[0].is_expression() => {
                    for (count, node) in (1..).zip(run) {
                        self.effect(node);
                        let ends = count == run.len() || count % most_joined == 0;
                        self.put(if ends { ";" } else { "," });
                    }
                }
                _ => self.statement(run[0]),
            }
        }
    }

    /// An expression whose value is not used.
    fn effect(&mut self, node: &Node) {
        match node.kind {
            Kind::Step { up, .. } => self.step(&node.parts[0], up, node.spelling != 1),
            _ => self.expression(node, COMMA),
        }
    }

    pub(super) fn braces(&mut self, block: &Node) {
        self.put("{");
        self.statements(&block.parts, block.spelling == 1);
        self.put("}");
    }

    /// What an `if` or a loop controls.
    fn arm(&mut self, block: &Node) {
        match &block.parts[..] {
            [] => self.put(";"),
            [Node { kind: Kind::Conditional(_), .. }] => self.braces(block),
            [only] if only.declared().is_none() && only.kind != Kind::Empty => {
                self.statements(&block.parts, true)
            }
            parts if joins(block) && parts.len() <= self.most_joined => {
                self.statements(&block.parts, true)
            }
            _ => self.braces(block),
        }
    }

    fn headed(&mut self, keyword: &str, value: &Node) {
        self.put(keyword);
        self.put("(");
        self.expression(value, COMMA);
        self.put(")");
    }

    fn statement(&mut self, node: &Node) {
        match (node.kind, &node.parts[..]) {
            (Kind::Function(id), parts) => {
                let guard = &self.program.table.symbols[id].guard;
                self.guarded(guard, |this| this.function(id, parts));
            }
            (Kind::Conditional(test), arms) => self.conditional(test, arms, |this, arm| {
                this.statements(&arm.parts, arm.spelling == 1)
            }),
            (Kind::Block, _) => self.braces(node),
            (Kind::If, [test, ..]) if let Some((yes, no)) = arms(node) => {
                self.choice(test, yes, no);
                self.put(";");
            }
            (Kind::If, [test, yes, no]) => {
                self.headed("if", test);
                if !no.parts.is_empty() && is_open(yes) {
                    self.braces(yes)
                } else {
                    self.arm(yes)
                }
                if !no.parts.is_empty() {
                    self.put("else");
                    self.arm(no);
                }
            }
            (Kind::For, [start, test, step, body]) => {
                self.put("for(");
                self.joined(&start.parts, true, usize::MAX);
                self.put(if start.parts.is_empty() { ";" } else { "" });
                self.expression(test, COMMA);
                self.put(";");
                if self.program.table.rules.plain_loops {
                    self.expression(step, COMMA)
                } else {
                    self.effect(step)
                }
                self.put(")");
                self.arm(body);
            }
            (Kind::Do, [body, test]) => {
                self.put("do");
                self.arm(body);
                self.headed("while", test);
                self.put(";");
            }
            (Kind::Switch, [selector, cases @ ..]) => self.switch(selector, cases),
            (Kind::Return, value) => {
                self.put("return");
                value.iter().for_each(|value| self.expression(value, COMMA));
                self.put(";");
            }
            (Kind::Break, _) => self.put("break;"),
            (Kind::Continue, _) => self.put("continue;"),
            (Kind::Discard, _) => self.put("discard;"),
            _ => {}
        }
    }

    fn switch(&mut self, selector: &Node, cases: &[Node]) {
        self.headed("switch", selector);
        self.put("{");
        for case in cases {
            self.put(&match case.kind {
                Kind::Case(Some(bits)) if selector.scalar() == Some(Scalar::Uint) => {
                    format!("case {bits}u:")
                }
                Kind::Case(Some(bits)) => format!("case {}:", bits as i32),
                _ => "default:".into(),
            });
            self.statements(&case.parts, false);
        }
        // The last label needs a statement.
        self.put(if self.text.ends_with([':', '\n']) { "break;}" } else { "}" });
    }
}
