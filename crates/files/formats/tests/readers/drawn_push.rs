//! Push levels whose layers and objects do not all follow one grid.

use crate::drawn::*;
use crate::support::{Levels, assert_refused, drawn, push_levels};

const SOKOBAN: &str = "game = 'sokoban'\n[legend]\n'layer:Ground' = 'wall'\n'layer:Me' = 'start'\n\
                       'layer:Box' = 'crate'\n'layer:Pad' = 'target'\n'layer:Things' = 'wall'\n\
                       'class:Me' = 'start'\n'class:Box' = 'crate'\n'class:Pad' = 'target'";

/// What every sample here is meant to be.
const MEANT: [&str; 1] = ["   #\n\n@$.\n"];

/// The layers, and the cell in which each has its one tile.
const TILES: [(&str, i32, i32); 4] = [("Ground", 3, 0), ("Me", 0, 2), ("Box", 1, 2), ("Pad", 2, 2)];

fn read(name: &str, text: &str) -> Levels {
    push_levels(read_with(SOKOBAN, &[(name, text)]))
}

/// `grid` gives each layer's side and offset. The project's own grid is 10.
fn in_ldtk(grid: impl Fn(&str) -> (i32, i32), more: &str) -> Levels {
    let layers = TILES.map(|(name, column, row)| {
        let (side, offset) = grid(name);
        let (x, y) = (column * side, row * side);
        let keys = format!(r#""pxOffsetX": {offset}, "gridTiles": [{{"px": [{x}, {y}], "t": 0}}]"#);
        ldtk_layer(name, "Tiles", &keys).replace(": 10}", &format!(": {side}}}"))
    });
    let level = ldtk_level("A", (0, 0), &(layers.join(",") + more));
    // It has room for the coarsest layers, since LDtk clips them to it.
    let project = ldtk(&level.replace(r#"40, "pxHei": 30"#, r#"80, "pxHei": 60"#));
    read("a.ldtk", &project.replace("IntGrid", "Tiles"))
}

fn tile_layers(offset: impl Fn(&str) -> i32) -> [String; 4] {
    TILES.map(|(name, column, row)| {
        let cells: Vec<_> =
            (0..12).map(|at| if at == row * 4 + column { "1" } else { "0" }).collect();
        let data = format!("<data encoding='csv'>{}</data>", cells.join(","));
        format!(
            "<layer name='{name}' width='4' height='3' offsetx='{}'>{data}</layer>",
            offset(name)
        )
    })
}

#[test]
fn the_layers_that_the_legend_uses_give_the_grid() {
    let art = ldtk_layer("Art", "Tiles", r#""gridTiles": [{"px": [0, 0], "t": 0}]"#);
    for grid in [(5, 0), (10, 0), (20, 0), (10, 5), (10, -7), (10, 20)] {
        assert_eq!(drawn(&in_ldtk(|_| grid, &format!(",{art}"))), MEANT, "{grid:?}");
    }
    for offset in [-20, -5, 3, 5, 10] {
        assert_eq!(
            drawn(&read("a.tmx", &tmx(&tile_layers(|_| offset).concat()))),
            MEANT,
            "{offset}"
        );
    }
}

#[test]
fn an_infinite_map_follows_its_layers_offset() {
    for offset in [-15, -5, 0, 5, 20] {
        let map = tmx(&tile_layers(|_| offset).concat()).replace("<map", "<map infinite='1'");
        let level = drawn(&read("a.tmx", &map)).remove(0);
        let indent = " ".repeat(level.find('#').unwrap() - 3);
        assert_eq!(level, format!("{indent}   #\n\n{indent}@$.\n"), "{offset}");
    }
}

#[test]
fn layers_whose_cells_differ_are_refused_unless_only_nudged() {
    let only_box = |grid| move |name: &str| if name == "Box" { grid } else { (10, 0) };
    assert_refused(
        in_ldtk(only_box((5, 0)), ""),
        "the cells of `Box` are 5×5 pixels and those of `Ground` 10×10",
    );
    for offset in [-10, -5, -4, 4, 5, 10] {
        let map = tmx(&tile_layers(|name| only_box((10, offset))(name).1).concat());
        for levels in [in_ldtk(only_box((10, offset)), ""), read("a.tmx", &map)] {
            if offset.abs() < 5 {
                assert_eq!(drawn(&levels), MEANT);
            } else {
                assert_refused(levels, &format!("`Box` is offset from `Ground` by {offset}, 0"));
            }
        }
    }
}

#[test]
fn an_entity_on_another_grid_must_fill_its_cells() {
    let with_wall = |x: i32, side: i32| {
        let wall = format!(
            r#""entityInstances": [{{"px": [{x}, 0], "width": {side}, "height": {side}}}]"#
        );
        let layer = ldtk_layer("Things", "Entities", &wall).replace(r#"Size": 10"#, r#"Size": 5"#);
        in_ldtk(|_| (10, 0), &format!(",{layer}"))
    };
    assert_eq!(drawn(&with_wall(0, 20)), ["## #\n##\n@$.\n"]);
    for (x, side) in [(5, 10), (0, 5)] {
        assert_refused(with_wall(x, side), "the cells of `Things` are 5×5");
    }
}

#[test]
fn an_object_that_could_be_meant_for_other_cells_is_refused() {
    let instead_of = |name: &str, object: &str| {
        let mut layers = tile_layers(|_| 0).to_vec();
        layers.retain(|layer| !layer.contains(&format!("'{name}'")));
        read(
            "a.tmx",
            &tmx(&(layers.concat() + &objects(&format!("<object type='{name}' {object}/>")))),
        )
    };
    for (name, object) in [
        ("Me", "x='-2' y='10' width='14' height='20'"),
        ("Me", "x='0' y='20'"),
        ("Box", "x='12' y='17' width='10' height='13'"),
        ("Pad", "x='20' y='20' width='5' height='5'"),
        ("Ground", "x='28' y='1' width='13' height='11'"),
    ] {
        assert_eq!(drawn(&instead_of(name, object)), MEANT, "{object}");
    }
    for (name, object, wanted) in [
        ("Me", "x='0' y='10' width='20' height='20'", "this start lies between cells"),
        ("Box", "x='10' y='15' width='10' height='10'", "this crate lies between cells"),
        ("Box", "x='0' y='20' width='30' height='10'", "this crate is 30×10 pixels"),
        ("Pad", "x='25' y='20' width='10' height='10'", "this target lies between cells"),
        ("Ground", "x='18' y='0' width='2' height='30'", "this wall lies between cells"),
        ("Pad", "x='20' y='0' width='20' height='20' rotation='9'", "cannot have a rotated"),
    ] {
        assert_refused(instead_of(name, object), wanted);
    }
}

#[test]
fn a_tile_may_be_tall_but_not_a_block_of_cells() {
    let with_tiles = |width: i32| {
        let set = format!("<tileset firstgid='1' tilewidth='{width}' tileheight='20'/>");
        read("a.tmx", &tmx(&(set + &tile_layers(|_| 0).concat())))
    };
    assert_eq!(drawn(&with_tiles(10)), MEANT);
    assert_refused(with_tiles(20), "this wall is 20×20 pixels, and stands for one cell of 10×10");
}
