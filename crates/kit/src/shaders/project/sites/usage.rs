//! Finds the uniforms that a shader reads. Sites declare many more, which need no texture and no warning.

use mazurka_glsl::{Declaration, Expr, ExprKind, Shader, Statement, Storage, Variable};

/// The uniforms that the entry can reach, in the order of their declarations.
pub(super) fn uniforms(shader: &Shader) -> Vec<&Variable> {
    let (mut is_read, mut is_called) =
        (vec![false; shader.variables.len()], vec![false; shader.functions.len()]);
    // These are lists and not recursion, since a tree may be deeper than this thread's stack.
    let mut statements: Vec<&Statement> =
        shader.functions[shader.entry.function()].body.iter().collect();
    let mut expressions: Vec<&Expr> =
        shader.globals.iter().flat_map(|global| &global.value).collect();
    loop {
        if let Some(expression) = expressions.pop() {
            expressions.extend(expression.kind.operands());
            match expression.kind {
                ExprKind::Variable(id) => is_read[id] = true,
                ExprKind::Call(id, _) if !std::mem::replace(&mut is_called[id], true) => {
                    statements.extend(&shader.functions[id].body);
                }
                _ => {}
            }
        } else if let Some(statement) = statements.pop() {
            open(statement, &mut statements, &mut expressions);
        } else {
            let read = shader.variables.iter().zip(is_read).filter(|it| it.1).map(|it| it.0);
            return read.filter(|variable| variable.storage == Storage::Uniform).collect();
        }
    }
}

/// Adds what is directly inside a statement to the lists.
fn open<'a>(
    statement: &'a Statement,
    statements: &mut Vec<&'a Statement>,
    expressions: &mut Vec<&'a Expr>,
) {
    match statement {
        Statement::Declare(Declaration { value, .. }) | Statement::Return(value) => {
            expressions.extend(value)
        }
        Statement::Evaluate(value) => expressions.push(value),
        Statement::Block(body) => statements.extend(body),
        Statement::If(condition, then, otherwise) => {
            expressions.push(condition);
            statements.extend(then.iter().chain(otherwise));
        }
        Statement::Loop(it) => {
            expressions.extend(it.condition.iter().chain(&it.step));
            statements.extend(it.start.iter().chain(&it.body));
        }
        Statement::Switch(selector, cases) => {
            expressions.push(selector);
            statements.extend(cases.iter().flat_map(|case| &case.body));
        }
        _ => {}
    }
}
