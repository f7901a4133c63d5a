//! Copies the checked tree into ours. Variables keep their numbers, and functions come after them.

use std::sync::Arc;

use mazurka_glsl::{
    Declaration, Entry, Expr, ExprKind, Loop, Scalar, Shader, Span, Statement, Storage, Type,
};

use super::{Surface, symbols};
use crate::program::{Program, Rules, Table};
use crate::tree::{INT, Kind, Node, element};
use crate::{Dialect, Options};

pub fn program(shader: &Shader, surface: &Surface, options: &Options) -> Program {
    let first_function = shader.variables.len();
    let symbols = symbols::all(shader, options);
    let mut lowering = Lowering::new(shader, false);
    let is_kept = |it: &&Declaration| {
        shader.stage.is_some() || shader.variables[it.variable].storage != Storage::Buffer
    };
    for global in shader.globals.iter().filter(is_kept) {
        let item = lowering.declaration(global);
        lowering.items.push(item);
    }
    for id in (0..shader.functions.len()).filter(|id| symbols[first_function + id].keeps_name) {
        lowering.place(id);
    }
    let rules = rules(shader, surface, options, lowering.converts);
    let (root, converts) = (Node::statement(Kind::Block, lowering.items), rules.may_convert);
    let table = Table {
        symbols,
        structs: shader.structs.clone(),
        used_structs: Vec::new(),
        entry: first_function + shader.entry.function(),
        rules,
        alphabet: crate::names::LETTERS.to_vec(),
        blocks: symbols::blocks(shader),
        tests: Vec::new(),
    };
    Program { root, table: Arc::new(table), names: Vec::new(), converts }
}

fn rules(shader: &Shader, surface: &Surface, options: &Options, converts: bool) -> Rules {
    let (dialect, is_same) = (options.dialect, options.dialect == Dialect::Same);
    let is_whole = matches!(shader.entry, Entry::Main(..) | Entry::Stage(_));
    // With no `#version`, an implicit conversion shows that only lenient drivers ever took it.
    let is_lenient = is_whole && shader.version.is_none() && converts;
    let is_desktop = if is_same {
        surface.is_desktop(shader) || is_lenient
    } else {
        dialect == Dialect::Desktop
    };
    Rules {
        dialect,
        preamble: if is_same { surface.preamble(shader, options.resolve) } else { String::new() },
        may_convert: is_desktop && !(is_same && shader.version == Some(110)),
        constant_globals: !is_desktop,
        plain_loops: is_same
            && is_whole
            && !is_desktop
            && shader.version.is_none_or(|it| it == 100),
        old_names: if is_same { surface.old_names() } else { Vec::new() },
        reserved: shader.blocks.iter().filter(|_| is_same).map(|it| it.name.clone()).collect(),
    }
}

/// An expression that calls no function of the shader's.
pub fn expression(shader: &Shader, expr: &Expr) -> Node {
    Lowering::new(shader, true).expression(expr)
}

/// Where the shader first uses memory that pixels share, which a whole shader for another dialect cannot.
pub fn shared_memory(shader: &Shader) -> Option<(Span, String)> {
    let mut lowering = Lowering::new(shader, false);
    shader.globals.iter().for_each(|global| drop(lowering.declaration(global)));
    lowering.place(shader.entry.function());
    let (span, name) = lowering.shared?;
    Some((span, format!("`{name}` is not supported: pixels cannot share memory")))
}

struct Lowering<'a> {
    shader: &'a Shader,
    items: Vec<Node>,
    placed: Vec<bool>,
    /// Whether an integer was seen to become a float unasked.
    converts: bool,
    /// The first use of an image, a buffer or a counter.
    shared: Option<(Span, String)>,
}

impl<'a> Lowering<'a> {
    fn new(shader: &'a Shader, is_placed: bool) -> Self {
        let placed = vec![is_placed; shader.functions.len()];
        Self { shader, items: Vec::new(), placed, converts: false, shared: None }
    }

    /// Adds a function after those that it calls, so that none needs a prototype.
    fn place(&mut self, id: usize) {
        if std::mem::replace(&mut self.placed[id], true) {
            return;
        }
        let function = &self.shader.functions[id];
        let parameters = function.parameters.iter();
        let mut parts: Vec<_> =
            parameters.map(|&id| Node::statement(Kind::Declare(id), Vec::new())).collect();
        parts.push(self.list(Kind::Block, &function.body));
        self.items.push(Node::statement(Kind::Function(self.shader.variables.len() + id), parts));
    }

    fn declaration(&mut self, declaration: &Declaration) -> Node {
        let value = declaration.value.iter().map(|value| self.expression(value)).collect();
        Node::statement(Kind::Declare(declaration.variable), value)
    }

    fn list(&mut self, kind: Kind, statements: &[Statement]) -> Node {
        Node::statement(kind, statements.iter().map(|each| self.statement(each)).collect())
    }

    fn statement(&mut self, statement: &Statement) -> Node {
        let (kind, parts) = match statement {
            Statement::Declare(declaration) => return self.declaration(declaration),
            Statement::Evaluate(expr) => return self.expression(expr),
            Statement::Block(statements) => return self.list(Kind::Block, statements),
            Statement::Loop(repetition) => return self.repetition(repetition),
            Statement::If(test, yes, no) => (
                Kind::If,
                vec![
                    self.expression(test),
                    self.list(Kind::Block, yes),
                    self.list(Kind::Block, no),
                ],
            ),
            Statement::Switch(selector, cases) => {
                let mut parts = vec![self.expression(selector)];
                parts
                    .extend(cases.iter().map(|case| self.list(Kind::Case(case.label), &case.body)));
                (Kind::Switch, parts)
            }
            Statement::Return(value) => {
                (Kind::Return, value.iter().map(|it| self.expression(it)).collect())
            }
            Statement::Break => (Kind::Break, Vec::new()),
            Statement::Continue => (Kind::Continue, Vec::new()),
            Statement::Discard => (Kind::Discard, Vec::new()),
            _ => unreachable!("the checker has no other statements"),
        };
        Node::statement(kind, parts)
    }

    fn repetition(&mut self, repetition: &Loop) -> Node {
        let mut start = self.list(Kind::Start, &repetition.start);
        let [condition, step] = [&repetition.condition, &repetition.step]
            .map(|clause| clause.as_ref().map_or_else(Node::empty, |expr| self.expression(expr)));
        let body = self.list(Kind::Block, &repetition.body);
        if repetition.body_first {
            return Node::statement(Kind::Do, vec![body, condition]);
        }
        // A variable declared in the condition may not fit in the first clause.
        let ty = |node: &Node| node.declared().map(|id| element(&self.shader.variables[id].ty));
        let fits = start.parts.windows(2).all(|pair| ty(&pair[0]) == ty(&pair[1]));
        let mut statements = if fits { Vec::new() } else { std::mem::take(&mut start.parts) };
        statements.push(Node::statement(Kind::For, vec![start, condition, step, body]));
        if fits { statements.remove(0) } else { Node::statement(Kind::Block, statements) }
    }

    fn expression(&mut self, expr: &Expr) -> Node {
        let mut parts: Vec<Node> =
            expr.kind.operands().map(|operand| self.expression(operand)).collect();
        let shared = match expr.kind {
            ExprKind::Builtin(builtin, _) if builtin.shares_memory() => Some(builtin.to_string()),
            ExprKind::Variable(id) if self.shader.variables[id].storage == Storage::Buffer => {
                Some(self.shader.variables[id].name.clone())
            }
            _ => None,
        };
        self.shared = self.shared.take().or(shared.map(|name| (expr.span, name)));
        let kind = match &expr.kind {
            &ExprKind::Literal(bits) => Kind::Literal(bits),
            &ExprKind::Variable(id) => Kind::Variable(id),
            &ExprKind::Unary(op, _) => Kind::Unary(op),
            &ExprKind::Step { up, postfix, .. } => Kind::Step { up, postfix },
            &ExprKind::Binary(op, ..) => Kind::Binary(op),
            &ExprKind::Assign(op, ..) => Kind::Assign(op),
            &ExprKind::Builtin(builtin, _) => Kind::Builtin(builtin),
            &ExprKind::Field(_, field) => Kind::Field(field),
            ExprKind::Choose(..) => Kind::Choose,
            ExprKind::Sequence(_) => Kind::Sequence,
            ExprKind::Index(..) => Kind::Index,
            ExprKind::Construct(_) => Kind::Construct,
            &ExprKind::Call(id, _) => {
                self.place(id);
                Kind::Call(self.shader.variables.len() + id)
            }
            ExprKind::Convert(_) => {
                self.converts |= matches!(expr.ty, Type::Vector(Scalar::Float, _));
                Kind::Construct
            }
            // Few versions can swizzle a scalar.
            ExprKind::Swizzle(base, _) if base.ty == expr.ty && parts[0].width() == 1 => {
                return parts.remove(0);
            }
            ExprKind::Swizzle(..) if parts[0].width() == 1 => Kind::Construct,
            ExprKind::Swizzle(_, components) => {
                let components: Vec<u8> = components.iter().map(|&at| at as u8).collect();
                return Node::swizzle(parts.remove(0), &components);
            }
            ExprKind::Length(base) if matches!(base.ty, Type::Array(_, 0)) => Kind::Length,
            ExprKind::Length(base) => {
                let length = match base.ty {
                    Type::Array(_, length) | Type::Matrix { columns: length, .. } => length,
                    _ => parts[0].width(),
                };
                let length = Node::literal(INT, length as u32);
                if !parts[0].any(&|it| {
                    matches!(it.kind, Kind::Call(_) | Kind::Assign(_) | Kind::Step { .. })
                }) {
                    return length;
                }
                parts.push(length);
                Kind::Sequence
            }
            _ => unreachable!("the checker has no other expressions"),
        };
        Node::new(kind, expr.ty.clone(), parts)
    }
}
