//! Blocks, branches and assignments.

use super::members::POSITIONS;
use super::value::{Binding, Kind, Value};
use super::{Compiler, Guard};
use crate::code::Label;
use crate::function::flip_name;
use crate::syntax::{self, Declaration, Node, child};
use gdck_syntax::SyntaxKind::{self, *};
use levelproof_platform::controller::{Operand, Test};

/// The operator that an assignment such as `+=` applies.
fn operator_of(assignment: SyntaxKind) -> Option<SyntaxKind> {
    Some(match assignment {
        Eq => return None,
        PlusEq => Plus,
        MinusEq => Minus,
        StarEq => Star,
        StarStarEq => StarStar,
        SlashEq => Slash,
        PercentEq => Percent,
        other => other,
    })
}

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
        for statement in block.child_nodes() {
            let is_ignored =
                self.class.file_of(statement).is_ignored(statement) && statement.kind() != VarDecl;
            if self.code.is_reachable && !is_ignored {
                self.step(|compiler| compiler.statement(statement));
            }
        }
        self.calls.last_mut().into_iter().for_each(|call| call.locals.truncate(known));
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
                    None => _ = self.unknown_effect(node),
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
        let binding = match self
            .calls
            .last()
            .is_some_and(|call| call.function.written_locals.contains(declaration.name))
        {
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
                        || kinds.contains(&Some(Kind::IntOrFloat))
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
        node.child_nodes()
            .find(|part| !matches!(part.kind(), TypeHint | Block))
            .inspect(|&part| _ = self.expression(part));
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

    /// The local or the member that a node names.
    pub(super) fn binding(&mut self, node: Node<'a>) -> Option<&mut Binding> {
        let name = flip_name(node, &self.class.members).or(syntax::own_name(node))?;
        let locals =
            self.calls.last_mut().filter(|_| node.kind() == NameRef).map(|call| &mut call.locals);
        let local = locals.and_then(|locals| locals.iter_mut().rfind(|(own, _)| *own == name));
        local.map(|(_, binding)| binding).or(self.members.get_mut(name))
    }

    fn runs_setter(&self, target: Node) -> bool {
        let name = syntax::own_name(target).unwrap_or_default();
        self.class.members.iter().any(|member| member.name == name && member.has_accessor(Setter))
            && !self.calls.last().is_some_and(|call| call.function.is_setter_of(name))
    }

    fn assignment(&mut self, node: Node<'a>) {
        let (target, operator) = (child(child(node, 0), 0), operator_of(syntax::operator(node)));
        let axis = ["x", "y"]
            .iter()
            .position(|&it| target.kind() == AttributeExpr && syntax::name(target) == it);
        let whole = if axis.is_some() && self.binding(target).is_none() {
            child(target, 0)
        } else {
            target
        };
        let axis = axis.filter(|_| whole.id() != target.id());
        let mut value = self.expression(child(node, 1));
        let Some(Binding::Variable(mut variable)) = self.binding(whole).cloned() else {
            let is_position = syntax::own_name(whole).is_some_and(|name| POSITIONS.contains(&name));
            return match is_position && self.binding(whole).is_none() {
                true => self.reposition(operator, axis, &value, node),
                false => self.foreign_assignment(node, target),
            };
        };
        if let Some(operator) = operator {
            let before = self.expression(target);
            value = self.arithmetic(operator, before, value, node);
        }
        if self.runs_setter(whole) {
            let help = "in a copy of the script, make it a plain variable";
            value = self.unknown_because(node, "runs a setter, which is not understood", help);
        }
        if self.guard == Guard::Press && value.constants().is_some() {
            self.set_by_press.extend(variable.registers);
        }
        match axis {
            Some(axis) => {
                let value = self.converted(value, Kind::Float, node);
                let [number, _] = self.parts(&value);
                self.code.copy(variable.registers[axis], number);
            }
            None => self.store(&mut variable, value, node),
        }
        self.binding(whole)
            .into_iter()
            .for_each(|binding| *binding = Binding::Variable(variable.clone()));
    }
}
