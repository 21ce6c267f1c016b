use crate::support::*;

fn campaign(files: &[&str]) -> String {
    files.iter().map(|file| format!("[[levels]]\nfile = '{file}'\nnote = 'Go'\n")).collect()
}

#[test]
fn levels_come_in_the_order_listed_and_a_bad_one_keeps_its_place() {
    let levels = read_among(&[
        ("all.toml", &campaign(&["set.xsb#Nook", "gone.toml", "cellar.toml", "set.xsb"])),
        ("set.xsb", &format!("{YARD}\n; Nook\n{NOOK}")),
        ("cellar.toml", CELLAR),
    ]);
    assert_eq!(drawn(&levels), [NOOK, "refused", CELLAR_DRAWN, YARD, NOOK]);
    assert!(levels[1].as_ref().unwrap_err().to_string().starts_with("all.toml:5:8: level 2"));
    assert!(levels.iter().flatten().all(|entry| entry.chapter.note.is_some()));
}

#[test]
fn a_campaign_cannot_list_itself() {
    assert_refused(read("all.toml", campaign(&["all.toml"])), "cannot be a level");
}

#[test]
fn a_large_collection_may_be_picked_from_many_times() {
    let padded = format!(";{}\n{YARD}", "x".repeat(1 << 20));
    let levels = read_among(&[("all.toml", &campaign(&["set.xsb#1"; 100])), ("set.xsb", &padded)]);
    assert_eq!(drawn(&levels), [YARD; 100]);
}

#[test]
fn a_campaign_cannot_multiply_its_files_without_limit() {
    let wide = "#@$.996#|60(1000#|)";
    for (listed, wanted) in [(["wide.sok"; 1001], "16 MiB"), (["yard.xsb"; 1001], "1000 levels")] {
        let files = [("all.toml", &campaign(&listed)[..]), ("wide.sok", wide), ("yard.xsb", YARD)];
        assert_refused(read_among(&files), wanted);
    }
}
