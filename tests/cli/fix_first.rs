//! The report's "Fix first", held against the rest of its page and against the JSON.

use crate::support::{Project, gap, level};
use serde_json::Value;

const GUIDES: [&str; 4] = [
    "genre = 'action'\ngame_type = 'indie-action'",
    "genre = 'horror'\ngame_type = 'mobile-casual'",
    "guide = { high_share = 0, high_share_tolerance = 0, checkpoint_minutes = [0, 0.01], level_minutes = [0, 0.01] }",
    "guide.pacing = [{ name = 'calm', minutes = [0, 0.1], intensity = [0, 0.1] }, { name = 'wild', minutes = [0.1, 99], intensity = [9.9, 10] }]",
];
const PLANS: [&str; 4] = [
    include_str!("../../examples/plans/rpg.toml"),
    include_str!("../../examples/plans/horror.toml"),
    include_str!("../../examples/plans/shooter.toml"),
    include_str!("../../examples/plans/roguelike.toml"),
];

struct Page(String);

impl Page {
    fn of(project: &Project, arguments: &[&str]) -> Self {
        let run = project.run(&[&["report", "--out", "r.html"], arguments].concat());
        Self(std::fs::read_to_string(project.path("r.html")).expect(&run.errors))
    }

    fn section(&self, id: &str) -> &str {
        let (_, rest) = self.0.split_once(&format!("<section id=\"{id}\">")).expect(id);
        rest.split_once("</section>").unwrap().0
    }

    /// The words of each row of "Fix first", in lower case.
    fn rows(&self) -> Vec<String> {
        let words = |row: &str| -> String {
            let pieces = row.split('<').map(|piece| piece.split_once('>').map_or(piece, |it| it.1));
            pieces.collect::<String>().to_lowercase()
        };
        self.section("fix-first").split("<div class=\"note\">").skip(1).map(words).collect()
    }

    /// How many marks of a missed target it has. Each must lead into "Fix first".
    fn linked_misses(&self) -> usize {
        let links: Vec<_> = self.0.split("<a class=\"missed\" href=\"#").skip(1).collect();
        for (id, _) in links.iter().map(|rest| rest.split_once('"').unwrap()) {
            assert!(self.section("fix-first").contains(&format!("id=\"{id}\"")), "{id}");
        }
        let marks = ["over", "under", "not met"]
            .map(|it| self.0.matches(&format!("</span>{it}</span>")).count());
        assert_eq!(marks.iter().sum::<usize>(), links.len());
        links.len()
    }

    #[track_caller]
    fn assert_lists(&self, advice: &Value, level: &str) {
        let message = advice["message"].as_str().unwrap().replace('`', "").to_lowercase();
        let place = match &advice["at"] {
            Value::Null => "as a whole".to_owned(),
            at => format!("at column {}, row {}", at[0], at[1]),
        };
        let is_it = |row: &String| [&message, level, &place].iter().all(|it| row.contains(it));
        assert!(self.rows().iter().any(is_it), "{level}: {advice} is not in {:#?}", self.rows());
    }
}

/// The figures in some JSON that miss their targets.
fn misses(value: &Value) -> usize {
    match value {
        Value::Array(all) => all.iter().map(misses).sum(),
        Value::Object(keys) => {
            usize::from(value["fits"] == false) + keys.values().map(misses).sum::<usize>()
        }
        _ => 0,
    }
}

/// A campaign of `count` levels of both kinds, all under one guide.
fn campaign(guide: &str, count: usize) -> Project {
    let project = Project::with(&[]);
    let mut list = String::new();
    for number in 1..=count {
        let text = match number % 3 {
            0 => level(guide, "#########|#@.k.L.N#|#########"),
            _ => format!("{guide}\n{}", gap(1 + number % 4)),
        };
        project.save(&format!("{number}.toml"), &format!("title = 'Stage {number}!'\n{text}"));
        list += &format!("[[levels]]\nfile = '{number}.toml'\n");
    }
    project.save("c.toml", &list);
    project
}

#[test]
fn every_missed_target_is_there_with_its_level_and_place() {
    // The last has more levels than are shown in full.
    for (guide, count) in GUIDES.into_iter().zip([4, 4, 4, 4]).chain([(GUIDES[0], 27)]) {
        let project = campaign(guide, count);
        let (page, (_, run)) =
            (Page::of(&project, &["c.toml"]), project.json(&["check", "c.toml"]));
        let mut listed = 0;
        let levels = run["levels"].as_array().unwrap().iter().zip(1..);
        let of_levels = levels.map(|(level, number)| (&level["design"]["advice"], Some(number)));
        for (all, number) in of_levels.chain([(&run["campaigns"][0]["advice"], None)]) {
            for advice in all.as_array().unwrap() {
                let number = number.or(advice["level"].as_u64());
                page.assert_lists(
                    advice,
                    &number.map_or("the campaign".into(), |it| format!("stage {it}!")),
                );
                listed += usize::from(advice["topic"] != "climax");
            }
        }
        assert!(listed > 0 && listed == misses(&run), "{guide}: {listed} of {}", misses(&run));
        let marked = page.linked_misses();
        assert!(marked == listed || count > 24 && marked > 24, "{guide}: {marked} of {listed}");
        assert!(!page.0.contains("Nothing was found to fix"));
    }
}

#[test]
fn a_plans_missed_targets_are_there_too() {
    let mut marked = 0;
    for (plan, genre) in PLANS.into_iter().zip(["roguelike", "rpg", "horror", "shooter"]) {
        let line = plan.lines().find(|line| line.starts_with("genre")).unwrap();
        let project =
            Project::with(&[("p.toml", &plan.replacen(line, &format!("genre = '{genre}'"), 1))]);
        let page = Page::of(&project, &["p.toml"]);
        marked += page.linked_misses();
        for finding in
            project.json(&["check", "p.toml"]).1["levels"][0]["findings"].as_array().unwrap()
        {
            let message = finding["message"].as_str().unwrap().replace('`', "").to_lowercase();
            assert!(page.rows().iter().any(|row| row.contains(&message)), "{message}");
        }
    }
    assert!(marked >= 4, "{marked}");
}

#[test]
fn a_finding_in_each_kind_of_level_has_a_close_up() {
    let plan = "game = 'plan'\nexit = 'B'\nrooms = [{ name = 'A' }, { name = 'B' }, { name = 'Pit' }]\n\
                links = [{ from = 'A', to = 'B' }, { from = 'A', to = 'Pit', one_way = true }]";
    for (text, place, picture) in [
        (gap(12), "at column 6, row 3", "alt=\"A ring marks column 6, row 3.\""),
        (
            level("", "#######|#@.#.N#|#######"),
            "at column 5, row 1",
            "alt=\"A ring marks column 5, row 1.\"",
        ),
        (plan.to_owned(), "from a to pit", "stroke=\"#ff2b6d\""),
    ] {
        let page = Page::of(&Project::with(&[("a.toml", &text)]), &["a.toml"]);
        assert!(
            page.rows()[0].contains("error") && page.rows()[0].contains(place),
            "{:?}",
            page.rows()
        );
        let first = page.section("fix-first").split("</li>").next().unwrap();
        assert!(
            first.split_once("<figure class=\"close-up\">").unwrap().1.contains(picture),
            "{place}"
        );
    }
}

#[test]
fn a_guess_is_told_once_and_nothing_passes_on_it() {
    let guessed = format!("guessed = ['movement']\n{}", gap(2));
    let page = Page::of(&Project::with(&[("a.toml", &guessed), ("b.toml", &guessed)]), &["."]);
    let [row] = &page.rows()[..] else { panic!("{:#?}", page.rows()) };
    assert!(row.contains("1. a.toml, 2. b.toml") && row.contains("is a guess"), "{row}");
    assert!(!page.0.contains("</span>passed") && !page.0.contains("</span>none found"));
}

#[test]
fn an_obstacle_under_a_guess_is_shown_as_provisional() {
    let project = Project::with(&[("a.toml", &format!("guessed = ['movement']\n{}", gap(12)))]);
    let rows = Page::of(&project, &["a.toml"]).rows();
    let obstacle = rows.iter().find(|row| row.contains("too far")).unwrap();
    for words in ["no verdict", "at column 6, row 3", "doubts set aside"] {
        assert!(obstacle.contains(words), "{obstacle}");
    }
}

#[test]
fn the_page_leaves_out_what_a_designer_cannot_use() {
    let project = campaign("", 3);
    let (page, (_, run)) = (Page::of(&project, &["c.toml"]), project.json(&["check", "c.toml"]));
    let json = run.to_string();
    for words in ["luck", "Ask a player", "measured\"", "estimated\""] {
        assert!(
            json.contains(words)
                && !page.0.contains(&format!(">{words}"))
                && !page.0.contains(&format!(" {words}")),
            "{words}"
        );
    }
    assert!(!page.0.contains(">nothing") && !page.0.contains("none of the"));
    assert!(page.section("checklist").contains("</span>none found"));
}

#[test]
fn a_declared_move_is_told_once_and_is_nothing_to_fix() {
    let armed = format!("other_moves = ['sword', '<hook>']\n{}", gap(2));
    let project = Project::with(&[("a.toml", &armed), ("b.toml", &armed), ("c.toml", &gap(2))]);
    let page = Page::of(&project, &["."]);
    assert_eq!(page.rows(), [] as [&str; 0]);
    let verdicts = page.section("verdicts");
    assert!(verdicts.contains("&lt;hook&gt;") && verdicts.contains("not checked in 2 levels"));
    assert!(verdicts.matches("sword").count() == 1 && !verdicts.contains("warning"));
    assert!(!page.section("levels").contains("sword"));
    assert_eq!(page.section("difficulty").matches("<td>–</td>").count(), 3);
    let finding = &project.json(&["check", "a.toml"]).1["levels"][0]["findings"][0];
    assert!(finding["severity"] == "info" && !finding["fix"].to_string().contains("remove"));

    let hurried = Page::of(&project, &["a.toml", "--time-limit", "0"]).rows();
    assert!(matches!(&hurried[..], [row] if row.contains("time ran out")), "{hurried:#?}");

    // These can be acted on.
    for keys in ["movement.wall_jump = true", "other_moves = ['a']\nlints.unsupported = 'error'"] {
        project.save("a.toml", &format!("{keys}\n{}", gap(2)));
        assert!(Page::of(&project, &["a.toml"]).rows()[0].contains("is not modelled"), "{keys}");
    }
}

#[test]
fn what_hurts_a_player_most_comes_first_however_common_it_is() {
    let flat = "game = 'jumper'\nmap = \".\\n.@....X\\n#######\"";
    let crooked = format!("walls = [{{ area = [0, 0, 0.5, 1] }}]\n{}", gap(2));
    let tight = format!("movement = {{ dash = false, run_speed = 200 }}\n{}", gap(5));
    let project = Project::with(&[
        ("a.toml", &crooked),
        ("b.toml", flat),
        ("c.toml", &tight),
        ("d.toml", &tight),
    ]);
    let page = Page::of(&project, &["."]);
    let places = ["[tight-jump]", "[trivial]", "[off-grid]"].map(|rule| {
        page.section("fix-first").find(rule).unwrap_or_else(|| panic!("{:#?}", page.rows()))
    });
    assert!(places.is_sorted(), "{:#?}", page.rows());
}

#[test]
fn lines_that_are_not_checked_for_one_reason_give_it_once() {
    let project = Project::with(&[("a.toml", &format!("guessed = ['movement']\n{}", gap(2)))]);
    let page = Page::of(&project, &["a.toml"]);
    let checklist = page.section("checklist");
    assert_eq!(checklist.matches("the verdict is unknown").count(), 1);
    assert!(checklist.contains("The challenges are fair") && checklist.contains("has no trap"));
}

#[test]
fn measurements_are_in_a_designers_words() {
    let page = Page::of(&Project::with(&[("a.toml", &gap(5))]), &["a.toml"]);
    assert!(page.0.contains("s to time the tightest jump"));
    for words in ["seconds to beat", "window in", "Competitor", "in percent"] {
        assert!(!page.0.contains(words), "{words}");
    }
}
