//! Merges statements and expressions.

use super::{Merger, align};
use crate::facts::writes_part;
use crate::tree::{Kind, Node};

/// About how many nodes cost as much as a conditional's three directives.
const CONDITIONAL_COST: usize = 8;

fn cost(code: &Node) -> usize {
    code.size() + CONDITIONAL_COST * code.count(&|it| matches!(it.kind, Kind::Conditional(_)))
}

impl Merger<'_> {
    /// Two lists of statements as one. If it `is_open`, code after the list can see its variables.
    pub(super) fn list(
        &mut self,
        mut ours: Vec<Node>,
        theirs: &[Node],
        is_open: bool,
    ) -> Vec<Node> {
        let pairs = align::pairs((&ours, &self.table.symbols), (theirs, self.others));
        let (mut merged, mut from) = (Vec::new(), (0, 0));
        for (a, b) in pairs.into_iter().chain([(ours.len(), theirs.len())]) {
            let outlive = |run: &[Node], rest: &[Node]| {
                let mut declared = run.iter().filter_map(Node::declared);
                declared.any(|id| is_open || rest.iter().any(|later| later.mentions(id) > 0))
            };
            let outlives =
                [outlive(&ours[from.0..a], &ours[a..]), outlive(&theirs[from.1..b], &theirs[b..])];
            let yes = ours[from.0..a].iter_mut().map(Node::take).collect();
            let no = theirs[from.1..b].iter().map(|statement| self.adopt(statement)).collect();
            self.differences([yes, no], outlives, &mut merged);
            if a < ours.len() {
                merged.push(self.statement(ours[a].take(), &theirs[b]));
            }
            from = (a + 1, b + 1);
        }
        merged
    }

    /// Adds the statements that each side has alone. A variable that outlives them gets a guard and stays
    /// in the list, so that every rewrite sees its true scope.
    fn differences(&mut self, runs: [Vec<Node>; 2], outlives: [bool; 2], merged: &mut Vec<Node>) {
        if outlives == [false; 2] {
            return merged.extend(self.conditional(runs));
        }
        for (side, run) in runs.into_iter().enumerate() {
            let mut arms = [Vec::new(), Vec::new()];
            for statement in run {
                if outlives[side] && statement.declared().is_some() {
                    merged.extend(self.conditional(std::mem::take(&mut arms)));
                    self.restrict(&statement, side);
                    merged.push(statement);
                } else {
                    arms[side].push(statement);
                }
            }
            merged.extend(self.conditional(arms));
        }
    }

    fn conditional(&self, arms: [Vec<Node>; 2]) -> Option<Node> {
        let is_needed = arms.iter().any(|arm| !arm.is_empty());
        let arms = arms.map(|arm| Node::statement(Kind::Block, arm));
        is_needed.then(|| Node::statement(Kind::Conditional(self.test), arms.into()))
    }

    /// Two statements that were lined up.
    fn statement(&mut self, ours: Node, theirs: &Node) -> Node {
        let mut merged = self.part(ours, theirs);
        if merged.kind == Kind::Conditional(self.test) && !merged.parts[0].is_block() {
            let arms = merged.parts.drain(..).map(|arm| Node::statement(Kind::Block, vec![arm]));
            return Node::statement(Kind::Conditional(self.test), arms.collect());
        }
        merged
    }

    fn part(&mut self, mut ours: Node, theirs: &Node) -> Node {
        if ours.is_expression() {
            let theirs = self.adopt(theirs);
            return self.expression(ours, theirs);
        }
        let parts = std::mem::take(&mut ours.parts);
        ours.parts = match ours.kind {
            Kind::Block | Kind::Case(_) => self.list(parts, &theirs.parts, !ours.is_block()),
            _ => parts.into_iter().zip(&theirs.parts).map(|(a, b)| self.part(a, b)).collect(),
        };
        if let Some((ours, theirs)) = ours.declared().zip(theirs.declared()) {
            self.unite(ours, theirs);
        }
        ours
    }

    /// Two expressions of one type, with conditionals as deep inside as pays.
    fn expression(&self, ours: Node, theirs: Node) -> Node {
        if ours == theirs {
            return ours;
        }
        // What is written must stay plain to see, and so must what is called for its effects alone.
        let may_differ = |(at, (a, b)): (usize, (&Node, &Node))| {
            a == b || a.ty == b.ty && a.is_basic() && !writes_part(&ours, at, &self.table)
        };
        let is_alike = ours.kind == theirs.kind
            && ours.parts.len() == theirs.parts.len()
            && ours.parts.iter().zip(&theirs.parts).enumerate().all(may_differ);
        let inside = is_alike.then(|| {
            let pairs = ours.parts.iter().zip(&theirs.parts);
            let parts = pairs.map(|(a, b)| self.expression(a.clone(), b.clone()));
            Node::new(ours.kind, ours.ty.clone(), parts.collect())
        });
        let whole = Node::new(Kind::Conditional(self.test), ours.ty.clone(), vec![ours, theirs]);
        inside.filter(|inside| cost(inside) < cost(&whole)).unwrap_or(whole)
    }
}
