//! Reads a trace's file as rows. What the positions mean is left to `align`.

mod cells;
mod header;

use crate::Position;
use crate::write::BUTTONS;
use cells::{NumberFormat, is_held};
use csv::StringRecord;
use header::{Column, Header};
use levelproof_formats::{Problem, Source};
use levelproof_platform::Buttons;

/// The most rows in a trace: an hour at 60 ticks a second.
pub const MAX_ROWS: usize = 216_000;
/// The largest coordinate, and the largest number of a tick.
const MAX_NUMBER: f64 = 1e9;

const ONE_ROW_A_TICK: &str = "log one row in each physics step, with a fixed time step";

/// One tick, as it was logged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Row {
    pub(crate) tick: i64,
    pub(crate) buttons: Buttons,
    pub(crate) at: Position,
}

/// A run that was logged in a designer's engine. It has at least two rows, a tick apart.
#[derive(Clone, Debug)]
pub struct Trace {
    pub(crate) name: String,
    pub(crate) rows: Vec<Row>,
    /// The buttons that have a column.
    pub(crate) logged: Buttons,
    /// What was assumed or passed over.
    pub(crate) notes: Vec<String>,
}

/// A record, and the offset at which it begins.
type Line = (usize, StringRecord);

impl Trace {
    /// Reads a table with a header, wherever it is among other lines.
    pub fn read(source: &Source) -> Result<Self, Problem> {
        let header = Header::find(source)?;
        let mut notes = header.notes();
        let lines = lines(source, &header, &mut notes)?;
        let coordinates = lines.iter().flat_map(|(_, record)| {
            [Column::X, Column::Y].into_iter().filter_map(|column| header.cell(record, column))
        });
        let numbers = NumberFormat::judged_by(coordinates);
        let mut rows: Vec<Row> = Vec::with_capacity(lines.len());
        for line in &lines {
            let reader = RowReader { source, header: &header, numbers, line };
            rows.push(reader.row(rows.last())?);
        }
        if rows.len() < 2 {
            let cause = if rows.is_empty() { "no rows" } else { "only one row" };
            return Err(source
                .problem(header.offset, format!("this header has {cause} under it"))
                .help("play for a few seconds, and let the game close the file"));
        }
        Ok(Self { name: source.name().to_owned(), rows, logged: header.buttons(), notes })
    }

    /// Whether every position is a whole number, which hides small changes of speed.
    pub(crate) fn is_whole(&self) -> bool {
        self.rows.iter().all(|row| row.at.x.fract() == 0.0 && row.at.y.fract() == 0.0)
    }
}

/// The lines under the header that are rows.
fn lines(source: &Source, header: &Header, notes: &mut Vec<String>) -> Result<Vec<Line>, Problem> {
    let (mut lines, mut passed_over) = (Vec::new(), 0);
    for (offset, record) in header.records(source.text()).skip(1) {
        if !header.is_row(&record) {
            passed_over += usize::from(record.iter().any(|cell| !cell.is_empty()));
        } else if lines.len() == MAX_ROWS {
            let cause = format!("the trace is too long: the limit is {MAX_ROWS} rows");
            return Err(source.problem(offset, cause).help("keep the rows above this one"));
        } else {
            lines.push((offset, record));
        }
    }
    match passed_over {
        0 => {}
        1 => notes.push("1 line among the rows is not a row, and is passed over".into()),
        count => {
            notes.push(format!("{count} lines among the rows are not rows, and are passed over"))
        }
    }
    // A game that is closed while it writes leaves half a row.
    let is_cut = |(_, record): &mut Line| !source.text().ends_with('\n') && header.is_short(record);
    if lines.pop_if(is_cut).is_some() {
        notes.push("its last row is cut short, and is left out".into());
    }
    Ok(lines)
}

struct RowReader<'a> {
    source: &'a Source,
    header: &'a Header,
    numbers: NumberFormat,
    line: &'a Line,
}

impl RowReader<'_> {
    fn row(&self, last: Option<&Row>) -> Result<Row, Problem> {
        self.check_length()?;
        let at = Position { x: self.number(Column::X)?, y: self.number(Column::Y)? };
        Ok(Row { tick: self.tick(last.map(|row| row.tick))?, buttons: self.buttons()?, at })
    }

    fn problem(&self, cause: impl std::fmt::Display) -> Problem {
        self.source.problem(self.line.0, cause)
    }

    fn cell(&self, column: Column) -> Option<&str> {
        self.header.cell(&self.line.1, column)
    }

    fn check_length(&self) -> Result<(), Problem> {
        let (record, wanted) = (&self.line.1, self.header.width());
        let is_long = record.iter().skip(wanted).any(|cell| !cell.is_empty());
        if !is_long && !self.header.is_short(record) {
            return Ok(());
        }
        let problem = self
            .problem(format!("this row has {} cells, and the header has {wanted}", record.len()));
        Err(match is_long && self.header.separator == b',' {
            true => problem.help("if its numbers have decimal commas, put `;` between the cells"),
            false => problem,
        })
    }

    fn number(&self, column: Column) -> Result<f64, Problem> {
        let (cell, name) = (self.cell(column).unwrap_or_default(), self.header.name(column));
        match self.numbers.read(cell) {
            Some(number) if number.abs() <= MAX_NUMBER => Ok(number),
            Some(_) => {
                Err(self.problem(format!("`{name}` is too large: the limit is {MAX_NUMBER}")))
            }
            None if cell.is_empty() => Err(self.problem(format!("`{name}` is empty in this row"))),
            None => Err(self.problem(format!("`{name}` is `{cell}`, which is not a number"))),
        }
    }

    fn tick(&self, last: Option<i64>) -> Result<i64, Problem> {
        let Some(cell) = self.cell(Column::Tick) else { return Ok(last.unwrap_or(0) + 1) };
        let next = last.map(|last| last + 1);
        // A spreadsheet may write tick 1000 as `1,000` or `1.000`.
        if let Some(next) = next.filter(|next| cell.replace([',', '.'], "") == next.to_string()) {
            return Ok(next);
        }
        let number = self.number(Column::Tick)?;
        if number.fract() != 0.0 {
            let name = self.header.name(Column::Tick);
            return Err(self
                .problem(format!("`{name}` is `{cell}`, which is not a count of ticks"))
                .help("number the rows 1, 2, 3, or leave the column out"));
        }
        let tick = number as i64;
        let Some(last) = last.filter(|&last| tick != last + 1) else { return Ok(tick) };
        let (cause, help) = if tick == last {
            (format!("tick {tick} has two rows"), ONE_ROW_A_TICK)
        } else if tick < last {
            (format!("the ticks go back from {last} to {tick}"), "keep one run in a file, in order")
        } else {
            (format!("the ticks jump from {last} to {tick}"), ONE_ROW_A_TICK)
        };
        Err(self.problem(cause).help(help))
    }

    fn buttons(&self) -> Result<Buttons, Problem> {
        let refusal = |column, cell, wanted| {
            let name = self.header.name(column);
            self.problem(format!("`{name}` is `{cell}`, which is not {wanted}"))
                .help("a button is held or not, so record with keys, not with a stick")
        };
        let mut held = Buttons::NONE;
        for (_, button) in BUTTONS {
            let column = Column::Button(button);
            let Some(cell) = self.cell(column) else { continue };
            match is_held(cell, self.numbers) {
                Some(true) => held = held | button,
                Some(false) => {}
                None => return Err(refusal(column, cell, "1, 0, true or false")),
            }
        }
        let Some(cell) = self.cell(Column::Axis) else { return Ok(held) };
        match self.numbers.read(cell) {
            Some(-1.0) => Ok(held | Buttons::LEFT),
            Some(0.0) => Ok(held),
            Some(1.0) => Ok(held | Buttons::RIGHT),
            _ => Err(refusal(Column::Axis, cell, "-1, 0 or 1")),
        }
    }
}
