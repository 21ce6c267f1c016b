//! JSON to a tree. It may have comments and trailing commas.

use super::node::{MAX_DEPTH, Node, Value, too_deep};
use crate::{Problem, Source};
use jsonc_parser::ast::Value as Json;
use jsonc_parser::common::Ranged;
use jsonc_parser::errors::ParseErrorKind;
use jsonc_parser::{CollectOptions, ParseOptions, parse_to_ast};

pub(super) fn parse(source: &Source) -> Result<Node<'_>, Problem> {
    let empty = || Problem::new(source.name(), "the file is empty");
    if source.text().trim_start().is_empty() {
        return Err(empty());
    }
    let options = ParseOptions { allow_missing_commas: false, ..ParseOptions::default() };
    let parsed = parse_to_ast(source.text(), &CollectOptions::default(), &options);
    let parsed = parsed.map_err(|error| match error.kind() {
        ParseErrorKind::NestingDepthExceeded => too_deep(source, error.range().start),
        kind => source
            .problem(error.range().start, format!("bad JSON: {}", kind.to_string().to_lowercase())),
    })?;
    convert(source, parsed.value.ok_or_else(empty)?, 0)
}

fn convert<'a>(source: &'a Source, json: Json<'a>, depth: usize) -> Result<Node<'a>, Problem> {
    let offset = json.start();
    if depth > MAX_DEPTH {
        return Err(too_deep(source, offset));
    }
    let inner = |json| convert(source, json, depth + 1);
    let value = match json {
        Json::NullKeyword(_) => Value::Null,
        Json::StringLit(text) => Value::Text(text.value),
        Json::NumberLit(number) => Value::Text(number.value.into()),
        Json::BooleanLit(flag) => Value::Text(if flag.value { "true" } else { "false" }.into()),
        Json::Array(list) => {
            Value::List(list.elements.into_iter().map(inner).collect::<Result<_, _>>()?)
        }
        Json::Object(record) => {
            let members = record.properties.into_iter();
            let members = members.map(|key| Ok((key.name.into_string().into(), inner(key.value)?)));
            Value::Record(members.collect::<Result<_, Problem>>()?)
        }
    };
    Ok(Node::new(source, offset, value))
}
