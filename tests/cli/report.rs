use crate::support::{HALLS, Project, each, gap, level, vast};
use levelproof_render::{Canvas, Rect, decode_png, encode_small_png};
use serde_json::{Value, json};

const TWO_GAPS: &str = "[[levels]]\nfile = 'easy.toml'\n[[levels]]\nfile = 'hard.toml'\n";

fn gaps() -> Project {
    Project::with(&[("easy.toml", &gap(2)), ("hard.toml", &gap(5)), ("campaign.toml", TWO_GAPS)])
}

/// The exit code and the page.
fn report(project: &Project, arguments: &[&str]) -> (i32, String) {
    let run = project.run(&[&["report", "--out", "r.html"], arguments].concat());
    (run.code, std::fs::read_to_string(project.path("r.html")).expect(&run.errors))
}

#[test]
fn the_page_and_the_json_give_the_same_figures() {
    let project = gaps();
    let ((code, page), (_, run)) =
        (report(&project, &["campaign.toml"]), project.json(&["check", "campaign.toml"]));
    assert_eq!(code, 0);
    let places = [
        "verdicts",
        "fix-first",
        "difficulty",
        "teaching",
        "pacing",
        "level-1",
        "level-2",
        "checklist",
    ]
    .map(|id| page.find(&format!("id=\"{id}\"")).expect(id));
    assert!(places.is_sorted());
    for (index, level) in run["levels"].as_array().unwrap().iter().enumerate() {
        let score = &level["design"]["difficulty"]["score"];
        assert_eq!(score, &json!({"value": level["difficulty"], "basis": "estimated"}));
        assert_eq!(score, &run["campaigns"][0]["curve"][index]["difficulty"]);
        assert!(
            page.contains(&format!("Difficulty {:.1} of 10", score["value"].as_f64().unwrap()))
        );
    }
    let close_ups = page.matches("<figure class=\"close-up\">").count();
    assert_eq!(
        page.matches("data:image/png").count() - close_ups,
        3,
        "two levels and one hard jump"
    );
    assert!(!page.contains("<script") && !page.contains("http:") && !page.contains("https:"));
}

#[test]
fn every_figure_has_a_basis() {
    fn count(value: &Value) -> usize {
        match value {
            Value::Array(all) => all.iter().map(count).sum(),
            Value::Object(keys) => {
                let is_figure = keys.contains_key("value");
                assert!(
                    !is_figure || keys["value"].is_number() && keys["basis"].is_string(),
                    "{value}"
                );
                usize::from(is_figure) + keys.values().map(count).sum::<usize>()
            }
            _ => 0,
        }
    }
    let (_, run) = gaps().json(&["check", "campaign.toml", "aventura#1"]);
    assert!(count(&each(&run["levels"], "design")) > 40 && count(&run["campaigns"]) > 4);
}

#[test]
fn campaign_rules_run_only_on_a_whole_campaign() {
    let project = gaps();
    let (_, whole) = project.json(&["check", "campaign.toml"]);
    assert_eq!(each(&whole["levels"][0]["findings"], "rule"), json!(["untaught-mechanic"]));
    assert_eq!(each(&whole["campaigns"], "source"), json!(["campaign.toml"]));
    std::fs::remove_file(project.path("hard.toml")).unwrap();
    let (_, picked) = project.json(&["check", "campaign.toml#1"]);
    std::fs::remove_file(project.path("campaign.toml")).unwrap();
    for part in [picked, project.json(&["check", "."]).1] {
        assert_eq!((&part["levels"][0]["findings"], &part["campaigns"]), (&json!([]), &json!([])));
        assert!(part["checklist"].is_array());
    }
    let (_, solved) = project.json(&["solve", "aventura"]);
    assert!(solved["campaigns"].is_null() && solved["levels"][0]["design"].is_null());
}

#[test]
fn it_exits_as_check_does() {
    let (short, broken) =
        (level("budget = 1", "@...N"), format!("{HALLS}\n; Broken\n#####\n# $.#\n#####\n"));
    let project =
        Project::with(&[("short.toml", &short), ("vast.toml", &vast()), ("some.xsb", &broken)]);
    for (arguments, status, words) in [
        (&["short.toml"][..], 1, "1 unbeatable"),
        (&["vast.toml", "--time-limit", "0"], 3, "1 unknown"),
        (&["some.xsb"], 2, "1 unreadable"),
    ] {
        let (code, page) = report(&project, arguments);
        assert!(code == status && page.contains(words), "{arguments:?} gave {code}");
        assert!(!page.contains("</span>passed"), "{arguments:?}");
    }
}

#[test]
fn a_slip_replaces_nothing() {
    let project = Project::with(&[("a.toml", &gap(2)), ("r.html", "earlier")]);
    assert_eq!(report(&project, &["missing.toml"]), (2, "earlier".into()));
    assert_eq!(project.run(&["report", "a.toml", "--out", "a.toml"]).code, 2);
    assert_eq!(std::fs::read_to_string(project.path("a.toml")).unwrap(), gap(2));
}

#[test]
fn a_long_collection_makes_a_short_page_that_shows_its_worst_level() {
    let many = "#####\n#@$.#\n#####\n\n".repeat(1_200) + "#####\n#$@.#\n#####\n";
    let (code, page) = report(&Project::with(&[("many.xsb", &many)]), &["many.xsb"]);
    assert_eq!(code, 1);
    assert!(page.contains("id=\"level-1201\"") && page.contains("Of 1201 levels, 1001 are listed"));
    assert_eq!(page.matches("<article").count(), 24);
    assert!(page.len() < 2 << 20, "{} bytes", page.len());
}

#[test]
#[cfg(unix)]
fn a_designers_text_stays_text() {
    let tag = |name: &str| format!("\"><x-{name} on=1>");
    let file = format!("{}.toml", tag("file"));
    let platform = format!(
        "game = 'sunlight'\ntitle = '{}'\nmap = '''\n.\n.\n.@..X\n#####\n'''\n\
         [[rooms]]\nname = '{}'\narea = [0, 0, 1, 1]",
        tag("title"),
        tag("room"),
    );
    let cipher = format!(
        "game = 'sunlight'\nmap = '''\n.\n.\n.@.TX\n#####\n'''\n[[terminals]]\nword = 'A'\nglyphs = ['{}']",
        tag("glyph"),
    );
    let campaign = format!(
        "title = '</title>{}'\n[guide]\npacing = [{{ name = '{}', minutes = [0, 1], intensity = [0, 1] }}]\n\
         [[levels]]\nfile = '{file}'\n",
        tag("campaign"),
        tag("phase"),
    );
    let project =
        Project::with(&[(&file, &platform), ("cipher.toml", &cipher), ("c.toml", &campaign)]);
    project.save("bad.toml", &format!("game = '{}'\nmap = '@N'", tag("error")));
    let pages = report(&project, &["c.toml"]).1 + &report(&project, &["."]).1;
    assert!(!pages.contains("<x-"));
    for name in ["file", "title", "room", "glyph", "campaign", "phase", "error"] {
        assert!(pages.contains(&format!("&quot;&gt;&lt;x-{name} on=1&gt;")), "{name} is not shown");
    }
}

#[test]
fn a_small_picture_keeps_a_rare_colour() {
    let mut canvas = Canvas::new(32, 32, [255, 0, 0, 255]);
    for index in 1..32 * 32 {
        let (x, y) = (index % 32, index / 32);
        canvas.fill(Rect::new(x, y, 1, 1), [0, x as u8, y as u8, 255]);
    }
    let mut png = Vec::new();
    encode_small_png(&canvas, &mut png).unwrap();
    let read = decode_png(&png).unwrap();
    assert_eq!(read.pixel(0, 0), [255, 0, 0, 255]);
    assert!(read.rgba().iter().zip(canvas.rgba()).all(|(one, other)| one.abs_diff(*other) <= 2));
}
