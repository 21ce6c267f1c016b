use crate::support::{read, review};
use levelproof_design::study::Basis;
use levelproof_plan::Verdict;

#[test]
fn each_genre_has_an_example_with_nothing_to_remark_on() {
    for genre in ["platformer", "shooter", "rpg", "roguelike", "puzzle", "horror", "open-world"] {
        let path = format!("{}/../../../examples/plans/{genre}.toml", env!("CARGO_MANIFEST_DIR"));
        let text = std::fs::read_to_string(path).unwrap();
        assert_eq!(read(&text).unwrap().game.guide.genre.as_deref(), Some(genre));
        let review = review(&text);
        assert_eq!(
            (review.proof.verdict(), review.findings),
            (Verdict::Beatable, vec![]),
            "{genre}"
        );
        assert!(review.figures.iter().any(|figure| figure.basis == Basis::Declared), "{genre}");
    }
}

#[test]
fn the_metroidvania_is_sound_until_the_flood_can_come_early() {
    let text = include_str!("../../../../../examples/plans/metroidvania.toml");
    assert_eq!((review(text).proof.verdict(), review(text).findings), (Verdict::Beatable, vec![]));
    let findings = review(&text.replacen(r#", lock = ["seal", "seal"]"#, "", 1)).findings;
    assert_eq!(
        findings.iter().map(|it| it.message.as_str()).collect::<Vec<_>>(),
        ["a player who finds `flood` in `Sluice` without `seal` can no longer finish, because it \
          closes the link from `Brine Steps` to `Dry Cistern`"]
    );
}
