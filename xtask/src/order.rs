//! Puts the program's functions in an order that compresses well.
//!
//! gzip finds repeats only within 32 KB. The copies of a generic function are nearly alike, and
//! `wasm-bindgen` scatters them by sorting on size. Sorting on name brings them together.

use std::collections::HashMap;
use std::convert::Infallible;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser,
    Payload, TypeRef,
};

/// The same program with its functions sorted, and with no names or other custom sections.
pub(crate) fn sorted(program: &[u8]) -> crate::Result<Vec<u8>> {
    let mut module = Module::new();
    Order::by_name(program)?.parse_core_module(&mut module, Parser::new(0), program)?;
    let sorted = module.finish();
    wasmparser::validate(&sorted)?;
    Ok(sorted)
}

/// A new order for a program's functions, which re-encodes the program in it.
struct Order {
    /// For each place among the program's own functions, the place that its function had.
    old_places: Vec<usize>,
    /// By a function's old index. Indices count the imported functions first, and those stay put.
    new_indices: Vec<u32>,
}

impl Order {
    fn by_name(program: &[u8]) -> crate::Result<Self> {
        let (mut imported, mut bodies, mut names) = (0, Vec::new(), HashMap::new());
        for payload in Parser::new(0).parse_all(program) {
            match payload? {
                Payload::ImportSection(section) => {
                    for import in section.into_imports() {
                        imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
                Payload::CustomSection(section) => names.extend(function_names(&section)?),
                _ => {}
            }
        }
        let mut old_places: Vec<_> = (0..bodies.len()).collect();
        old_places.sort_by_key(|&place| (names.get(&(imported + place)), bodies[place]));
        let mut new_indices: Vec<_> = (0..u32::try_from(imported + bodies.len())?).collect();
        for (new, old) in old_places.iter().enumerate() {
            new_indices[imported + old] = u32::try_from(imported + new)?;
        }
        Ok(Self { old_places, new_indices })
    }
}

/// Each function's index and name, without the hash that tells copies of a generic apart.
fn function_names<'a>(section: &CustomSectionReader<'a>) -> crate::Result<Vec<(usize, &'a str)>> {
    let mut names = Vec::new();
    let KnownCustom::Name(parts) = section.as_known() else { return Ok(names) };
    for part in parts {
        let Name::Function(functions) = part? else { continue };
        for function in functions {
            let function = function?;
            let path = function.name.rsplit_once("::h").map_or(function.name, |(path, _)| path);
            names.push((usize::try_from(function.index)?, path));
        }
    }
    Ok(names)
}

impl Reencode for Order {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.new_indices[old as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &place in &self.old_places {
            functions.function(types[place]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for place in self.old_places.clone() {
            self.parse_function_body(code, bodies[place].clone())?;
        }
        Ok(())
    }

    fn parse_custom_section(
        &mut self,
        _: &mut Module,
        _: CustomSectionReader,
    ) -> Result<(), Error> {
        Ok(())
    }
}
