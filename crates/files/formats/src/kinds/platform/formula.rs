//! A key whose value is worked out from an object's properties, as in `period = "=8 / speed"`.

use toml::Value;

/// It bounds how deep brackets nest, and so the stack.
const MAX_LENGTH: usize = 200;

/// The syntax tree of a formula.
#[derive(Debug)]
pub(super) enum Formula {
    Number(f64),
    Property(String),
    Binary(Operator, Box<Self>, Box<Self>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Operator {
    /// The right side stands in if the left lacks a property.
    Or,
    Add,
    Subtract,
    Multiply,
    Divide,
}

/// From the loosest to the tightest.
const PRECEDENCE: [&[(&str, Operator)]; 3] = [
    &[("or", Operator::Or)],
    &[("+", Operator::Add), ("-", Operator::Subtract)],
    &[("*", Operator::Multiply), ("/", Operator::Divide)],
];

/// Why the text after a `=` is no formula.
#[derive(Debug, thiserror::Error)]
pub(super) enum ParseError {
    #[error("a formula may have at most {MAX_LENGTH} characters")]
    TooLong,
    #[error("in the formula `={text}`, {fault}")]
    Syntax { text: String, fault: SyntaxError },
}

/// The first thing that is wrong in a formula's text.
#[derive(Debug, thiserror::Error)]
pub(super) enum SyntaxError {
    #[error("`{0}` comes where an operator or the end should")]
    ExpectedOperator(String),
    #[error("`{0}` comes where a number or a property should")]
    ExpectedOperand(String),
    #[error("a number or a property is missing at the end")]
    UnexpectedEnd,
    #[error("a `(` is not closed")]
    UnclosedBracket,
    #[error("`{0}` is not a number")]
    BadNumber(String),
}

/// Why a formula has no value for an object.
pub(super) enum EvalError {
    Missing(String),
    NotNumber { property: String, text: String },
}

/// The text after the `=`, if a value is a formula.
pub(super) fn text_of(value: &Value) -> Option<&str> {
    value.as_str()?.strip_prefix('=')
}

/// The text of each formula in a value, which may be a list.
pub(super) fn texts_in(value: &Value) -> Vec<&str> {
    match value {
        Value::Array(items) => items.iter().flat_map(texts_in).collect(),
        _ => Vec::from_iter(text_of(value)),
    }
}

impl Formula {
    pub(super) fn parse(text: &str) -> Result<Self, ParseError> {
        if text.len() > MAX_LENGTH {
            return Err(ParseError::TooLong);
        }
        let mut parser = Parser { rest: text };
        let whole = parser.binary(0).and_then(|formula| match parser.token() {
            "" => Ok(formula),
            token => Err(SyntaxError::ExpectedOperator(token.into())),
        });
        whole.map_err(|fault| ParseError::Syntax { text: text.into(), fault })
    }

    /// The properties that it reads.
    pub(super) fn properties(&self) -> Vec<&str> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Property(name) => vec![name],
            Self::Binary(_, left, right) => [left.properties(), right.properties()].concat(),
        }
    }

    /// `property` gives the text of a property, if it is set.
    pub(super) fn value(
        &self,
        property: &impl Fn(&str) -> Option<String>,
    ) -> Result<f64, EvalError> {
        match self {
            Self::Number(number) => Ok(*number),
            Self::Property(name) => {
                let text = property(name).ok_or_else(|| EvalError::Missing(name.clone()))?;
                match text.to_lowercase().as_str() {
                    "true" => Ok(1.0),
                    "false" => Ok(0.0),
                    _ => text
                        .parse()
                        .map_err(|_| EvalError::NotNumber { property: name.clone(), text }),
                }
            }
            Self::Binary(operator, left, right) => match (operator, left.value(property)) {
                (Operator::Or, Err(EvalError::Missing(_))) => right.value(property),
                (Operator::Or, left) => left,
                (Operator::Add, left) => Ok(left? + right.value(property)?),
                (Operator::Subtract, left) => Ok(left? - right.value(property)?),
                (Operator::Multiply, left) => Ok(left? * right.value(property)?),
                (Operator::Divide, left) => Ok(left? / right.value(property)?),
            },
        }
    }
}

/// A recursive descent parser of formulas.
struct Parser<'a> {
    rest: &'a str,
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '.')
}

impl<'a> Parser<'a> {
    /// Takes a word, a number or one sign. At the end it is empty.
    fn token(&mut self) -> &'a str {
        let text = self.rest.trim_start();
        let length = match text.chars().next() {
            Some(sign) if !is_in_word(sign) => sign.len_utf8(),
            _ => text.find(|letter| !is_in_word(letter)).unwrap_or(text.len()),
        };
        let token;
        (token, self.rest) = text.split_at(length);
        token
    }

    fn takes(&mut self, token: &str) -> bool {
        let mut ahead = Self { rest: self.rest };
        let is_next = ahead.token() == token;
        if is_next {
            *self = ahead;
        }
        is_next
    }

    fn binary(&mut self, level: usize) -> Result<Formula, SyntaxError> {
        let Some(operators) = PRECEDENCE.get(level) else { return self.operand() };
        let mut left = self.binary(level + 1)?;
        while let Some(&(_, operator)) = operators.iter().find(|(sign, _)| self.takes(sign)) {
            left = Formula::Binary(operator, left.into(), self.binary(level + 1)?.into());
        }
        Ok(left)
    }

    fn operand(&mut self) -> Result<Formula, SyntaxError> {
        match self.token() {
            "" => Err(SyntaxError::UnexpectedEnd),
            "-" => {
                let zero = Formula::Number(0.0);
                Ok(Formula::Binary(Operator::Subtract, zero.into(), self.operand()?.into()))
            }
            "(" => {
                let inner = self.binary(0)?;
                if self.takes(")") { Ok(inner) } else { Err(SyntaxError::UnclosedBracket) }
            }
            "pi" => Ok(Formula::Number(std::f64::consts::PI)),
            token if token.starts_with(|first: char| first.is_ascii_digit() || first == '.') => {
                token.parse().map(Formula::Number).map_err(|_| SyntaxError::BadNumber(token.into()))
            }
            token if token.starts_with(is_in_word) => Ok(Formula::Property(token.to_owned())),
            token => Err(SyntaxError::ExpectedOperand(token.into())),
        }
    }
}
