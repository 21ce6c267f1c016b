use crate::support::{CELLAR, Folder};
use levelproof_edit::{Part, Prover, keys};
use levelproof_proof::Verdict;
use std::sync::mpsc;

#[test]
fn results_are_stale_from_an_edit_until_its_own_arrive() {
    let folder = Folder::with(&[("a.toml", CELLAR)]);
    let (mut workspace, (waker, wakes)) = (folder.open("a.toml"), mpsc::channel());
    let mut prover = Prover::new(move || _ = waker.send(()));
    let verdict =
        |prover: &Prover| prover.judgement.as_ref().map(|it| (it.value.verdict(), it.is_stale));
    let finish = |prover: &mut Prover| {
        while prover.is_busy() {
            wakes.recv().unwrap();
            prover.receive();
        }
    };
    prover.prove(workspace.reading(), None);
    finish(&mut prover);
    assert_eq!(verdict(&prover), Some((Some(Verdict::Beatable), false)));

    for budget in [30, 20, 1] {
        workspace.edit(Part::Level, |draft| draft.set(&keys!["budget"], budget));
        prover.prove(workspace.reading(), None);
    }
    assert_eq!(verdict(&prover), Some((Some(Verdict::Beatable), true)));
    assert!(prover.review.as_ref().unwrap().is_stale);
    finish(&mut prover);
    assert_eq!(verdict(&prover), Some((Some(Verdict::Unbeatable), false)));
    assert_eq!(prover.review.as_ref().unwrap().value.findings[0].rule, "unbeatable");
}
