use crate::support::{CELLAR, Folder};
use levelproof_editor_core::{BackgroundProver, FileRole, ProofResult, ProvedPush, keys};
use levelproof_proof::Verdict;
use std::sync::mpsc;

#[test]
fn results_are_stale_from_an_edit_until_its_own_arrive() {
    let folder = Folder::with(&[("a.toml", CELLAR)]);
    let (mut workspace, (waker, wakes)) = (folder.open("a.toml"), mpsc::channel());
    let mut prover = BackgroundProver::new(move || _ = waker.send(()));
    let verdict = |prover: &BackgroundProver| {
        prover.result.as_ref().map(|it| (it.value.verdict(), it.is_stale))
    };
    let finish = |prover: &mut BackgroundProver| {
        while prover.is_busy() {
            wakes.recv().unwrap();
            prover.receive();
        }
    };
    prover.prove(workspace.deferred_level(), None);
    finish(&mut prover);
    assert_eq!(verdict(&prover), Some((Some(Verdict::Beatable), false)));

    for budget in [30, 20, 1] {
        workspace.edit(FileRole::Level, |document| document.set(&keys!["budget"], budget));
        prover.prove(workspace.deferred_level(), None);
    }
    assert_eq!(verdict(&prover), Some((Some(Verdict::Beatable), true)));
    assert!(prover.review.as_ref().unwrap().is_stale);
    finish(&mut prover);
    assert_eq!(verdict(&prover), Some((Some(Verdict::Unbeatable), false)));
    assert_eq!(prover.review.as_ref().unwrap().value.findings[0].rule, "unbeatable");
}

#[test]
fn a_large_level_has_its_verdict_and_findings_while_its_solution_is_still_being_shortened() {
    let map = include_str!("../../../../../tests/cli/maps/depot.xsb");
    let map = map.split_once('\n').unwrap().1.replace('.', "o");
    let folder = Folder::with(&[("a.toml", &format!("game = 'sokoban'\nmap = '''\n{map}'''"))]);
    // The prover waits at each wake, so that nothing it tells is missed.
    let ((waker, wakes), (resume, resumed)) = (mpsc::channel(), mpsc::channel());
    let mut prover = BackgroundProver::new(move || _ = waker.send(()).map(|()| resumed.recv()));
    prover.prove(folder.open("a.toml").deferred_level(), None);
    let mut lengths = Vec::new();
    while prover.review.is_none() || lengths.first() == lengths.last() {
        wakes.recv().unwrap();
        prover.receive();
        let result = &prover.result.as_ref().unwrap().value;
        assert!(result.verdict() == Some(Verdict::Beatable) && result.is_improving());
        let ProofResult::Push(ProvedPush { proof, .. }) = result else { panic!("it is a puzzle") };
        lengths.push(proof.solution().unwrap().moves());
        resume.send(()).unwrap();
    }
    assert!(lengths.is_sorted_by(|earlier, later| earlier >= later), "{lengths:?}");
}
