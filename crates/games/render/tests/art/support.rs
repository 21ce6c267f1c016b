//! Projects in memory, whose tiles are plain colours.

use levelproof_formats::art::Images;
use levelproof_formats::{Files, Loaded, Look, Problem, Reader, Target};
use levelproof_render::{Canvas, Colour, Rect, Viewport, encode_png};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub const RED: Colour = [250, 0, 0, 255];
pub const GREEN: Colour = [0, 250, 0, 255];
pub const BLUE: Colour = [0, 0, 250, 255];
pub const YELLOW: Colour = [250, 250, 0, 255];
pub const CYAN: Colour = [0, 250, 250, 255];
pub const PINK: Colour = [250, 0, 250, 255];
pub const BLACK: Colour = [0, 0, 0, 255];

pub const JUMPER: &str = r#"game = "jumper"
sky = "open"
[movement]
collider = [12, 14]
run_speed = 120
[legend]
"layer:Ground" = "wall"
"layer:Scenery" = "ignore"
"name:Player" = "start"
"name:Exit" = "exit"
"name:Coin" = "pickup"
"name:Wall" = "wall"
"name:Spikes" = "spikes"
"name:Key" = { thing = "key", name = "gold" }
"name:Lock" = { thing = "door", name = "gold" }
"name:Bat" = { thing = "enemy", by = [3, 0], speed = 60 }
"#;

#[derive(Clone, Default)]
pub struct Project(BTreeMap<PathBuf, Vec<u8>>);

impl Files for Project {
    fn bytes(&self, path: &Path) -> Result<Vec<u8>, Problem> {
        let path = path.strip_prefix(".").unwrap_or(path);
        self.0.get(path).cloned().ok_or_else(|| Problem::new(path.display(), "no such file"))
    }

    fn names_in(&self, folder: &Path) -> Vec<String> {
        let is_top = folder.as_os_str().is_empty() || folder == Path::new(".");
        self.0.keys().filter(|_| is_top).map(|path| path.display().to_string()).collect()
    }
}

pub fn png(canvas: &Canvas) -> Vec<u8> {
    let mut bytes = Vec::new();
    encode_png(canvas, &mut bytes).unwrap();
    bytes
}

/// Eight tiles of 16 pixels in a row: red, green, blue, yellow, cyan and pink, then one that is red
/// with a green top right and a blue bottom left, and one that is clear.
pub fn sheet(margin: i32, spacing: i32) -> Canvas {
    let left = |index: i32| margin + index * (16 + spacing);
    let mut sheet = Canvas::new(left(8) - spacing + margin, 16 + 2 * margin, [0; 4]);
    for (index, colour) in (0..).zip([RED, GREEN, BLUE, YELLOW, CYAN, PINK, RED]) {
        sheet.fill(Rect::new(left(index), margin, 16, 16), colour);
    }
    sheet.fill(Rect::new(left(6) + 8, margin, 8, 8), GREEN);
    sheet.fill(Rect::new(left(6), margin + 8, 8, 8), BLUE);
    sheet
}

impl Project {
    /// With a game file and `tiles.png`.
    pub fn new(game: &str) -> Self {
        Self::default().with("game.toml", game).with("tiles.png", png(&sheet(0, 0)))
    }

    pub fn with(mut self, name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.0.insert(name.into(), bytes.into());
        self
    }

    /// A file's first level, and the warning about its images.
    pub fn read(&self, name: &str) -> (Loaded, Option<Problem>) {
        let reader = Reader::new(self, &[]).with_game("game.toml").unwrap().with_art();
        let mut level = reader.read(&Target::new(Path::new(name), None)).levels.remove(0).unwrap();
        let mut images = Images::default();
        images.dress(&mut level, self);
        (level, images.take_warning())
    }

    /// A level whose images can all be read, at 16 pixels to a cell.
    pub fn draw(&self, name: &str) -> Canvas {
        let (level, warning) = self.read(name);
        assert_eq!(warning, None);
        assert!(level.art().is_some());
        draw(&level)
    }
}

pub fn draw(level: &Loaded) -> Canvas {
    let look = Look::of(level).unwrap();
    let (columns, rows) = look.size();
    let viewport = Viewport::new(look).with_art(level.art());
    viewport.draw(Rect::new(0, 0, columns as i32 * viewport.side(), rows as i32 * viewport.side()))
}

/// The colour in the middle of a cell.
pub fn at(canvas: &Canvas, column: i32, row: i32) -> Colour {
    canvas.pixel(column * 16 + 8, row * 16 + 8)
}

/// The colours of a cell's quarters, in reading order.
pub fn quarters(canvas: &Canvas, column: i32, row: i32) -> [Colour; 4] {
    [(4, 4), (12, 4), (4, 12), (12, 12)].map(|(x, y)| canvas.pixel(column * 16 + x, row * 16 + y))
}

/// The box around the pixels of a colour.
pub fn extent(canvas: &Canvas, colour: Colour) -> Option<Rect> {
    let size = canvas.bounds();
    let pixels = (0..size.height).flat_map(|y| (0..size.width).map(move |x| (x, y)));
    let corners = pixels.filter(|&(x, y)| canvas.pixel(x, y) == colour).map(|it| (it, it));
    let (first, last) = corners.reduce(|(first, last), ((x, y), _)| {
        ((first.0.min(x), first.1.min(y)), (last.0.max(x), last.1.max(y)))
    })?;
    Some(Rect::spanning(first, last))
}

pub const TILESET: &str = r#"<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16">
    <image source="tiles.png" width="128" height="16"/></tileset>"#;

/// A Tiled layer of 12 by 6 cells. Each of `cells` is a column, a row and a tile's number.
pub fn layer(attributes: &str, cells: &[(usize, usize, u32)]) -> String {
    let mut numbers = [0; 72];
    cells.iter().for_each(|&(column, row, number)| numbers[row * 12 + column] = number);
    let csv = numbers.map(|number| number.to_string()).join(",");
    format!(
        r#"<layer {attributes} width="12" height="6"><data encoding="csv">{csv}</data></layer>"#
    )
}

/// A row of one tile.
pub fn row_of(row: usize, number: u32) -> Vec<(usize, usize, u32)> {
    (0..12).map(|column| (column, row, number)).collect()
}

/// A tile object in a cell.
pub fn object(name: &str, number: u32, column: i32, row: i32) -> String {
    let (x, y) = (column * 16, row * 16 + 16);
    format!(r#"<object name="{name}" gid="{number}" x="{x}" y="{y}" width="16" height="16"/>"#)
}

/// A Tiled map on black.
pub fn map(body: &str) -> String {
    format!(
        r##"<map orientation="orthogonal" width="12" height="6" tilewidth="16" tileheight="16"
        backgroundcolor="#000000">{body}</map>"##
    )
}

/// A pink player at the left of row 4, a bare exit at its right, and more objects.
pub fn cast(objects: &str) -> String {
    let player = object("Player", 6, 0, 4);
    let exit = r#"<object name="Exit" x="176" y="64" width="16" height="16"/>"#;
    format!("<objectgroup>{player}{exit}{objects}</objectgroup>")
}

/// A map with a cyan floor in row 5 and a [`cast`], behind which are more tilesets and layers.
pub fn hall(more: &str, objects: &str) -> String {
    let ground = layer(r#"name="Ground""#, &row_of(5, 5));
    map(&format!("{TILESET}{more}{ground}{}", cast(objects)))
}
