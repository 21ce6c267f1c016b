//! The defaults that a Tiled project gives to classes.

use crate::drawn::*;

const PROJECT: &str = r#"{"folders": ["."], "objectTypesFile": "", "propertyTypes": [
    {"type": "enum", "name": "Feel", "values": ["Hard", "Soft"]},
    {"type": "class", "name": "Rock", "useAs": ["object", "tile", "layer"], "members": [
        {"name": "solid", "type": "bool", "value": true},
        {"name": "body", "type": "class", "propertyType": "Body", "value": {"mass": 2}}]},
    {"type": "class", "name": "Body", "useAs": ["property"], "members": [
        {"name": "feel", "type": "string", "propertyType": "Feel", "value": "Hard"},
        {"name": "mass", "type": "int", "value": 1}]}]}"#;

/// The left edges of what a selector picks in a map that lies below the project.
#[track_caller]
fn picked(selector: &str, content: &str, more: &[(&str, &str)]) -> Vec<i32> {
    let map = tmx(content);
    let files = [&[("maps/a.tmx", map.as_str())], more].concat();
    let walls = plan(&format!("'{selector}' = 'wall'"), &files).walls;
    boxes(&walls).iter().map(|area| area[0]).collect()
}

fn object(x: i32, keys: &str, properties: &str) -> String {
    let inside = format!("<properties>{properties}</properties>");
    format!("<object x='{x}' y='20' width='2' height='2' {keys}>{inside}</object>")
}

#[test]
fn an_object_has_the_defaults_of_its_class_unless_it_or_its_tile_sets_others() {
    let soft = "<property name='solid' value='false'/>";
    let set = format!(
        "<tileset firstgid='1' tilewidth='10' tileheight='10'><tile id='0' type='Rock'/>\
         <tile id='1'><properties>{soft}</properties></tile></tileset>"
    );
    let all = [
        object(0, "type='Rock'", ""),
        object(4, "type='Rock'", soft),
        object(8, "gid='1'", ""),
        object(12, "gid='2' type='Rock'", ""),
        object(16, "type='Body'", ""),
    ];
    let content = set + &objects(&all.concat()) + &floor("A", "0,0,0,1");
    let found = |selector| picked(selector, &content, &[("game.tiled-project", PROJECT)]);
    assert_eq!(found("property:solid"), [0, 8, 30]);
    assert_eq!(found("property:body.feel=Hard"), [0, 4, 8, 12, 30]);
    assert_eq!(found("property:body.mass=2"), [0, 4, 8, 12, 30]);
    assert!(found("property:mass").is_empty());
    assert!(picked("property:solid", &content, &[]).is_empty());
}

#[test]
fn layers_collision_shapes_and_properties_have_classes_too() {
    let files = [("maps/game.tiled-project", PROJECT), ("farther.tiled-project", "damaged")];
    let layer = floor("A", "0,1,0,0").replace("<layer", "<layer class='Rock'");
    assert_eq!(picked("property:solid", &layer, &files), [10]);

    let shape = "<objectgroup><object type='Rock' x='3' width='2' height='2'/></objectgroup>";
    let set = format!("<tileset firstgid='1'><tile id='0'>{shape}</tile></tileset>");
    assert_eq!(picked("property:solid", &(set + &floor("A", "0,1,0,0")), &files), [13]);

    let body = |members| {
        format!("<property name='it' type='class' propertytype='Body'>{members}</property>")
    };
    let soft = "<properties><property name='feel' value='Soft'/></properties>";
    let both = objects(&(object(4, "", &body("")) + &object(8, "", &body(soft))));
    assert_eq!(picked("property:it.feel=Hard", &both, &files), [4]);
    assert_eq!(picked("property:it.mass=1", &both, &files), [4, 8]);
}

#[test]
fn older_projects_name_a_file_of_object_types() {
    for types in [
        "<objecttypes><objecttype name='Rock'><property name='solid' default='true'/></objecttype></objecttypes>",
        r#"[{"name": "Rock", "properties": [{"name": "solid", "value": true}]}]"#,
    ] {
        let files =
            [("a.tiled-project", r#"{"objectTypesFile": "kit/types"}"#), ("kit/types", types)];
        assert_eq!(picked("property:solid", &objects(&object(4, "type='Rock'", "")), &files), [4]);
    }
}

#[test]
fn a_project_that_cannot_be_trusted_is_named() {
    let (map, other) = (tmx(""), PROJECT.replace("true", "false"));
    let circle = PROJECT.replace(r#""propertyType": "Feel""#, r#""propertyType": "Body""#);
    for (second, wanted) in [
        ("{", "b.tiled-project:1:"),
        (&other, "b.tiled-project:3:5: the class `Rock` has other defaults"),
        (&circle, "classes hold each other in a circle"),
    ] {
        let files = [("a.tmx", &*map), ("a.tiled-project", PROJECT), ("b.tiled-project", second)];
        assert_fault(GAME, &files, wanted);
    }
}

#[test]
fn a_tile_object_takes_its_tiles_class_as_an_object() {
    let set =
        "<tileset firstgid='1' tilewidth='10' tileheight='10'><tile id='0' type='Rock'/></tileset>";
    let content = set.to_owned() + &objects(&object(8, "gid='1'", "")) + &floor("A", "0,0,0,1");
    for (usage, wanted) in [
        (r#""useAs": ["object"],"#, &[8][..]),
        (r#""useAs": ["tile"],"#, &[30]),
        // As Tiled 1.8 wrote it, whose classes were only for properties.
        ("", &[]),
    ] {
        let project = PROJECT.replace(r#""useAs": ["object", "tile", "layer"],"#, usage);
        assert_eq!(picked("property:solid", &content, &[("a.tiled-project", &project)]), wanted);
    }
}

#[test]
fn an_enum_that_is_saved_as_a_number_goes_by_its_names_too() {
    let project = r#"{"propertyTypes": [
        {"type": "enum", "name": "Kind", "storageType": "int", "values": ["dull", "hot", "wet"], "valuesAsFlags": true},
        {"type": "enum", "name": "Feel", "storageType": "int", "values": ["hard", "soft"]},
        {"type": "class", "name": "Body", "useAs": ["object", "property"], "members": [
            {"name": "feel", "type": "int", "propertyType": "Feel", "value": 1}]}]}"#;
    let kind =
        |value| format!("<property name='kind' type='int' propertytype='Kind' value='{value}'/>");
    let body = "<property name='it' type='class' propertytype='Body'><properties>\
                <property name='feel' type='int' value='0'/></properties></property>";
    let list = "<property name='all' type='list'><item type='int' propertytype='Feel' value='1'/></property>";
    let all = [
        object(0, "", &kind(3)),
        object(4, "", &kind(6)),
        object(8, "", &kind(0)),
        object(12, "type='Body'", ""),
        object(16, "", body),
        object(20, "", list),
    ];
    for (selector, wanted) in [
        ("kind=hot", &[0, 4][..]),
        ("kind=dull", &[0]),
        ("kind=hot,wet", &[4]),
        ("kind=6", &[4]),
        ("feel=soft", &[12]),
        ("it.feel=hard", &[16]),
        ("it.feel=soft", &[]),
        ("all=soft", &[20]),
    ] {
        let files = [("a.tiled-project", project)];
        let found = picked(&format!("property:{selector}"), &objects(&all.concat()), &files);
        assert_eq!(found, wanted, "{selector}");
    }
}

#[test]
fn an_emptied_property_replaces_the_one_that_is_inherited() {
    let inherited = "<property name='tags' type='list'><item type='list'><item value='hot'/></item></property>\
                     <property name='it' type='class'><properties><property name='mass' value='2'/></properties></property>";
    let emptied = "<property name='tags' type='list'/><property name='it' type='class'/>";
    let template = format!("<template>{}</template>", object(0, "", inherited));
    let set = format!(
        "<tileset firstgid='1'><tile id='0'><properties>{inherited}</properties></tile></tileset>"
    );
    for parent in ["template='t.tx'", "gid='1'"] {
        let content =
            set.clone() + &objects(&(object(4, parent, "") + &object(8, parent, emptied)));
        for selector in ["property:tags=hot", "property:it.mass=2"] {
            assert_eq!(picked(selector, &content, &[("maps/t.tx", &template)]), [4], "{parent}");
        }
    }

    let map = r#"{"width": 4, "height": 3, "tilewidth": 10, "tileheight": 10, "layers": [
        {"type": "objectgroup", "objects": [{"template": "t.tx", "x": 4, "y": 20},
         {"template": "t.tx", "x": 8, "y": 20, "properties": [{"name": "tags", "type": "list", "value": []}]}]}]}"#;
    let walls = plan("'property:tags=hot' = 'wall'", &[("a.tmj", map), ("t.tx", &template)]).walls;
    assert_eq!(boxes(&walls), [[4, 20, 2, 2]]);
}

#[test]
fn a_tile_has_the_properties_of_its_group_of_shapes_unless_it_sets_them() {
    let solid =
        |value| format!("<properties><property name='solid' value='{value}'/></properties>");
    let group = format!("<objectgroup>{}</objectgroup>", solid(true));
    let set = format!(
        "<tileset firstgid='1'><tile id='0'>{group}</tile><tile id='1'>{}{group}</tile></tileset>",
        solid(false)
    );
    assert_eq!(picked("property:solid", &(set + &floor("A", "0,1,0,2")), &[]), [10]);
}

#[test]
fn a_tileset_may_be_empty_or_built_into_tiled() {
    let empty = ("maps/b.tsx", "<tileset name='b' tilewidth='0' tileheight='0' tilecount='0'/>");
    for source in ["b.tsx", ":/automap-tiles.tsx", "qrc:/automap-tiles.tsx"] {
        let set = format!("<tileset firstgid='9' source='{source}'/>");
        assert_eq!(picked("layer:A", &(set + &floor("A", "0,1,0,0")), &[empty]), [10]);
    }
}
