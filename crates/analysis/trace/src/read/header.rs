//! Finding the header, and what each of its columns holds.

use super::cells::{NumberFormat, without_call_site};
use crate::write::BUTTONS;
use csv::{ReaderBuilder, StringRecord, Trim};
use levelproof_formats::{Problem, Source};
use levelproof_platform::Buttons;

/// How far down the header may be.
const MAX_LINES_ABOVE: usize = 1_000;
const SEPARATORS: [u8; 5] = *b",;\t| ";
const USUAL: &str = "begin with the line `tick,left,right,jump,dash,up,down,x,y`";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Column {
    Tick,
    Button(Buttons),
    /// Left and right as -1, 0 or 1.
    Axis,
    X,
    Y,
}

/// Words that a name may have besides the one that matters, as in `player_pos_x` or
/// `isJumpPressed`.
const BUTTON_WORDS: [&str; 15] = [
    "ui", "move", "input", "in", "key", "keys", "btn", "button", "action", "is", "pressed", "held",
    "cursors", "player", "p1",
];
const PLACE_WORDS: [&str; 19] = [
    "pos", "position", "p", "player", "global", "world", "body", "sprite", "rect", "feet", "foot",
    "centre", "center", "px", "pixels", "self", "hero", "location", "coord",
];
const TICK_WORDS: [&str; 8] = ["physics", "number", "no", "nr", "index", "count", "id", "game"];

/// Whether a name is one of `cores`, with nothing but `extras` before or after it.
fn is_called(name: &str, cores: &[&str], extras: &[&str]) -> bool {
    /// No real name has more, and the search doubles with each.
    const MAX_EXTRAS: usize = 4;
    fn within(name: &str, cores: &[&str], extras: &[&str], left: usize) -> bool {
        let mut rests = extras.iter().flat_map(|it| [name.strip_prefix(it), name.strip_suffix(it)]);
        cores.contains(&name)
            || left > 0
                && rests.any(|rest| rest.is_some_and(|it| within(it, cores, extras, left - 1)))
    }
    within(name, cores, extras, MAX_EXTRAS)
}

impl Column {
    /// The column that a name stands for, and whether that is our own name for it.
    fn named(written: &str) -> Option<(Self, bool)> {
        let letters = written.chars().filter(|letter| letter.is_alphanumeric());
        let name: String = letters.flat_map(char::to_lowercase).collect();
        let button = |button, cores: &'static [&'static str]| {
            (Self::Button(button), cores, &BUTTON_WORDS[..])
        };
        let all: [(Self, &[&str], &[&str]); 10] = [
            (Self::Tick, &["tick", "ticks", "frame", "frames", "step"], &TICK_WORDS),
            (Self::X, &["x"], &PLACE_WORDS),
            (Self::Y, &["y"], &PLACE_WORDS),
            button(Buttons::LEFT, &["left", "l", "leftdown"]),
            button(Buttons::RIGHT, &["right", "r", "rightdown"]),
            button(Buttons::JUMP, &["jump", "j", "space", "accept", "jumpdown", "spacedown"]),
            button(Buttons::DASH, &["dash", "dashdown"]),
            button(Buttons::UP, &["up"]),
            button(Buttons::DOWN, &["down"]),
            (
                Self::Axis,
                &["axis", "horizontal", "dir", "direction", "inputx", "movex", "axisx"],
                &BUTTON_WORDS,
            ),
        ];
        let (column, cores, _) =
            all.iter().find(|(_, cores, extras)| is_called(&name, cores, extras))?;
        Some((*column, name == cores[0]))
    }

    fn meaning(self) -> &'static str {
        match self {
            Self::Tick => "tick",
            Self::Button(own) => BUTTONS.iter().find(|it| it.1 == own).map_or("", |it| it.0),
            Self::Axis => "left and right",
            Self::X => "x",
            Self::Y => "y",
        }
    }
}

/// A cell of a header whose name has a meaning.
struct Named {
    column: Column,
    /// Whether it is the name that [`write_trace`](crate::write_trace) gives, which wins over any
    /// other.
    is_our_name: bool,
    index: usize,
}

pub(super) struct Header {
    /// The offset in the file at which its line begins.
    pub(super) offset: usize,
    pub(super) separator: u8,
    names: Vec<String>,
    /// Each column that is used, and its index in a row.
    columns: Vec<(Column, usize)>,
}

impl Header {
    /// The first line that names `x` and `y` and a button. Failing that, the error is about the
    /// line that comes nearest.
    pub(super) fn find(source: &Source) -> Result<Self, Problem> {
        let text = source.text();
        if text.trim().is_empty() {
            return Err(Problem::new(source.name(), "the file is empty"));
        }
        let (mut nearest, mut offset) = (None::<Self>, 0);
        for line in text.split_inclusive('\n').take(MAX_LINES_ABOVE + 1) {
            for separator in SEPARATORS.into_iter().filter(|&it| line.as_bytes().contains(&it)) {
                let header = Self::of(line, offset, separator);
                if header.missing_column().is_none() {
                    return header.check_duplicates(source).map(|()| header);
                }
                if header.columns.len() > nearest.as_ref().map_or(1, |it| it.columns.len()) {
                    nearest = Some(header);
                }
            }
            offset += line.len();
        }
        let Some((header, lack)) =
            nearest.and_then(|it| it.missing_column().map(|lack| (it, lack)))
        else {
            let cause = format!("no header is among its first {MAX_LINES_ABOVE} lines");
            let is_short = offset == text.len();
            let cause = if is_short { "no line of it names the columns" } else { &cause };
            return Err(Problem::new(source.name(), cause).help(USUAL));
        };
        Err(source
            .problem(header.offset, format!("this header has no column for {lack}"))
            .help(USUAL))
    }

    fn of(line: &str, offset: usize, separator: u8) -> Self {
        let mut header = Self { offset: 0, separator, names: Vec::new(), columns: Vec::new() };
        let record = header.records(line).next().unwrap_or_default().1;
        header.offset = offset;
        header.names = record.iter().map(|name| without_call_site(name).to_owned()).collect();
        let mut named: Vec<_> = header.named().collect();
        named.sort_by_key(|it| !it.is_our_name);
        for Named { column, index, .. } in named {
            if header.index(column).is_none() {
                header.columns.push((column, index));
            }
        }
        // Beside `left` and `right`, a direction is more likely where the player faces.
        if header.index(Column::Button(Buttons::RIGHT)).is_some() {
            header.columns.retain(|(column, _)| *column != Column::Axis);
        }
        header.columns.sort_by_key(|&(_, index)| index);
        header
    }

    fn named(&self) -> impl Iterator<Item = Named> {
        self.names.iter().enumerate().filter_map(|(index, name)| {
            Column::named(name).map(|(column, is_our_name)| Named { column, is_our_name, index })
        })
    }

    fn missing_column(&self) -> Option<&'static str> {
        match (self.index(Column::X), self.index(Column::Y)) {
            (None, None) => Some("`x` or for `y`"),
            (None, _) => Some("`x`"),
            (_, None) => Some("`y`"),
            _ => (self.buttons() == Buttons::NONE).then_some("any button"),
        }
    }

    /// Refuses two columns with an equal claim to one meaning.
    fn check_duplicates(&self, source: &Source) -> Result<(), Problem> {
        for &(column, chosen) in &self.columns {
            let is_ours = Column::named(&self.names[chosen]) == Some((column, true));
            let mut duplicates =
                self.named().filter(|it| it.column == column && it.is_our_name == is_ours);
            if let Some(other) = duplicates.find(|it| it.index != chosen) {
                let (one, other) = (&self.names[chosen], &self.names[other.index]);
                let cause = format!("both `{one}` and `{other}` could be {}", column.meaning());
                return Err(source.problem(self.offset, cause).help("rename or remove one"));
            }
        }
        Ok(())
    }

    /// Its own record and all below it, each with the offset at which it begins.
    pub(super) fn records<'a>(
        &self,
        text: &'a str,
    ) -> impl Iterator<Item = (usize, StringRecord)> + use<'a> {
        let (start, is_spaced) = (self.offset, self.separator == b' ');
        let mut builder = ReaderBuilder::new();
        builder.has_headers(false).flexible(true).trim(Trim::All).delimiter(self.separator);
        // Text cannot fail to be read, and rows may be of any length.
        builder.from_reader(&text.as_bytes()[start..]).into_records().flatten().map(move |record| {
            let offset = start + record.position().map_or(0, |it| it.byte() as usize);
            let blank_lines =
                text.as_bytes()[offset..].iter().take_while(|&&it| it == b'\n').count();
            let record = match is_spaced {
                true => record.iter().filter(|cell| !cell.is_empty()).collect(),
                false => record,
            };
            (offset + blank_lines, record)
        })
    }

    fn index(&self, column: Column) -> Option<usize> {
        self.columns.iter().find(|it| it.0 == column).map(|it| it.1)
    }

    pub(super) fn cell<'a>(&self, record: &'a StringRecord, column: Column) -> Option<&'a str> {
        record.get(self.index(column)?).map(without_call_site)
    }

    /// A column's name, as the file has it.
    pub(super) fn name(&self, column: Column) -> &str {
        self.index(column).map_or("", |index| &self.names[index])
    }

    pub(super) fn width(&self) -> usize {
        self.names.len()
    }

    /// Whether a record ends before a column that is used.
    pub(super) fn is_short(&self, record: &StringRecord) -> bool {
        self.columns.iter().any(|&(_, index)| index >= record.len())
    }

    /// Whether a record is meant for a row, though it may be a faulty one. The rest are what else
    /// the engine printed, or a spreadsheet's totals.
    pub(super) fn is_row(&self, record: &StringRecord) -> bool {
        let is_number =
            |column| self.cell(record, column).and_then(|it| NumberFormat::ANY.read(it)).is_some();
        let numbers = self.columns.iter().filter(|it| is_number(it.0)).count();
        match self.index(Column::Tick) {
            Some(_) => is_number(Column::Tick) && numbers > 1,
            None => is_number(Column::X) || is_number(Column::Y) || numbers > 1,
        }
    }

    pub(super) fn buttons(&self) -> Buttons {
        self.columns.iter().fold(Buttons::NONE, |all, (column, _)| match column {
            Column::Button(button) => all | *button,
            Column::Axis => all | Buttons::LEFT | Buttons::RIGHT,
            _ => all,
        })
    }

    /// What reading the file by this header takes on trust.
    pub(super) fn notes(&self) -> Vec<String> {
        let renamed = self.columns.iter().filter_map(|&(column, index)| {
            let (name, meaning) = (&self.names[index], column.meaning());
            (!name.eq_ignore_ascii_case(meaning)).then(|| format!("`{name}` is {meaning}"))
        });
        let renamed = Some(renamed.collect::<Vec<_>>().join(", ")).filter(|it| !it.is_empty());
        let lacks_ticks = self.index(Column::Tick).is_none();
        let counted = lacks_ticks.then(|| "no column counts ticks, so each row is one".to_owned());
        let missing = BUTTONS.iter().filter(|(_, button)| !self.buttons().has(*button));
        let missing: Vec<_> = missing.map(|(name, _)| *name).collect();
        let never = (!missing.is_empty())
            .then(|| format!("buttons with no column are never held: {}", missing.join(", ")));
        [renamed, counted, never].into_iter().flatten().collect()
    }
}
