use crate::support::{read, review};
use levelproof_design::study::Basis;
use levelproof_plan::Verdict;

#[test]
fn each_genre_has_an_example_with_nothing_to_remark_on() {
    for genre in ["platformer", "shooter", "rpg", "roguelike", "puzzle", "horror", "open-world"] {
        let path = format!("{}/../../examples/plans/{genre}.toml", env!("CARGO_MANIFEST_DIR"));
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
