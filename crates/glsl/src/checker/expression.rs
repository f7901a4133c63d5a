//! The grammar of expressions, from the comma down to names and literals.

use super::Checker;
use super::scope::Symbol;
use crate::error::Checked;
use crate::token::Kind;
use crate::vocabulary::{binary_operator, is_keyword};
use crate::{Expr, ExprKind, Type, literal};

impl Checker<'_> {
    pub(super) fn expression(&mut self) -> Checked<Expr> {
        let mut last = self.assignment()?;
        let (mut all, span) = (Vec::new(), self.peek().span);
        while self.eat(",") {
            all.push(std::mem::replace(&mut last, self.assignment()?));
        }
        if all.is_empty() {
            return Ok(last);
        }
        let ty = last.ty.clone();
        all.push(last);
        self.node(ExprKind::Sequence(all), ty, span)
    }

    /// An expression with no comma outside brackets.
    pub(super) fn assignment(&mut self) -> Checked<Expr> {
        self.nested(|this| {
            let left = this.binary(0)?;
            let token = this.peek();
            if this.eat("?") {
                let yes = this.expression()?;
                this.expect(":")?;
                let no = this.assignment()?;
                return this.choose(left, yes, no, token.span);
            }
            // Comparisons end in `=` too, but `binary` has taken them.
            let Some(operator) = token.text.strip_suffix('=') else { return Ok(left) };
            this.next();
            let right = this.assignment()?;
            this.assign(binary_operator(operator).map(|(op, _)| op), token, left, right)
        })
    }

    fn binary(&mut self, weakest: u8) -> Checked<Expr> {
        let mut left = self.unary()?;
        while let Some((op, strength)) = binary_operator(&self.peek().text)
            && strength >= weakest
        {
            let token = self.next();
            let right = self.nested(|this| this.binary(strength + 1))?;
            let (a, b, ty) = self.operands(op, token, left, right)?;
            left = self.node(ExprKind::Binary(op, Box::new(a), Box::new(b)), ty, token.span)?;
        }
        Ok(left)
    }

    fn unary(&mut self) -> Checked<Expr> {
        if !matches!(&*self.peek().text, "+" | "-" | "!" | "~" | "++" | "--") {
            return self.postfix();
        }
        let token = self.next();
        let operand = self.nested(Self::unary)?;
        match &*token.text {
            "++" | "--" => self.step(token, operand, false),
            _ => self.prefix(token, operand),
        }
    }

    fn postfix(&mut self) -> Checked<Expr> {
        let mut expr = self.primary()?;
        loop {
            expr = match &*self.peek().text {
                "." => self.member(expr)?,
                "[" => self.index(expr)?,
                "++" | "--" => {
                    let token = self.next();
                    self.step(token, expr, true)?
                }
                _ => return Ok(expr),
            };
        }
    }

    fn primary(&mut self) -> Checked<Expr> {
        let token = self.peek();
        if self.eat("(") {
            let inner = self.expression()?;
            return self.expect(")").map(|()| inner);
        }
        if token.kind == Kind::Number {
            let (scalar, bits) = literal::read(self.next())?;
            return self.node(ExprKind::Literal(bits), Type::Vector(scalar, 1), token.span);
        }
        if self.eat("true") || self.eat("false") {
            return self.node(ExprKind::Literal(token.is("true").into()), Type::BOOL, token.span);
        }
        if self.named_type(token).is_some() {
            let ty = self.specifier()?;
            let arguments = self.arguments()?;
            return self.construct(ty, arguments, token.span);
        }
        if token.kind != Kind::Word || is_keyword(&token.text) {
            return self.expected("an expression");
        }
        self.next();
        if self.peek().is("(") {
            return self.call(token);
        }
        if let Some(Symbol::Block(block)) = self.scopes.find(&token.text) {
            return self.block_member(token, block);
        }
        let Some(id) = self.variable(&token.text) else { return self.unknown(token, "variable") };
        self.node(ExprKind::Variable(id), self.variables[id].ty.clone(), token.span)
    }
}
