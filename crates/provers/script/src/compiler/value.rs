//! What the compiler knows of a value, and of a variable.

use super::Compiler;
use crate::codegen::Label;
use crate::syntax::{IGNORE, Node};
use crate::{Setting, syntax};
use gdck_syntax::SyntaxKind::FuncDecl;
use levelproof_platform::Buttons;
use levelproof_platform::controller::{LARGEST, Op, Operand, Register};

/// A type of GDScript. All but a vector are one number at run time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ValueType {
    Bool,
    Int,
    Float,
    /// Either of those, as a variable with no type may be.
    IntOrFloat,
    /// Its number is its index among the script's strings.
    Text,
    Vector,
}

impl ValueType {
    /// The kind of a type that is understood. Any other may be an enum.
    pub(super) fn named(name: &str) -> Option<Self> {
        Some(match name {
            "bool" => Self::Bool,
            "int" => Self::Int,
            "float" => Self::Float,
            "String" | "StringName" => Self::Text,
            "Vector2" => Self::Vector,
            _ => return None,
        })
    }

    /// The kind of something that may be of either.
    pub(super) fn or(self, other: Self) -> Option<Self> {
        match (self, other) {
            _ if self == other => Some(self),
            (Self::Vector | Self::Text, _) | (_, Self::Vector | Self::Text) => None,
            _ => Some(Self::IntOrFloat),
        }
    }

    /// The kind of a sum or a product.
    pub(super) fn with(self, other: Self) -> Self {
        let mut kinds = [Self::Vector, Self::Float, Self::IntOrFloat].into_iter();
        kinds.find(|&kind| self == kind || other == kind).unwrap_or(Self::Int)
    }
}

/// What a value that is no number is known to be.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Object {
    Null,
    Instance(usize),
    /// An instance's enum, by its name.
    Enum(usize, String),
    /// The `SceneTree`.
    Tree,
    /// A `PackedScene`, and whether it is the player's.
    Scene(bool),
    /// Something that a script has just made, such as a bullet or a tween, and so is not the player.
    Fresh,
    /// What `create_timer` gives, for these seconds.
    Delay(f64),
    /// Where the player spawns.
    Start,
    /// Where another node is.
    PlaceOf(usize),
}

impl Object {
    /// Whether it counts as true, if that is known.
    pub(super) fn exists(&self) -> Option<bool> {
        match self {
            Self::Null => Some(false),
            Self::Start | Self::PlaceOf(_) => None,
            _ => Some(true),
        }
    }

    pub(super) fn equals(&self, other: &Self) -> Option<bool> {
        match (self, other) {
            (Self::Instance(one), Self::Instance(other)) => Some(one == other),
            (Self::Null, other) | (other, Self::Null) => other.exists().map(|exists| !exists),
            _ => None,
        }
    }
}

/// What the compiler knows of an expression.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Value {
    /// Anything but a vector has its number twice.
    Known(ValueType, [Operand; 2]),
    /// `doubt` is the index of what to say if it matters. `path` is how the script came by it.
    Unknown { doubt: usize, path: String },
    /// Something of the scene or the project. Where a number is wanted, it is not understood either.
    Object { object: Object, doubt: usize, path: String },
    /// The argument of `_input`, for a change of this button.
    Event(Buttons),
}

impl Value {
    pub(super) fn scalar(kind: ValueType, operand: Operand) -> Self {
        Self::Known(kind, [operand; 2])
    }

    pub(super) fn float(value: f64) -> Self {
        Self::scalar(ValueType::Float, Operand::of(value))
    }

    pub(super) fn bool(value: bool) -> Self {
        Self::scalar(ValueType::Bool, Operand::of(value.into()))
    }

    pub(super) fn vector(parts: [f64; 2]) -> Self {
        Self::Known(ValueType::Vector, parts.map(Operand::of))
    }

    pub(super) fn object(&self) -> Option<&Object> {
        if let Self::Object { object, .. } = self { Some(object) } else { None }
    }

    /// The index of the node or resource that it is.
    pub(super) fn instance(&self) -> Option<usize> {
        if let &Object::Instance(id) = self.object()? { Some(id) } else { None }
    }

    /// This value, once it is no longer certain which object it is.
    pub(super) fn opaque(self) -> Self {
        match self {
            Self::Object { doubt, path, .. } => Self::Unknown { doubt, path },
            other => other,
        }
    }

    /// How the script came by it, unless it is a number.
    pub(super) fn path(&self) -> Option<&str> {
        match self {
            Self::Unknown { path, .. } | Self::Object { path, .. } => Some(path),
            _ => None,
        }
    }

    /// Whether they are sure to be the same at any time.
    pub(super) fn is_always(&self, other: &Self) -> bool {
        self.constants().is_some() && self == other
            || self.object().is_some() && self.object() == other.object()
    }

    pub(super) fn kind(&self) -> Option<ValueType> {
        if let Self::Known(kind, _) = self { Some(*kind) } else { None }
    }

    pub(super) fn constants(&self) -> Option<[f64; 2]> {
        let Self::Known(_, [first, second]) = self else { return None };
        Some([first.constant()?, second.constant()?])
    }

    /// Its value, if it is one number that is known beforehand.
    pub(super) fn constant(&self) -> Option<f64> {
        let is_number = !matches!(self.kind()?, ValueType::Vector | ValueType::Text);
        self.constants().filter(|_| is_number).map(|[value, _]| value)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Variable {
    pub(super) registers: [Register; 2],
    /// Until it has been given a value that is understood, the last that it was given.
    pub(super) kind: Result<ValueType, Value>,
    /// Whether values are converted to its kind.
    pub(super) is_typed: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Binding {
    /// A name that nothing assigns to.
    Fixed(Value),
    /// One that is assigned to at a spawn, with its value so far and its type if it has one.
    Early(Value, Option<ValueType>),
    Variable(Variable),
}

/// Where several ways meet, each with a value: the end of a function, or of `a if b else c`.
pub(super) struct JoinPoint {
    label: Label,
    registers: [Register; 2],
    values: Vec<Value>,
}

/// What would settle a value that is not understood.
pub(super) fn advice_on_value(written: &str) -> String {
    match written.contains(['\'', '…']) {
        true => "in a copy of the script, put a number in its place".into(),
        false => {
            format!(
                "if it is always the same, give it under [exports], as in `'{written}' = 100` or `= true`"
            )
        }
    }
}

impl<'a> Compiler<'a> {
    /// Notes what to say of something, should it turn out to matter.
    pub(super) fn doubt(&mut self, node: Node, cause: String, help: &str) -> usize {
        self.excerpts.push(syntax::excerpt(node));
        self.remarks.push(self.library.remark(node, cause, help));
        self.remarks.len() - 1
    }

    pub(super) fn unknown_because(&mut self, node: Node, cause: &str, help: &str) -> Value {
        let excerpt = syntax::excerpt(node);
        Value::Unknown {
            doubt: self.doubt(node, format!("`{excerpt}` {cause}"), help),
            path: excerpt,
        }
    }

    /// The game file may give a value for it, by its text.
    pub(super) fn unknown(&mut self, node: Node) -> Value {
        let written = syntax::written(node);
        let Some(&value) = self.options.values.get(written) else {
            return self.unknown_because(
                node,
                "is not understood",
                &advice_on_value(&syntax::excerpt(node)),
            );
        };
        let value = value.clamp(-LARGEST, LARGEST);
        if self.settings.iter().all(|setting| setting.name != written) {
            self.settings.push(Setting {
                name: written.into(),
                value,
                is_exported: false,
                is_whole: false,
                is_fixed_number: true,
            });
        }
        Value::float(value)
    }

    /// How to have a line passed over, on some condition.
    pub(super) fn advice(&self, condition: &str, node: Node) -> String {
        let mut functions = node.tree().root().child_nodes().filter(|it| it.kind() == FuncDecl);
        let function = functions.find(|&it| syntax::is_within(node, it));
        let path = &self.library.scripts[self.library.locate(node).0].path;
        match function.filter(|_| self.context.is_some()) {
            Some(function) => format!(
                "{condition}, end that line with `# {IGNORE}`, or list \"{path}:{}\" under `ignore_scripts`",
                syntax::name(function)
            ),
            None => format!("{condition}, end that line with `# {IGNORE}`"),
        }
    }

    pub(super) fn object(&mut self, object: Object, node: Node) -> Value {
        match self.unknown(node) {
            Value::Unknown { doubt, path } => Value::Object { object, doubt, path },
            given => given,
        }
    }

    /// A line that may move the player, wherever its value goes.
    pub(super) fn unknown_effect(&mut self, node: Node<'a>) -> Value {
        let help = format!("if it cannot affect movement, end its line with `# {IGNORE}`");
        let value =
            self.unknown_because(node, "could affect movement, and is not understood", &help);
        if !self.library.is_marked_ignored(node) {
            self.raise(self.remarks.len() - 1, node);
        }
        value
    }

    /// The operands of a value, with a placeholder for one that is not understood.
    pub(super) fn parts(&mut self, value: &Value) -> [Operand; 2] {
        match *value {
            Value::Known(_, parts) => parts,
            Value::Unknown { doubt, .. } | Value::Object { doubt, .. } => {
                [self.code.placeholder(doubt); 2]
            }
            Value::Event(_) => [Operand::of(1.0); 2],
        }
    }

    /// Applies an operation to numbers, or to each axis of vectors.
    pub(super) fn compute(&mut self, op: Op, kind: ValueType, values: &[&Value]) -> Value {
        if let Some(&unknown) = values.iter().find(|value| value.kind().is_none()) {
            return unknown.clone().opaque();
        }
        let parts: Vec<_> = values.iter().map(|value| self.parts(value)).collect();
        let mut on_axis = |axis: usize| {
            self.code.compute(op, &parts.iter().map(|it| it[axis]).collect::<Vec<_>>())
        };
        let first = on_axis(0);
        Value::Known(kind, [first, if kind == ValueType::Vector { on_axis(1) } else { first }])
    }

    /// The same, where the result is of the operands' kind.
    pub(super) fn apply(&mut self, op: Op, values: &[&Value]) -> Value {
        let kind =
            values.iter().filter_map(|value| value.kind()).fold(ValueType::Int, ValueType::with);
        self.compute(op, kind, values)
    }

    pub(super) fn converted(&mut self, value: Value, kind: ValueType, node: Node) -> Value {
        match (value.kind(), kind) {
            (None, _) => value,
            (Some(own), _) if own == kind => value,
            (Some(ValueType::Vector | ValueType::Text), _)
            | (_, ValueType::Vector | ValueType::Text) => self.unknown(node),
            (Some(ValueType::Float | ValueType::IntOrFloat), ValueType::Int) => {
                self.compute(Op::Truncate, kind, &[&value])
            }
            (_, ValueType::Bool) => {
                let sign = self.apply(Op::Sign, &[&value]);
                self.compute(Op::Abs, kind, &[&sign])
            }
            _ => Value::Known(kind, self.parts(&value)),
        }
    }

    pub(super) fn text(&mut self, text: &str) -> Value {
        let next = self.texts.len();
        Value::scalar(
            ValueType::Text,
            Operand::of(*self.texts.entry(text.into()).or_insert(next) as f64),
        )
    }

    /// What a value says, if it is a string that is known beforehand.
    pub(super) fn text_of(&self, value: &Value) -> Option<String> {
        let [index, _] = value.constants().filter(|_| value.kind() == Some(ValueType::Text))?;
        self.texts.iter().find(|(_, own)| **own as f64 == index).map(|(text, _)| text.clone())
    }

    /// What a variable holds now, whatever is assigned to it later.
    pub(super) fn load(&mut self, variable: &Variable) -> Value {
        match &variable.kind {
            Ok(kind) => self.compute(
                Op::Copy,
                *kind,
                &[&Value::Known(*kind, variable.registers.map(Operand::Register))],
            ),
            Err(unknown) => unknown.clone(),
        }
    }

    /// What a variable holds after an assignment at a spawn. That is worked out here and now.
    pub(super) fn settled(
        &mut self,
        before: &Value,
        value: Value,
        kind: Option<ValueType>,
        node: Node,
    ) -> Value {
        let value = kind.map_or(value.clone(), |kind| self.converted(value, kind, node));
        let is_computed_in_play = value.kind().is_some() && value.constants().is_none();
        match (value, self.code.last_doubt) {
            (value, _) if value.is_always(before) => value,
            (value, _) if self.code.is_certain() && !is_computed_in_play => value,
            (value, _) if value.kind().is_none() => value.opaque(),
            (_, Some(doubt)) => Value::Unknown { doubt, path: syntax::excerpt(node) },
            (_, None) => self.unknown(node),
        }
    }

    /// A vector with one of its parts changed.
    pub(super) fn with_axis(
        &mut self,
        vector: Value,
        axis: usize,
        part: Value,
        node: Node,
    ) -> Value {
        match self.converted(vector, ValueType::Vector, node) {
            Value::Known(kind, mut parts) => {
                parts[axis] = self.number(part, node);
                Value::Known(kind, parts)
            }
            other => other.opaque(),
        }
    }

    /// One part of a vector.
    pub(super) fn axis_of(&mut self, vector: Value, axis: usize, node: Node) -> Value {
        match vector {
            Value::Known(ValueType::Vector, parts) => Value::scalar(ValueType::Float, parts[axis]),
            Value::Unknown { .. } | Value::Object { .. } => vector.opaque(),
            _ => self.unknown(node),
        }
    }

    pub(super) fn store(&mut self, variable: &mut Variable, value: Value, node: Node) {
        let mut value = value.opaque();
        match (&variable.kind, value.kind()) {
            (&Ok(kind), _) if variable.is_typed => value = self.converted(value, kind, node),
            (&Ok(own), Some(new)) => match own.or(new) {
                Some(kind) => variable.kind = Ok(kind),
                None => value = self.unknown(node),
            },
            (Ok(_), None) => {}
            // A later line may give it a fraction.
            (Err(_), Some(ValueType::Int)) => variable.kind = Ok(ValueType::IntOrFloat),
            (Err(_), new) => variable.kind = new.ok_or(value.clone()),
        }
        let parts = self.parts(&value);
        variable.registers.into_iter().zip(parts).for_each(|(to, from)| self.code.copy(to, from));
    }

    pub(super) fn junction(&mut self) -> JoinPoint {
        let registers = [self.code.register(), self.code.register()];
        JoinPoint { label: self.code.label(), registers, values: Vec::new() }
    }

    pub(super) fn arrive(&mut self, junction: &mut JoinPoint, value: Option<Value>) {
        if self.code.is_reachable {
            let parts = value.as_ref().map_or([Operand::ZERO; 2], |value| self.parts(value));
            junction
                .registers
                .into_iter()
                .zip(parts)
                .for_each(|(to, from)| self.code.copy(to, from));
            junction.values.push(value.unwrap_or(Value::bool(false)));
            self.code.jump(junction.label);
        }
    }

    pub(super) fn meet(&mut self, mut junction: JoinPoint, node: Node) -> Value {
        self.code.place(junction.label);
        junction.values.dedup();
        let mut kinds = junction.values.iter().filter_map(Value::kind);
        let kind = kinds.next().map(|first| kinds.try_fold(first, ValueType::or));
        let [first, second] = junction.registers.map(Operand::Register);
        match (&junction.values[..], kind) {
            ([], _) => Value::bool(false),
            ([only], _) => only.clone(),
            ([first, ..], None) => first.clone().opaque(),
            (_, Some(Some(ValueType::Vector))) => Value::Known(ValueType::Vector, [first, second]),
            (_, Some(Some(kind))) => Value::scalar(kind, first),
            (_, Some(None)) => self.unknown(node),
        }
    }
}
