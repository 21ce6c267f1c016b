//! Levels, and traces of them.

use levelproof_formats::{Files, Loaded, PlatformEntry, Problem, Reader, Source, Target};
use levelproof_trace::{AlignedTrace, Assumptions, Comparison, Trace, write_trace};
use std::path::Path;

/// Tiles of 16 pixels, with a drop, steps and walls. No run here reaches the exit.
pub const YARD: &str = "\
#X#.......................................
###.......................................
..........................................
..........................................
..........................................
..........................................
..........................................
......@...................................
##############............................
##############............................
##############............................
##############............................
##############............................
##############.......................#....
##############............###........#....
##########################################";

/// Runs, stops, jumps high and low, falls from the ledge, turns in the air, and meets walls.
pub const TOUR: &str = "-*10 R*14 -*14 J*50 -*10 L*12 LJ*5 L*6 -*30 R*30 RJ*30 R*20 -*40 R*35 RJ*25 \
                        R*20 -*20 J*8 LJ*12 -*30 L*60 LJ*6 L*30 -*12 R*25 -*20";

pub struct Folder<'a>(pub &'a [(&'a str, &'a str)]);

impl Files for Folder<'_> {
    fn bytes(&self, path: &Path) -> Result<Vec<u8>, Problem> {
        let file = self.0.iter().find(|(name, _)| path.ends_with(name));
        Ok(file.ok_or_else(|| Problem::new(path.display(), "no such file"))?.1.into())
    }
}

/// The first of some files.
pub fn read(files: &[(&str, &str)]) -> PlatformEntry {
    match Reader::new(&Folder(files), &[]).read(&Target::new(files[0].0, None)).levels.remove(0) {
        Ok(Loaded::Platform(entry)) => *entry,
        other => panic!("not a platform level: {other:?}"),
    }
}

/// The player is 12 by 20 pixels. `movement` has `;` between its lines.
pub fn level_text(map: &str, movement: &str) -> String {
    let movement = movement.replace(';', "\n");
    format!(
        "game = 'jumper'\ntile = 16\nmap = '''\n{map}\n'''\n[movement]\ncollider = [12, 20]\n{movement}\n"
    )
}

pub fn level(map: &str, movement: &str) -> PlatformEntry {
    read(&[("level.toml", &level_text(map, movement))])
}

pub fn csv(entry: &PlatformEntry, inputs: &str) -> String {
    let mut bytes = Vec::new();
    write_trace(entry, &inputs.parse().unwrap(), &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// The cells of each row but the header.
pub fn rows(csv: &str) -> Vec<Vec<f64>> {
    let cells = |line: &str| line.split(',').map(|cell| cell.parse().unwrap()).collect();
    csv.lines().skip(1).map(cells).collect()
}

pub fn table(rows: &[Vec<f64>]) -> String {
    let line = |row: &Vec<f64>| row.iter().map(f64::to_string).collect::<Vec<_>>().join(",") + "\n";
    "tick,left,right,jump,dash,up,down,x,y\n".to_owned()
        + &rows.iter().map(line).collect::<String>()
}

pub fn moved(csv: &str, change: impl Fn(f64, f64) -> (f64, f64)) -> String {
    let mut rows = rows(csv);
    rows.iter_mut().for_each(|row| (row[7], row[8]) = change(row[7], row[8]));
    table(&rows)
}

/// Each row gets the position of the one above it, and the first that of the yard's start.
pub fn logged_before(csv: &str) -> String {
    let (mut rows, mut last) = (rows(csv), [104.0, 128.0]);
    rows.iter_mut().for_each(|row| row[7..].swap_with_slice(&mut last));
    table(&rows)
}

pub fn trace(bytes: impl AsRef<[u8]>) -> Result<Trace, Problem> {
    Trace::read(&Source::decode("run.csv", bytes.as_ref())?)
}

/// The comparison, and what the trace was taken to be.
pub fn compare(entry: &PlatformEntry, bytes: impl AsRef<[u8]>) -> (Comparison, String) {
    compare_as(entry, bytes, &Assumptions::default()).unwrap()
}

pub fn compare_as(
    entry: &PlatformEntry,
    bytes: impl AsRef<[u8]>,
    given: &Assumptions,
) -> Result<(Comparison, String), Problem> {
    let recording = AlignedTrace::align(entry, &trace(bytes)?, given)?;
    Ok((Comparison::of(entry, &recording), recording.reading(&entry.level).join("\n")))
}
