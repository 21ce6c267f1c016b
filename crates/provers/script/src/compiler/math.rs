//! GDScript's functions of numbers, and the methods of `Vector2`.

use super::Compiler;
use super::value::{Value, ValueType};
use crate::syntax::Node;
use levelproof_platform::controller::{LARGEST, Op, Operand};

/// Godot's `CMP_EPSILON`.
const NEARLY_NOTHING: f64 = 1e-5;

/// Those that are understood only for numbers that are known beforehand.
fn of_constant(name: &str) -> Option<fn(f64) -> f64> {
    Some(match name {
        "sin" => libm::sin,
        "cos" => libm::cos,
        "tan" => libm::tan,
        "atan" => libm::atan,
        "log" => libm::log,
        "deg_to_rad" | "deg2rad" => f64::to_radians,
        "rad_to_deg" | "rad2deg" => f64::to_degrees,
        _ => return None,
    })
}

impl Compiler<'_> {
    /// Gives nothing for a function that is not one of these.
    pub(super) fn math(&mut self, name: &str, arguments: &[Value], node: Node) -> Option<Value> {
        if let ("str" | "String" | "StringName" | "NodePath", [only]) = (name, arguments) {
            return self.spelt(only).map(|text| self.text(&text));
        }
        if arguments.iter().any(|argument| argument.kind() == Some(ValueType::Text)) {
            return None;
        }
        // `absf` and `absi` are `abs` for one type.
        const TYPED: [&str; 10] =
            ["abs", "sign", "min", "max", "clamp", "floor", "ceil", "round", "lerp", "snapped"];
        for (suffix, kind) in [('f', ValueType::Float), ('i', ValueType::Int)] {
            if let Some(plain) = name.strip_suffix(suffix).filter(|plain| TYPED.contains(plain)) {
                let rounds = ["floor", "ceil", "round"].contains(&plain);
                let taken = if rounds { ValueType::Float } else { kind };
                let arguments: Vec<_> =
                    arguments.iter().map(|it| self.converted(it.clone(), taken, node)).collect();
                return self
                    .math(plain, &arguments, node)
                    .map(|value| self.converted(value, kind, node));
            }
        }
        let value = self.untyped_math(name, arguments, node)?;
        // These give a float in Godot 3, whatever they are given.
        let is_float = self.class.is_godot3 && ["floor", "ceil", "round"].contains(&name);
        Some(if is_float { self.converted(value, ValueType::Float, node) } else { value })
    }

    fn untyped_math(&mut self, name: &str, arguments: &[Value], node: Node) -> Option<Value> {
        Some(match (name, arguments) {
            ("abs", [value]) => self.apply(Op::Abs, &[value]),
            ("sign", [value]) => self.apply(Op::Sign, &[value]),
            ("floor", [value]) => self.apply(Op::Floor, &[value]),
            ("round", [value]) => self.apply(Op::Round, &[value]),
            ("ceil", [value]) => {
                let negated = self.negated(value);
                let floor = self.apply(Op::Floor, &[&negated]);
                self.negated(&floor)
            }
            ("sqrt", [value]) => self.compute(Op::SquareRoot, ValueType::Float, &[value]),
            ("exp", [value]) => self.compute(
                Op::Power,
                ValueType::Float,
                &[&Value::float(std::f64::consts::E), value],
            ),
            ("pow", [base, exponent]) if exponent.constant() == Some(2.0) => {
                self.compute(Op::Multiply, ValueType::Float, &[base, base])
            }
            ("pow", [base, exponent]) => {
                self.compute(Op::Power, ValueType::Float, &[base, exponent])
            }
            ("fmod", [value, divisor]) => {
                self.compute(Op::Remainder, ValueType::Float, &[value, divisor])
            }
            ("min" | "max", [first, others @ ..]) => {
                let op = if name == "min" { Op::Min } else { Op::Max };
                others.iter().fold(first.clone(), |most, other| self.apply(op, &[&most, other]))
            }
            ("clamp", [value, least, most]) => {
                let lowered = self.apply(Op::Min, &[value, most]);
                self.apply(Op::Max, &[&lowered, least])
            }
            ("move_toward", [from, to, step]) => {
                self.compute(Op::MoveToward, ValueType::Float, &[from, to, step])
            }
            ("lerp", [from, to, weight]) => self.lerp(from, to, weight),
            ("inverse_lerp", [from, to, value]) => self.inverse_lerp(from, to, value),
            ("remap" | "range_lerp", [value, from, to, new_from, new_to]) => {
                let weight = self.inverse_lerp(from, to, value);
                self.lerp(new_from, new_to, &weight)
            }
            ("is_zero_approx", [value]) => self.is_nearly_nothing(value),
            ("is_equal_approx", [one, other]) if one.kind() != Some(ValueType::Vector) => {
                // The tolerance grows with the first number, from 1 on.
                let size = self.apply(Op::Abs, &[one]);
                let scale = self.apply(Op::Max, &[&size, &Value::float(1.0)]);
                let difference = self.apply(Op::Subtract, &[one, other]);
                let share = self.apply(Op::Divide, &[&difference, &scale]);
                self.is_nearly_nothing(&share)
            }
            ("is_equal_approx", [one, other]) => {
                let difference = self.apply(Op::Subtract, &[one, other]);
                self.is_nearly_nothing(&difference)
            }
            ("int" | "float" | "bool", [value]) => {
                self.converted(value.clone(), ValueType::named(name)?, node)
            }
            ("Vector2", []) => Value::vector([0.0; 2]),
            ("Vector2", [vector]) => self.converted(vector.clone(), ValueType::Vector, node),
            ("Vector2", [x, y]) => {
                Value::Known(ValueType::Vector, [x, y].map(|it| self.number(it.clone(), node)))
            }
            (_, [value]) => {
                let result = of_constant(name)?(value.constant()?);
                (result.abs() <= LARGEST).then(|| Value::float(result))?
            }
            _ => return None,
        })
    }

    fn negated(&mut self, value: &Value) -> Value {
        self.apply(Op::Subtract, &[&Value::scalar(ValueType::Int, Operand::ZERO), value])
    }

    /// `from` is used once, so that a range of it is followed exactly. `from + (to - from) * weight`
    /// would take the two for different numbers.
    fn lerp(&mut self, from: &Value, to: &Value, weight: &Value) -> Value {
        let rest = self.apply(Op::Subtract, &[&Value::float(1.0), weight]);
        let (kept, added) =
            (self.apply(Op::Multiply, &[from, &rest]), self.apply(Op::Multiply, &[to, weight]));
        self.apply(Op::Add, &[&kept, &added])
    }

    fn inverse_lerp(&mut self, from: &Value, to: &Value, value: &Value) -> Value {
        let (part, whole) =
            (self.apply(Op::Subtract, &[value, from]), self.apply(Op::Subtract, &[to, from]));
        self.compute(Op::Divide, ValueType::Float, &[&part, &whole])
    }

    /// 1 if the first is more than the second, and otherwise 0.
    pub(super) fn exceeds(&mut self, one: &Value, other: &Value) -> Value {
        let difference = self.apply(Op::Subtract, &[one, other]);
        let sign = self.apply(Op::Sign, &[&difference]);
        self.compute(Op::Max, ValueType::Bool, &[&sign, &Value::float(0.0)])
    }

    fn is_nearly_nothing(&mut self, value: &Value) -> Value {
        let size = if value.kind() == Some(ValueType::Vector) {
            self.length(value)
        } else {
            self.apply(Op::Abs, &[value])
        };
        self.exceeds(&Value::float(NEARLY_NOTHING), &size)
    }

    fn dot(&mut self, one: &Value, other: &Value) -> Value {
        let products = self.apply(Op::Multiply, &[one, other]);
        let [x, y] = self.parts(&products);
        Value::scalar(ValueType::Float, self.code.compute(Op::Add, &[x, y]))
    }

    fn length(&mut self, vector: &Value) -> Value {
        let square = self.dot(vector, vector);
        self.apply(Op::SquareRoot, &[&square])
    }

    /// The same direction, and no longer than `most`.
    pub(super) fn limited(&mut self, vector: &Value, most: &Value) -> Value {
        let length = self.length(vector);
        let longer = self.apply(Op::Max, &[&length, most]);
        let share = self.apply(Op::Divide, &[most, &longer]);
        self.apply(Op::Multiply, &[vector, &share])
    }

    pub(super) fn vector_method(
        &mut self,
        vector: &Value,
        name: &str,
        arguments: &[Value],
        node: Node,
    ) -> Option<Value> {
        let with_receiver = || [std::slice::from_ref(vector), arguments].concat();
        Some(match (name, arguments) {
            _ if vector.kind() != Some(ValueType::Vector) => return None,
            ("length", []) => self.length(vector),
            ("length_squared", []) => self.dot(vector, vector),
            ("dot", [other]) => self.dot(vector, other),
            ("normalized", []) => {
                // 0 divided by 0 is 0, as Godot has it for a vector of no length.
                let length = self.length(vector);
                self.apply(Op::Divide, &[vector, &length])
            }
            ("limit_length", []) => self.limited(vector, &Value::float(1.0)),
            ("limit_length" | "clamped", [most]) => self.limited(vector, most),
            ("move_toward", [to, step]) => {
                let way = self.apply(Op::Subtract, &[to, vector]);
                let change = self.limited(&way, step);
                self.apply(Op::Add, &[vector, &change])
            }
            ("linear_interpolate", _) => self.untyped_math("lerp", &with_receiver(), node)?,
            (
                "abs" | "sign" | "floor" | "ceil" | "round" | "clamp" | "lerp" | "is_zero_approx"
                | "is_equal_approx",
                _,
            ) => self.untyped_math(name, &with_receiver(), node)?,
            _ => return None,
        })
    }
}
