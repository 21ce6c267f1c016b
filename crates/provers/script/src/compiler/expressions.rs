//! Literals, operators and conditions.

use super::Compiler;
use super::value::{Object, Value, ValueType};
use crate::codegen::Label;
use crate::syntax;
use crate::syntax::{Node, child};
use gdck_syntax::SyntaxKind::{self, *};
use levelproof_platform::controller::{LARGEST, Op, Operand, Test};

/// Strings are joined only to name actions, and a few lines could double one without end.
const LONGEST_JOINED: usize = 200;

/// The test that an operator makes, and whether it takes its operands in the other order.
fn comparison(operator: SyntaxKind) -> Option<(Test, bool)> {
    Some(match operator {
        Lt => (Test::Less, false),
        LtEq => (Test::AtMost, false),
        Gt => (Test::Less, true),
        GtEq => (Test::AtMost, true),
        _ => return None,
    })
}

fn is_condition(node: Node) -> bool {
    let operator = syntax::operator(node);
    match node.kind() {
        UnaryExpr => matches!(operator, NotKw | Bang),
        BinaryExpr if matches!(operator, InKw | NotKw) => child(node, 1).kind() == ArrayExpr,
        BinaryExpr => {
            comparison(operator).is_some()
                || matches!(operator, EqEq | BangEq | AndKw | AmpAmp | OrKw | PipePipe)
        }
        _ => false,
    }
}

fn whole_number(text: &str) -> Option<f64> {
    let parsed = match text.get(..2) {
        Some("0x" | "0X") => i64::from_str_radix(&text[2..], 16),
        Some("0b" | "0B") => i64::from_str_radix(&text[2..], 2),
        _ => text.parse(),
    };
    parsed.ok().map(|number| number as f64)
}

impl<'a> Compiler<'a> {
    pub(super) fn expression(&mut self, node: Node<'a>) -> Value {
        let node = syntax::without_brackets(node);
        self.step(|compiler| compiler.evaluate(node)).unwrap_or(Value::bool(false))
    }

    fn evaluate(&mut self, node: Node<'a>) -> Value {
        match node.kind() {
            _ if is_condition(node) => {
                self.choice(node, |_| Value::bool(true), |_| Value::bool(false), node)
            }
            Literal => self.literal(node),
            NameRef | AttributeExpr => self.name(node),
            CallExpr => self.call(node, false),
            UnaryExpr => {
                let value = self.expression(child(node, 0));
                let zero = Value::scalar(ValueType::Int, Operand::ZERO);
                self.arithmetic(syntax::operator(node), zero, value, node)
            }
            // Every event is of a key that goes down or up.
            BinaryExpr if syntax::operator(node) == IsKw => match self.expression(child(node, 0)) {
                Value::Event(_) => Value::bool(syntax::is_named(child(node, 1), "InputEventKey")),
                _ if syntax::tokens(node).any(|it| it.kind == NotKw) => self.unknown(node),
                subject => self
                    .contact_class(&subject, child(node, 1), node)
                    .unwrap_or_else(|| self.unknown(node)),
            },
            BinaryExpr => {
                let (left, right) =
                    (self.expression(child(node, 0)), self.expression(child(node, 1)));
                self.arithmetic(syntax::operator(node), left, right, node)
            }
            TernaryExpr => {
                let [yes, no] = [0, 2].map(|index| {
                    move |compiler: &mut Self| compiler.expression(child(node, index))
                });
                self.choice(child(node, 1), yes, no, node)
            }
            CastExpr => {
                match (self.expression(child(node, 0)), ValueType::named(syntax::name(node))) {
                    (value, Some(kind)) => self.converted(value, kind, node),
                    (value, None) => value,
                }
            }
            AwaitExpr => self.wait(node),
            PreloadExpr if self.context.is_some() => {
                let path = syntax::arguments(node).first().map(|&path| self.expression(path));
                path.and_then(|path| self.loaded(&path, node)).unwrap_or_else(|| self.unknown(node))
            }
            LambdaExpr if self.context.is_some() => self.hand_on(node),
            LambdaExpr | PreloadExpr | SourceFile => self.unknown(node),
            _ => {
                node.child_nodes().for_each(|part| _ = self.expression(part));
                self.unknown(node)
            }
        }
    }

    fn choice(
        &mut self,
        condition: Node<'a>,
        yes: impl Fn(&mut Self) -> Value,
        no: impl Fn(&mut Self) -> Value,
        node: Node,
    ) -> Value {
        let (mut end, otherwise) = (self.junction(), self.code.label());
        self.jump_if(condition, false, otherwise);
        let value = self.code.is_reachable.then(|| yes(self));
        self.arrive(&mut end, value);
        self.code.place(otherwise);
        let value = self.code.is_reachable.then(|| no(self));
        self.arrive(&mut end, value);
        self.meet(end, node)
    }

    fn literal(&mut self, node: Node) -> Value {
        let text = syntax::written(node);
        let number = |kind, value: Option<f64>| {
            value.map(|it| Value::scalar(kind, Operand::of(it.min(LARGEST))))
        };
        let value = match syntax::operator(node) {
            Int => number(ValueType::Int, whole_number(&text.replace('_', ""))),
            Float => number(ValueType::Float, text.replace('_', "").parse().ok()),
            TrueKw | FalseKw => Some(Value::bool(text == "true")),
            Str | StringName => Some(self.text(syntax::unquoted(text))),
            _ if self.context.is_none() => None,
            NodePath => Some(self.text(syntax::unquoted(text))),
            GetNode | UniqueNode => {
                let path = text.trim_start_matches('$').replace(['"', '\''], "");
                self.node_at(self.this, &path).map(|id| self.object(Object::Instance(id), node))
            }
            NullKw => Some(self.object(Object::Null, node)),
            _ => None,
        };
        value.unwrap_or_else(|| self.unknown(node))
    }

    /// A property or a result of something that is not understood.
    pub(super) fn unknown_part(&mut self, node: Node, owner: &Value) -> Value {
        match (self.unknown(node), owner.path()) {
            (Value::Unknown { doubt, path }, Some(before)) => Value::Unknown {
                doubt,
                path: format!("{} {path}", before.chars().take(200).collect::<String>()),
            },
            (value, _) => value,
        }
    }

    pub(super) fn arithmetic(
        &mut self,
        operator: SyntaxKind,
        left: Value,
        right: Value,
        node: Node,
    ) -> Value {
        if let (Plus, Some(left), Some(right)) =
            (operator, self.text_of(&left), self.text_of(&right))
            && left.len() + right.len() <= LONGEST_JOINED
        {
            return self.text(&(left + &right));
        }
        if let (Percent, Some(pattern), Some(item)) =
            (operator, self.text_of(&left), self.spelt(&right))
            && let Some(slot) = ["%s", "%d"].into_iter().find(|slot| pattern.contains(slot))
            && pattern.len() + item.len() <= LONGEST_JOINED
        {
            return self.text(&pattern.replacen(slot, &item, 1));
        }
        let op = match operator {
            _ if left.kind() == Some(ValueType::Text) || right.kind() == Some(ValueType::Text) => {
                return self.unknown(node);
            }
            Plus => Op::Add,
            Minus => Op::Subtract,
            Star => Op::Multiply,
            Slash => Op::Divide,
            Percent => Op::Remainder,
            StarStar => Op::Power,
            _ => return self.unknown(node),
        };
        let result = self.apply(op, &[&left, &right]);
        match (op, result.kind()) {
            (Op::Divide | Op::Power, Some(ValueType::Int)) => self.apply(Op::Truncate, &[&result]),
            (Op::Divide, Some(ValueType::IntOrFloat)) => {
                let help = "give its variable a type, or write its numbers as in `2.0`";
                self.unknown_because(
                    node,
                    "drops the fraction if both numbers are whole, and they may be",
                    help,
                )
            }
            _ => result,
        }
    }

    /// A string or a whole number that is known beforehand, as `str` gives it.
    pub(super) fn spelt(&self, value: &Value) -> Option<String> {
        let whole = value.constant().filter(|_| value.kind() == Some(ValueType::Int));
        self.text_of(value).or(whole.map(|number| number.to_string()))
    }

    /// Jumps if a condition comes out as `wanted`.
    pub(super) fn jump_if(&mut self, node: Node<'a>, wanted: bool, label: Label) {
        let node = syntax::without_brackets(node);
        if self.code.is_reachable {
            self.step(|compiler| compiler.condition(node, wanted, label));
        }
    }

    fn condition(&mut self, node: Node<'a>, wanted: bool, label: Label) {
        if !is_condition(node) {
            let value = self.expression(node);
            let value = value.object().and_then(Object::exists).map_or(value, Value::bool);
            let zero = Value::Known(value.kind().unwrap_or(ValueType::Int), [Operand::ZERO; 2]);
            return self.jump_if_equal([&value, &zero], !wanted, label, node);
        }
        let (left, right, operator) = (child(node, 0), child(node, 1), syntax::operator(node));
        let past = self.code.label();
        match operator {
            _ if node.kind() == UnaryExpr => self.jump_if(left, !wanted, label),
            AndKw | AmpAmp | OrKw | PipePipe => {
                // The left side alone decides if it is false in an `and`, or true in an `or`.
                let decisive = matches!(operator, OrKw | PipePipe);
                self.jump_if(left, decisive, if decisive == wanted { label } else { past });
                self.jump_if(right, wanted, label);
            }
            InKw | NotKw => {
                let (value, jumps_if_found) = (self.expression(left), wanted == (operator == InKw));
                for item in right.child_nodes() {
                    let item = self.expression(item);
                    self.jump_if_equal(
                        [&value, &item],
                        true,
                        if jumps_if_found { label } else { past },
                        node,
                    );
                }
                if !jumps_if_found {
                    self.code.jump(label);
                }
            }
            _ => {
                let values = [self.expression(left), self.expression(right)];
                match comparison(operator) {
                    Some((test, is_swapped)) => {
                        let mut operands = values.map(|value| self.number(value, node));
                        operands.rotate_left(is_swapped.into());
                        let (test, operands) =
                            if wanted { (test, operands) } else { test.negated(operands) };
                        self.code.jump_if(test, operands, label);
                    }
                    None => self.jump_if_equal(
                        values.each_ref(),
                        wanted == (operator == EqEq),
                        label,
                        node,
                    ),
                }
            }
        }
        self.code.place(past);
    }

    /// The operand of what should be one number.
    pub(super) fn number(&mut self, value: Value, node: Node) -> Operand {
        let value = self.converted(value, ValueType::Float, node);
        self.parts(&value)[0]
    }

    /// Jumps if two values are equal, or with `wanted` false if they are not.
    pub(super) fn jump_if_equal(
        &mut self,
        values: [&Value; 2],
        wanted: bool,
        label: Label,
        node: Node,
    ) {
        if let [Some(one), Some(other)] = values.map(Value::object)
            && let Some(is_equal) = one.equals(other)
        {
            return if is_equal == wanted {
                self.code.jump(label)
            };
        }
        let kinds = values[0].kind().zip(values[1].kind()).map(|(one, other)| one.or(other));
        let [left, right] = match kinds {
            Some(None) => [self.unknown(node), Value::bool(false)].map(|value| self.parts(&value)),
            _ => values.map(|value| self.parts(value)),
        };
        let past = self.code.label();
        if values.iter().any(|value| value.kind() == Some(ValueType::Vector)) {
            self.code.jump_if(
                Test::Unequal,
                [left[1], right[1]],
                if wanted { past } else { label },
            );
        }
        self.code.jump_if(
            if wanted { Test::Equal } else { Test::Unequal },
            [left[0], right[0]],
            label,
        );
        self.code.place(past);
    }
}
