//! The defaults of custom classes and the names of enums, which Tiled keeps in its project file and leaves out of maps.

use super::path_in;
use crate::import::document::parse_document;
use crate::import::loader::MapLoader;
use crate::import::properties::{self, Enum, Value, Values};
use crate::nearby::folders_above;
use levelproof_source::Problem;
use levelproof_source::tree::Node;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// How deep classes may hold one another. Tiled allows no circle.
const DEEPEST: usize = 16;

/// What a class can be given to. Two classes may share a name if they share none of these.
#[derive(Clone, Copy)]
pub(super) enum ClassUse {
    Property,
    Layer,
    Object,
    Tile,
}

/// The name of each [`ClassUse`] in a project.
const USAGES: [&str; 4] = ["property", "layer", "object", "tile"];

/// The custom classes and enums of a Tiled project.
#[derive(Default)]
pub(super) struct Classes {
    /// For each [`ClassUse`], the defaults of each class.
    defaults: [HashMap<String, Values>; USAGES.len()],
    enums: Enums,
}

type Enums = HashMap<String, Rc<Enum>>;

/// The types that a member can be of.
struct MemberTypes<'a> {
    classes: HashMap<&'a str, &'a Node<'a>>,
    enums: Enums,
}

fn type_name<'a>(property: &'a Node) -> Option<&'a str> {
    property.text("propertyType").or(property.text("propertytype"))
}

/// A value with no text yet, if a property or the items of its list are of an enum.
fn of_enum(property: &Node, enums: &Enums) -> Option<Value> {
    let mut typed = std::iter::once(property).chain(property.each("item", "value"));
    let found = typed.find_map(|node| enums.get(type_name(node)?))?;
    Some(Value { is_reference: false, text: String::new(), of_enum: Some(Rc::clone(found)) })
}

fn projects_in(folder: &Path, loader: &MapLoader) -> Vec<PathBuf> {
    let mut names = loader.files.names_ending(folder, ".tiled-project");
    // A Mac leaves a `._` file beside each that it copies to another kind of disk.
    names.retain(|name| !name.starts_with("._"));
    names.sort();
    names.iter().map(|name| folder.join(name)).collect()
}

fn is_used_as(class: &Node, usage: &str) -> bool {
    let names = |all: &Node| all.items().iter().any(|name| name.as_text() == Some(usage));
    // Before Tiled 1.9 there was no `useAs`, and classes were only for properties.
    class.get("useAs").map_or(usage == "property", names)
}

impl Classes {
    /// Those of the nearest project beside a map or above it. `user` is blamed if it cannot be opened.
    pub(super) fn near(map: &Path, user: &Node, loader: &MapLoader) -> Result<Self, Problem> {
        let mut found = folders_above(map).map(|folder| projects_in(&folder, loader));
        let mut classes = Self::default();
        for path in found.find(|projects| !projects.is_empty()).unwrap_or_default() {
            let source = loader.open(&path, "project", user)?;
            classes.add_project(&parse_document(&source)?.root, loader)?;
        }
        Ok(classes)
    }

    fn add_project(&mut self, root: &Node, loader: &MapLoader) -> Result<(), Problem> {
        let types = root.list("propertyTypes").iter().filter_map(|it| Some((it.text("name")?, it)));
        let named = types.clone().filter(|(_, it)| it.text("type") == Some("class"));
        let enums = types.filter(|(_, it)| matches!(it.text("type"), None | Some("enum")));
        let inner = MemberTypes {
            classes: named.clone().filter(|(_, it)| is_used_as(it, "property")).collect(),
            enums: enums.map(|(name, it)| (name.to_owned(), Rc::new(Enum::read(it)))).collect(),
        };
        self.enums.extend(inner.enums.clone());
        for (name, class) in named {
            let defaults = defaults_of(class, &inner, 0, loader)?;
            for usage in (0..USAGES.len()).filter(|&usage| is_used_as(class, USAGES[usage])) {
                self.add(usage, name, &defaults, class)?;
            }
        }
        // Before Tiled 1.9, objects and tiles had their types in a file of its own.
        let Some(file) = root.get("objectTypesFile") else { return Ok(()) };
        if root.text("objectTypesFile").is_none() || !loader.files.has(&path_in(file)) {
            return Ok(());
        }
        let source = loader.open(&path_in(file), "object types", file)?;
        let types = parse_document(&source)?.root;
        for class in types.each("objecttype", "").chain(types.items()) {
            let mut defaults = Values::new();
            for member in class.each("property", "properties") {
                defaults.extend(member_value(member, &inner, 0, loader)?);
            }
            for usage in [ClassUse::Object, ClassUse::Tile] {
                self.add(usage as usize, class.text("name").unwrap_or_default(), &defaults, class)?;
            }
        }
        Ok(())
    }

    fn add(
        &mut self,
        usage: usize,
        name: &str,
        defaults: &Values,
        class: &Node,
    ) -> Result<(), Problem> {
        if self.defaults[usage].entry(name.to_owned()).or_insert_with(|| defaults.clone())
            == defaults
        {
            return Ok(());
        }
        let problem = class.problem(format!("the class `{name}` has other defaults elsewhere"));
        Err(problem.help("define it once, and keep one Tiled project in this folder"))
    }

    /// `own` properties, over the defaults of a class.
    pub(super) fn under(&self, own: Values, usage: ClassUse, class: Option<&str>) -> Values {
        let defaults = class.and_then(|name| self.defaults[usage as usize].get(name));
        let Some(mut all) = defaults.cloned() else { return own };
        all.extend(own);
        all
    }

    /// The properties of a layer, tile or object. One that is of a class has all its members.
    pub(super) fn properties(&self, owner: &Node, loader: &MapLoader) -> Result<Values, Problem> {
        let mut all = Values::new();
        for (name, property) in properties::each_property(owner) {
            let members = self.under(Values::new(), ClassUse::Property, type_name(property));
            all.extend(inside(name, members, property, loader)?);
            all.extend(of_enum(property, &self.enums).map(|value| (name.to_owned(), value)));
        }
        properties::add_tiled("", owner, &mut all);
        Ok(all)
    }
}

fn defaults_of(
    class: &Node,
    inner: &MemberTypes,
    depth: usize,
    loader: &MapLoader,
) -> Result<Values, Problem> {
    if depth > DEEPEST {
        return Err(
            class.problem(format!("classes hold each other in a circle, or over {DEEPEST} deep"))
        );
    }
    let mut defaults = Values::new();
    for member in class.list("members") {
        defaults.extend(member_value(member, inner, depth, loader)?);
    }
    Ok(defaults)
}

fn member_value(
    member: &Node,
    inner: &MemberTypes,
    depth: usize,
    loader: &MapLoader,
) -> Result<Values, Problem> {
    let name = member.text("name").unwrap_or_default();
    let mut found = match type_name(member).and_then(|class| inner.classes.get(class)) {
        Some(class) => inside(name, defaults_of(class, inner, depth + 1, loader)?, member, loader)?,
        None => Values::new(),
    };
    if let Some(value) = member.get("value").or(member.get("default")) {
        found.extend(of_enum(member, &inner.enums).map(|value| (name.to_owned(), value)));
        properties::add(name, value, &mut found);
    }
    loader.details.spend(properties::size(&found) + size_of_val(member), member)?;
    Ok(found)
}

/// The members of the property `outer`, under their full names.
fn inside(
    outer: &str,
    members: Values,
    node: &Node,
    loader: &MapLoader,
) -> Result<Values, Problem> {
    let named = members.into_iter().map(|(name, value)| (properties::joined(outer, &name), value));
    let all = named.collect();
    loader.details.spend(properties::size(&all), node).map(|()| all)
}
