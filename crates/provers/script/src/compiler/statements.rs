//! Blocks, branches and loops.

use super::value::{Binding, Value, ValueType};
use super::{Compiler, Guard, Pass};
use crate::codegen::Label;
use crate::syntax;
use crate::syntax::{Declaration, Node, child};
use gdck_syntax::SyntaxKind::*;
use levelproof_platform::controller::{Operand, Test};

/// Whether a condition asks only about a new press of a button.
fn is_press(condition: Node) -> bool {
    let callee = child(condition, 0);
    let is_polled = syntax::is_named(child(callee, 0), "Input");
    condition.kind() == CallExpr
        && syntax::name(callee)
            == if is_polled { "is_action_just_pressed" } else { "is_action_pressed" }
}

impl<'a> Compiler<'a> {
    pub(super) fn block(&mut self, block: Node<'a>) {
        let known = self.calls.last().map_or(0, |call| call.locals.len());
        block.child_nodes().for_each(|statement| self.line(statement));
        self.calls.last_mut().into_iter().for_each(|call| call.locals.truncate(known));
    }

    /// Compiles what is left of a block once a statement in it has been waited at.
    pub(super) fn rest_of(&mut self, block: Node<'a>, waited: Node<'a>) {
        let mut statements = block.child_nodes().skip_while(|&it| !syntax::is_within(waited, it));
        let Some(first) = statements.next() else { return };
        let inner =
            first.descendants().find(|&it| it.kind() == Block && syntax::is_within(waited, it));
        match inner {
            Some(inner) if !matches!(first.kind(), ForStmt | WhileStmt) => {
                self.rest_of(inner, waited)
            }
            None if first.kind() == ExprStmt => {}
            _ => self.line(first),
        }
        statements.for_each(|statement| self.line(statement));
    }

    fn line(&mut self, statement: Node<'a>) {
        let is_ignored =
            self.class.file_of(statement).is_ignored(statement) && statement.kind() != VarDecl;
        if self.code.is_reachable && !is_ignored {
            let outer = self.statement.replace(statement);
            self.step(|compiler| compiler.statement(statement));
            self.statement = outer;
        }
    }

    fn statement(&mut self, node: Node<'a>) {
        match node.kind() {
            VarDecl | ConstDecl => self.declare_local(&Declaration::of(node), None),
            AssignStmt => self.assignment(node),
            ExprStmt if child(node, 0).kind() == CallExpr => _ = self.call(child(node, 0), true),
            ExprStmt => _ = self.expression(child(node, 0)),
            IfStmt => self.branches(node),
            MatchStmt => self.matching(node),
            ForStmt | WhileStmt => self.repetition(node),
            ReturnStmt => {
                let value = node.child_nodes().next().map(|value| self.expression(value));
                self.leave(value);
            }
            BreakStmt | ContinueStmt => {
                match self.calls.last().and_then(|call| call.loops.last()) {
                    Some(&end) => self.code.jump(end),
                    // In Godot 3 it goes on to the next pattern of a `match`.
                    None if self.is_strict() => _ = self.unknown_effect(node),
                    None => {}
                }
            }
            _ => {}
        }
    }

    /// Returns from the function that is being compiled.
    pub(super) fn leave(&mut self, value: Option<Value>) {
        if let Some(mut call) = self.calls.pop() {
            self.arrive(&mut call.exit, value);
            self.calls.push(call);
        }
    }

    pub(super) fn declare_local(&mut self, declaration: &Declaration<'a>, given: Option<Value>) {
        let (value, kind) = self.declared(declaration, given);
        let binding =
            match self.calls.last().is_some_and(|call| {
                call.callable.function.written_locals.contains(declaration.name)
            }) {
                true if self.pass == Pass::Spawn => Binding::Early(value, kind),
                true => Binding::Variable(self.variable(value, kind, declaration.node)),
                false => Binding::Fixed(value),
            };
        self.bind_local(declaration.name, binding);
    }

    fn bind_local(&mut self, name: &'a str, binding: Binding) {
        self.calls
            .last_mut()
            .into_iter()
            .for_each(|call| call.locals.push((name, binding.clone())));
    }

    /// Compiles a block that runs only if a jump to `otherwise` has not been made.
    fn guarded(&mut self, block: Node<'a>, otherwise: Label, end: Label, is_press: bool) {
        let outer = self.guard;
        if self.code.is_used(otherwise) {
            self.guard =
                if is_press && outer == Guard::Nothing { Guard::Press } else { Guard::Other };
        }
        let was_reachable = self.code.is_reachable;
        self.block(block);
        // After an early return, the rest of the function depends on this condition.
        let has_returned = was_reachable && !self.code.is_reachable && self.code.is_used(otherwise);
        self.guard = if has_returned { Guard::Other } else { outer };
        self.code.jump(end);
        self.code.place(otherwise);
    }

    fn branches(&mut self, node: Node<'a>) {
        let (end, file) = (self.code.label(), self.class.file_of(node));
        for (index, clause) in [node].into_iter().chain(node.child_nodes().skip(2)).enumerate() {
            let Some(block) = clause
                .child_node_of(Block)
                .filter(|_| self.code.is_reachable && !file.is_ignored(clause))
            else {
                continue;
            };
            let (otherwise, outer) = (self.code.label(), self.guard);
            if clause.kind() != ElseClause {
                self.jump_if(child(clause, 0), false, otherwise);
            }
            if self.code.is_used(end) {
                self.guard = Guard::Other;
            }
            self.guarded(block, otherwise, end, index == 0 && is_press(child(clause, 0)));
            self.guard = if index > 0 { outer } else { self.guard };
        }
        self.code.place(end);
    }

    fn matching(&mut self, node: Node<'a>) {
        let (subject, end, file) =
            (self.expression(child(node, 0)), self.code.label(), self.class.file_of(node));
        let outer = self.guard;
        for arm in node.child_nodes().skip(1).filter(|&arm| !file.is_ignored(arm)) {
            let (matched, otherwise) = (self.code.label(), self.code.label());
            let known = self.calls.last().map_or(0, |call| call.locals.len());
            for pattern in
                arm.child_nodes().filter(|part| !matches!(part.kind(), Block | MatchGuard))
            {
                if syntax::operator(pattern) == VarKw {
                    self.bind_local(syntax::name(pattern), Binding::Fixed(subject.clone()));
                }
                if syntax::operator(pattern) == VarKw || syntax::is_named(pattern, "_") {
                    self.code.jump(matched);
                } else {
                    let value = self.expression(pattern);
                    // A pattern matches only its own type, so `1` does not match 1.0.
                    let kinds = [subject.kind(), value.kind()];
                    if kinds[0] == kinds[1]
                        || kinds.contains(&None)
                        || kinds.contains(&Some(ValueType::IntOrFloat))
                    {
                        self.jump_if_equal([&subject, &value], true, matched, pattern);
                    }
                }
            }
            self.code.jump(otherwise);
            self.code.place(matched);
            if let Some(guard) = arm.child_node_of(MatchGuard) {
                self.jump_if(child(guard, 0), false, otherwise);
            }
            self.guard = if subject.constants().is_some() { outer } else { Guard::Other };
            arm.child_node_of(Block).inspect(|&block| self.guarded(block, otherwise, end, false));
            self.calls.last_mut().into_iter().for_each(|call| call.locals.truncate(known));
        }
        self.guard = outer;
        self.code.place(end);
    }

    /// A loop's body is compiled once, under a condition that is not understood. So the loop is a
    /// doubt just if something in it matters.
    fn repetition(&mut self, node: Node<'a>) {
        let help = "in a copy of the script, write it out without the loop";
        let unknown = self.unknown_because(node, "is a loop that could affect movement", help);
        let (end, [runs, _]) = (self.code.label(), self.parts(&unknown));
        self.code.jump_if(Test::Equal, [runs, Operand::ZERO], end);
        let items = node.child_nodes().find(|part| !matches!(part.kind(), TypeHint | Block));
        items.inspect(|&part| _ = self.expression(part));
        // What an item is taken from says what it may be.
        let unknown = match (unknown, items.filter(|_| self.context.is_some())) {
            (Value::Unknown { doubt, .. }, Some(items)) => Value::Unknown {
                doubt,
                path: format!("{}  {}", syntax::name(node), syntax::written(items)),
            },
            (unknown, _) => unknown,
        };
        let known = self.calls.last().map_or(0, |call| call.locals.len());
        self.bind_local(syntax::name(node), Binding::Fixed(unknown));
        self.calls.last_mut().into_iter().for_each(|call| call.loops.push(end));
        node.child_node_of(Block).inspect(|&block| self.block(block));
        if let Some(call) = self.calls.last_mut() {
            call.loops.pop();
            call.locals.truncate(known);
        }
        self.code.place(end);
    }
}
