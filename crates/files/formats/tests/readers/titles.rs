use crate::support::*;

#[test]
fn titles_are_found_above_and_below() {
    for layout in [
        "; NAME\n\nBOARD\n",
        "NAME\nBOARD\n",
        "NAME\nBOARD",
        "'NAME'\nBOARD\n",
        "# NAME\nBOARD\n",
        "### NAME ###\nBOARD\n",
        "NAME\n=====\n\nBOARD\n",
        "NAME\n\n----------\n\nBOARD\n",
        "Title: NAME\nAuthor: Me\nBOARD\n",
        "Title: NAME\n\nBOARD\n",
        "; Title: NAME\nBOARD\n",
        "BOARDTitle: NAME\nAuthor: Me\n\n",
        "BOARD\nTitle: NAME\n\n",
        "; 1\n\nBOARDtitle:NAME\nComment:\nTitle: no\nComment-End:\n\n",
        "BOARDNAME\n\n",
        "BOARD; NAME\n\n",
        "NAME\n\nBOARDSolution\nulDrrU\n\n",
    ] {
        let level = |name, board| layout.replace("NAME", name).replace("BOARD", board);
        let text = level("Yard", YARD) + &level("Nook", NOOK) + &level("Last", YARD);
        assert_eq!(titles(&read("a.sok", &text)), ["Yard", "Nook", "Last"], "in\n{text}");
    }
}

#[test]
fn a_numbered_heading_is_a_title() {
    assert_eq!(titles(&read("a.xsb", format!("#7\n{YARD}\n#8\n{NOOK}"))), ["7", "8"]);
}

#[test]
fn the_title_of_the_collection_is_not_that_of_its_first_level() {
    let text = format!("Title: My set\n\n; Yard\n{YARD}\n; Nook\n{NOOK}");
    assert_eq!(titles(&read("a.sok", text)), ["Yard", "Nook"]);
}

#[test]
fn prose_and_solutions_are_not_titles() {
    let text = format!("one\ntwo\nthree\nfour\n\n{YARD}\nulDrrU\n\n{NOOK}");
    assert_eq!(titles(&read("a.sok", text)), ["", ""]);
}

#[test]
fn a_level_is_picked_by_number_before_title() {
    let text = format!("; 2\n{YARD}\n; Quiet nook\n{NOOK}\n; 40\n{YARD}");
    for (choice, source) in [("2", "a.sok#2"), ("quiet NOOK", "a.sok#2"), ("40", "a.sok#3")] {
        assert_eq!(only(pick("a.sok", &text, choice)).source, source);
    }
    assert_refused(pick("a.sok", &text, "Quite nook"), "did you mean `Quiet nook`?");
    assert_refused(pick("a.sok", &text, "4"), "numbered 1 to 3");
}

#[test]
fn picking_a_bad_level_by_title_gives_its_fault() {
    let text = format!("; Yard\n{}\n; Nook\n{NOOK}", YARD.replace('@', " "));
    assert_refused(pick("a.sok", &text, "Yard"), "no start");
}

#[test]
fn a_title_may_have_a_colon() {
    for names in [["Room 1: The Hall", "Room 2: The Cellar"], ["Coda: Dawn", "Finale: Dusk"]] {
        for layout in [
            "NAME\n\nBOARD\n",
            "; NAME\nBOARD\n",
            "NAME\nAuthor: Me\nBOARD\n",
            "NAME\n\nBOARDAuthor: Me\nSolution 1:\nulDrrU\n\n",
            "BOARD; NAME\n; Copyright: Me\n\n",
        ] {
            let level = |name| layout.replace("NAME", name).replace("BOARD", YARD);
            let text = names.map(level).concat();
            assert_eq!(titles(&read("a.sok", &text)), names, "in\n{text}");
        }
    }
}

#[test]
fn keys_with_their_values_are_not_titles() {
    for line in ["Author: Me", "Date of Last Change: 2001", "Solution 2: ulDrrU", "Best moves: 9"] {
        for layout in ["LINE\n\nBOARD\n", "BOARDLINE\n\n"] {
            let text = layout.replace("LINE", line).replace("BOARD", YARD).repeat(2);
            assert_eq!(titles(&read("a.sok", &text)), ["", ""], "in\n{text}");
        }
    }
}

#[test]
fn titles_under_their_boards_stay_with_them() {
    for (opening, layout) in [
        ("; Tiny pack\n\n; Three small rooms.\n\n", "BOARD; NAME\n; Copyright: nobody\n\n"),
        ("Tiny pack\n", "BOARDAuthor: Me\nNAME\n\n"),
        ("", "BOARD; NAME\n"),
        ("", "BOARD\n; NAME\n\n"),
    ] {
        let level = |name| layout.replace("NAME", name).replace("BOARD", YARD);
        let text = opening.to_owned() + &["Attic", "Barn", "Cellar"].map(level).concat();
        assert_eq!(titles(&read("a.xsb", &text)), ["Attic", "Barn", "Cellar"], "in\n{text}");
    }
    let text = format!("Tiny pack\n\n{YARD}; Attic\n\n{NOOK}\n{YARD}; Cellar\n");
    assert_eq!(titles(&read("a.xsb", text)), ["Attic", "", "Cellar"]);
}
