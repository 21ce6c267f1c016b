//! The same run, saved in many ways.

use crate::support::{TOUR, YARD, compare, csv, level, trace};
use levelproof_trace::MAX_ROWS;

const HEADER: &str = "tick,left,right,jump,dash,up,down,x,y";

/// Changes the cells of each line, the header too.
fn by_cell(text: &str, change: impl Fn(&mut Vec<String>)) -> String {
    let line = |line: &str| {
        let mut cells = line.split(',').map(str::to_owned).collect();
        change(&mut cells);
        cells.join(",") + "\n"
    };
    text.lines().map(line).collect()
}

fn with_buttons(text: &str, [up, down]: [&str; 2]) -> String {
    by_cell(text, |cells| {
        for cell in cells[1..7].iter_mut().filter(|cell| cell.len() == 1) {
            *cell = if cell == "1" { down } else { up }.to_owned();
        }
    })
}

#[test]
fn a_win_is_written_a_tick_to_a_row_and_ends_at_the_exit() {
    let text = csv(&level(".@X\n###", "run_speed = 120"), "-*1 RD*1 RUV*99");
    let expected = "1,0,0,0,0,0,0,24.0000,16.0000\n2,0,1,0,1,0,0,26.0000,16.0000\n3,0,1,0,0,1,1,28.0000,16.0000\n";
    assert_eq!(text, format!("{HEADER}\n{expected}"));
}

#[test]
fn every_usual_way_to_save_a_trace_gives_the_same_run() {
    let yard = level(YARD, "");
    let plain = csv(&yard, TOUR);
    let utf_16 = format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let each_line =
        |change: fn(&str) -> String| plain.lines().map(|it| change(it) + "\n").collect::<String>();
    let axis = by_cell(&plain, |cells| {
        let [left, right] = [cells.remove(1), cells.remove(1)].map(|cell| cell.parse::<i32>());
        cells.push(left.map_or("dir".into(), |left| (right.unwrap() - left).to_string()));
    });
    let forms = [
        (plain.replace(',', ";"), ""),
        (plain.replace(',', ";").replace('.', ","), ""),
        (format!("sep=;\n{}", plain.replace(',', ";")), ""),
        (plain.replace(',', "\t").replace('.', ","), ""),
        (plain.replace(',', " | "), ""),
        (plain.replace(',', "   "), ""),
        (plain.replace(',', ", "), ""),
        (
            by_cell(&plain, |it| {
                it.iter_mut().for_each(|it| *it = format!("\"{}\"", it.replace('.', ",")))
            }),
            "",
        ),
        (format!("\u{feff}{}", plain.replace('\n', "\r\n")), ""),
        (plain.replace('\n', "\n\n"), ""),
        (plain.trim_end().to_uppercase(), ""),
        (plain.replace('\n', ",\n"), ""),
        (with_buttons(&plain, ["False", "True"]), ""),
        (with_buttons(&plain, ["nil", "true"]), ""),
        (with_buttons(&plain, ["FALSCH", "WAHR"]), ""),
        (with_buttons(&plain, ["", "1.0"]), ""),
        (by_cell(&plain, |cells| cells.reverse()), ""),
        (by_cell(&plain, |cells| cells.insert(1, cells[0].replace("tick", "velocity_x"))), ""),
        (by_cell(&plain, |cells| cells.insert(7, cells[0].replace("tick", "pos_x"))), ""),
        (by_cell(&plain, |cells| _ = cells.drain(4..7)), "never held: dash, up, down"),
        (by_cell(&plain, |cells| _ = cells.remove(0)), "each row is one"),
        (axis, "`dir` is left and right"),
        (
            plain.replace(
                HEADER,
                "Frame,ui_left,move_right,isJumpPressed,dash,up,key_down,position.x,Player Y (px)",
            ),
            "`Frame` is tick, `ui_left` is left, `move_right` is right, `isJumpPressed` is jump",
        ),
        (format!("Godot Engine v4.2 - \"x, y\nOpenGL API 3.3, x, y\n\n{plain}"), ""),
        (
            plain.replace("\n50,", "\nWARNING: 2 sounds, 1 lost\n50,") + "Bye\n",
            "2 lines among the rows",
        ),
        (each_line(|line| format!("game.js:42 {line}")), ""),
        (each_line(|line| format!("{line} game.js:42:7")), ""),
        (format!("{plain}575,0,1,0"), "last row is cut short"),
    ];
    let expected = compare(&yard, &plain).0;
    assert_eq!((expected.ticks, expected.largest.pixels), (574, 0.0));
    let forms = forms.into_iter().map(|(text, note)| (text.into_bytes(), note));
    for (bytes, note) in forms.chain([(utf_16, "")]) {
        let shown = String::from_utf8_lossy(&bytes[..160]).into_owned();
        assert!(trace(&bytes).is_ok(), "{shown}: {:?}", trace(&bytes).err());
        let (comparison, reading) = compare(&yard, &bytes);
        assert_eq!(comparison.trace_path, expected.trace_path, "{shown}");
        assert_eq!(comparison.our_path, expected.our_path, "{shown}");
        assert!(reading.contains(note), "{shown}: {reading}");
    }
}

#[test]
fn a_mark_between_thousands_is_told_from_a_decimal_mark() {
    let hall = level(
        &format!("{}@{}X\n{}", ".".repeat(62), ".".repeat(9), "#".repeat(73)),
        "run_speed = 90",
    );
    for [first, second, third] in [
        ["1,001.5", "1,003", "1,004.5"],
        ["1.001,5", "1.003", "1 004,5"],
        ["1001,500", "1003,000", "1004,500"],
    ] {
        let (comparison, _) =
            compare(&hall, format!("right;x;y\n1;{first};16\n1;{second};16\n1;{third};16\n"));
        let path: Vec<_> = comparison.trace_path.iter().map(|at| at.x).collect();
        assert_eq!(path, [1001.5, 1003.0, 1004.5]);
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_line_and_cause() {
    let rows = |rows: &str| format!("log\ntick,right,x,y\n1,0,5,5\n\n{rows}\n");
    let cases = [
        (String::new(), "run.csv: the file is empty"),
        (
            "1,0,0,5,5\n2,0,0,5,5\n".into(),
            "no line of it names the columns; begin with the line `tick,",
        ),
        (
            "tick,right,position\n".into(),
            "run.csv:1:1: this header has no column for `x` or for `y`",
        ),
        ("tick;right;x;z\n".into(), "no column for `y`"),
        ("tick,x,y\n1,5,5\n".into(), "no column for any button"),
        ("right,pos_x,body_x,y\n".into(), "both `pos_x` and `body_x` could be x"),
        ("tick,right,x,y\n".into(), "has no rows under it"),
        (rows(""), "run.csv:2:1: this header has only one row"),
        (
            rows("2,0,5,25,5,75"),
            "run.csv:5:1: this row has 6 cells, and the header has 4; if its numbers have decimal commas",
        ),
        (rows("2,0,5"), "this row has 3 cells"),
        (rows("2,0,nan,5"), "5:1: `x` is `nan`, which is not a number"),
        (rows("2,0,,5"), "`x` is empty"),
        (rows("2,0,5,1e30"), "`y` is too large"),
        (rows("2,0.4,5,5"), "`right` is `0.4`, which is not 1, 0, true or false"),
        (rows("1,0,5,5"), "tick 1 has two rows; log one row in each physics step"),
        (rows("4,0,5,5"), "the ticks jump from 1 to 4"),
        (
            rows("2,0,5,5\ntick,right,x,y\n1,0,5,5"),
            "7:1: the ticks go back from 2 to 1; keep one run",
        ),
        (rows("1.016,0,5,5"), "which is not a count of ticks"),
        ("\n".repeat(1_001) + &rows("2,0,5,5"), "no header is among its first 1000 lines"),
    ];
    for (text, expected) in cases {
        let problem = trace(&text).unwrap_err().to_string();
        assert!(problem.contains(expected), "{problem}");
    }
}

#[test]
fn the_limit_on_rows_is_as_stated() {
    let of = |rows| trace(format!("right,x,y\n{}", "0,5,5\n".repeat(rows)));
    assert!(of(MAX_ROWS).is_ok());
    assert!(of(MAX_ROWS + 1).unwrap_err().cause.contains("the limit is 216000 rows"));
}
