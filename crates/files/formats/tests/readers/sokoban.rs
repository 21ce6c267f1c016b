use crate::support::*;

#[track_caller]
fn assert_boards(text: &str, wanted: &[&str]) {
    let levels = read("set.sok", text);
    let problems: Vec<_> = levels.iter().filter_map(|level| level.as_ref().err()).collect();
    assert_eq!(drawn(&levels), wanted, "in\n{text}\n{problems:?}");
}

const BETWEEN_LEVELS: [&str; 30] = [
    "",
    "; 2",
    "; #####",
    "Level 2",
    "Level #2",
    "2.",
    "#2",
    "# 2",
    "## 2.",
    "# 2 #",
    "### 2 ###",
    "### Level two ###",
    "# Push the $ with @",
    "# B",
    "# ...",
    "P",
    "-------",
    "--------------------",
    "____________________",
    "====================",
    "********************",
    "####################",
    "#------------------#",
    "####################\n# by bob@crate.org #\n####################",
    "Author: someone@crate.org",
    "Solution: ulDrrU",
    "Saved game\n3r2(uL)\nddRR*ull",
    "Comment:\n#####\n#@$.#\n#####\nComment-End:",
    "```",
    "\u{c}",
];

#[test]
fn notes_and_rules_change_no_board_whether_or_not_they_touch_it() {
    for note in BETWEEN_LEVELS {
        for (above, below) in [("\n", "\n"), ("", "\n"), ("\n", ""), ("", "")] {
            let gap = format!("{above}{note}\n{below}");
            assert_boards(&format!("{gap}{YARD}{gap}{NOOK}{gap}{YARD}{gap}"), &[YARD, NOOK, YARD]);
        }
    }
}

#[test]
fn boards_that_touch_are_parted_by_their_walls() {
    assert_boards(&format!("{YARD}{NOOK}{YARD}{YARD}"), &[YARD, NOOK, YARD, YARD]);
}

#[test]
fn damaged_boards_that_touch_keep_their_numbers() {
    for (offset, _) in YARD.match_indices('#') {
        let bad = format!("{}x{}", &YARD[..offset], &YARD[offset + 1..]);
        assert_boards(
            &format!("{NOOK}{bad}{bad}{NOOK}{bad}{YARD}"),
            &[NOOK, "refused", "refused", NOOK, "refused", YARD],
        );
    }
    let open = YARD.replace("#     #", "#");
    assert_boards(&format!("{open}{open}{NOOK}"), &[&open, &open, NOOK]);
}

#[test]
fn rooms_that_share_a_wall_are_one_board() {
    assert_refused(
        read("a.xsb", "#####\n#@$.#\n#####\n#@$.#\n#####"),
        "4:2: the map has more than one start",
    );
    let sealed = "#####\n#@$.#\n#####\n#####\n#$ .#\n#####\n";
    assert_boards(sealed, &[sealed]);
}

#[test]
fn thick_walls_are_kept() {
    let thick = "#####\n#####\n#@$.#\n#####\n#####\n";
    assert_boards(&format!("; 0\n{thick}\n; 1\n{thick}"), &[thick, thick]);
}

#[test]
fn every_spelling_of_a_board_gives_the_same_level() {
    let each_row = |change: fn(&str) -> String| NOOK.lines().map(change).collect::<String>();
    for spelling in [
        NOOK.replace(' ', "-"),
        NOOK.replace(' ', "_"),
        NOOK.replace(' ', "\u{a0}"),
        NOOK.replace('+', "P").replace('$', "b"),
        each_row(|row| format!("    {row}\n")),
        each_row(|row| format!("\t{row} \t\n")),
        each_row(|row| format!("{row} ; a remark\n")),
        each_row(|row| format!("{row}\n; a remark\n")),
        each_row(|row| format!("{row}\n\n")),
        "2-4#|3#2-#|#+$-$#|#3-.#|6#".into(),
        "2-4#|3#2-#|#+$-$#|#3-.#|6#|".into(),
        "2-4#|3#2-#|\n#+$-$#|#3-.#|\n6#".into(),
        "2-4#|3#2-#\n|#+$-$#|#3-.#\n6#".into(),
        "2-4#\n3#2-#\n#+$-$#\n#3-.#\n6#".into(),
        "2-2(2#)|3#2-#|#+$-$#|#3-.#|3(##)".into(),
    ] {
        assert_boards(&format!("{spelling}\n\n{spelling}"), &[NOOK, NOOK]);
    }
    assert_boards(&YARD.replace('@', "p").replace('*', "B"), &[YARD]);
}

#[test]
fn each_packed_line_is_a_level() {
    let hall = "#####\n#@$.#\n#####\n";
    assert_boards("5#|#@$.#|5#\n5#|\n#@$.#|5#\n5#|#@$.#|5#", &[hall; 3]);
}

#[test]
fn a_packed_line_wrapped_inside_a_row_is_refused() {
    assert_refused(
        read("a.sok", "7#|#2-.2-#|#-$#\n$-#|#-@*-.#|#5-#|7#"),
        "1:16: this line seems to end inside a row",
    );
}

#[test]
fn rows_need_not_begin_with_a_wall() {
    for board in [
        " ***\n*@$.#\n#####\n",
        "*****\n*@$.*\n#####\n*****\n",
        "#####\n#@$.#\n#####\n  $\n",
        "#@$.#\n",
        "@$.\n",
    ] {
        assert_boards(&format!("{YARD}\n{board}\n{board}"), &[YARD, board, board]);
    }
    assert_boards("-----\n-@$.-\n-----", &["\n @$.\n\n"]);
}

#[test]
fn an_ornament_below_a_blank_line_is_no_level() {
    assert_boards(&format!("{YARD}\n###\n#*#\n###\n\n{NOOK}"), &[YARD, NOOK]);
}

#[test]
fn a_blank_line_or_a_note_never_cuts_a_board_silently() {
    for (insert, cause) in
        [("", "a blank line cuts"), ("   ", "a blank line cuts"), ("Page two", "unknown mark")]
    {
        for row in 1..YARD.lines().count() {
            let mut rows: Vec<_> = YARD.lines().collect();
            rows.insert(row, insert);
            let text = format!("{NOOK}\n{}\n\n{NOOK}", rows.join("\n"));
            assert_boards(&text, &[NOOK, "refused", NOOK]);
            assert_refused(pick("a.xsb", &text, "2"), cause);
        }
    }
}

#[test]
fn a_board_that_lost_a_row_is_not_proved_by_halves() {
    for row in ["", "Page two", "#  ## see below", "#   ##1"] {
        let board = format!("####\n#  #\n{row}\n#@$  .#\n#######\n");
        let mirrored: String = board.lines().rev().map(|row| row.to_owned() + "\n").collect();
        assert_boards(&[&board, NOOK, &mirrored].join("\n"), &["refused", NOOK, "refused"]);
    }
}

#[test]
fn a_stray_mark_in_any_cell_is_pointed_at() {
    for (offset, _) in YARD.char_indices().filter(|&(_, mark)| mark != '\n') {
        for stray in ["x", "?", "é", "\t"] {
            let board = format!("{}{stray}{}", &YARD[..offset], &YARD[offset + 1..]);
            let (row, column) = (offset / 8, offset % 8);
            // A tab at the end of a row is a trailing blank.
            if stray == "\t" && column == 6 {
                continue;
            }
            let text = format!("{NOOK}\n{board}\n{NOOK}");
            assert_boards(&text, &[NOOK, "refused", NOOK]);
            assert_refused(
                pick("a.xsb", &text, "2"),
                &format!("a.xsb:{}:{}: level 2", row + 7, column + 1),
            );
        }
    }
}

#[test]
fn a_digit_in_a_written_out_board_is_not_a_count() {
    assert_refused(read("a.xsb", YARD.replace("#     #", "#  1  #")), "5:4: a digit");
    assert_refused(read("a.xsb", YARD.replacen("#######", "####1##", 1)), "1:5: a digit");
    assert_refused(read("a.xsb", YARD.replace("#     #", "#  |  #")), "5:4: a digit or `|`");
}

#[test]
fn a_semicolon_typed_over_a_mark_is_not_a_remark() {
    for (row, place) in [("; $#$ #", "3:1"), ("# $;$ #", "3:4"), ("# $#$ ;", "3:7")] {
        assert_refused(read("a.xsb", YARD.replace("# $#$ #", row)), &format!("{place}: this `;`"));
    }
    assert_boards(&YARD.replace('\n', ";\n"), &[YARD]);
}

#[test]
fn tabs_do_not_pass_for_spaces_in_indentation() {
    assert_refused(read("a.xsb", "\t#####\n        #@$.#\n\t#####"), "a tab");
}

#[test]
fn a_bad_level_keeps_its_number() {
    for bad in [
        YARD.replace('@', " "),
        YARD.replace("#     #", "#  @  #"),
        YARD.replace("@* .", "@oops$"),
        "#####\n#S O#\n#####\n".into(),
        "5#|#@$.#|5\n".into(),
        "5#|#@$.2(#|5#\n".into(),
    ] {
        for gap in ["\n", "----------\n"] {
            let text = [NOOK, &bad, NOOK].join(gap);
            assert_boards(&text, &[NOOK, "refused", NOOK]);
            assert_eq!(only(pick("a.xsb", &text, "3")).source, "a.xsb#3");
        }
    }
}

#[test]
fn prose_alone_holds_no_level() {
    assert_refused(read("a.txt", "# Notes\n\nPush $ to . with @.\n##########\n"), "no level found");
}
