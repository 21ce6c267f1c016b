//! The pack that the web player loads.

use levelproof_formats::{Disk, Loaded, Reader, Target};
use levelproof_game::{BUILT_IN, BuiltIn, Pack};
use levelproof_render::platform::anonymous;
use serde_json::{Value, json};

fn packed(target: &str) -> String {
    Pack::new(target, &BuiltIn::named(target).unwrap().read()).unwrap().to_json()
}

#[test]
fn every_built_in_campaign_comes_back_as_it_is_played() {
    for name in BUILT_IN {
        let before = BuiltIn::named(name).unwrap().read();
        let after = Pack::from_json(&packed(name)).unwrap().read().unwrap();
        assert_eq!(before.levels.len(), after.levels.len());
        assert_eq!(before.story.unwrap().title, after.story.unwrap().title);
        for (old, new) in before.levels.iter().flatten().zip(after.levels.iter().flatten()) {
            assert_eq!((old.fingerprint(), old.title()), (new.fingerprint(), new.title()));
            assert_eq!(old.chapter().questions, new.chapter().questions);
            match (old, new) {
                (Loaded::Push(old), Loaded::Push(new)) => assert_eq!(old.level, new.level),
                (Loaded::Platform(old), Loaded::Platform(new)) => {
                    assert_eq!(old.level.blueprint().codex, new.level.blueprint().codex);
                }
                _ => panic!("{} has changed its kind", old.source()),
            }
        }
    }
}

#[test]
fn a_damaged_pack_is_refused_with_the_cause() {
    let blueprint = "/levels/0/map/platform/blueprint";
    let far = json!([{"name": "", "area": {"left": i32::MIN, "top": 0, "right": 1, "bottom": 1}}]);
    for (target, place, value, cause) in [
        ("aventura", "/levels".into(), json!([]), "no levels"),
        ("aventura", "/pictures".into(), json!([]), "a picture is missing"),
        ("aventura", "/pictures/0".into(), json!("AAAA"), "cannot show"),
        ("aventura", "/pictures/0".into(), json!("?"), "it is damaged"),
        ("aventura", "/levels/0/chapter/questions/0/right".into(), json!(2), "no right answer"),
        ("aventura", "/levels/1/map/push/board/cells".into(), json!([]), "level 2: the map has no"),
        ("aventura", "/levels/0/map/push/board/width".into(), json!(u64::MAX), "too large"),
        ("slice", format!("{blueprint}/tile"), json!(0), "a tile is"),
        ("slice", format!("{blueprint}/movement/gravity"), json!(0), "gravity"),
        ("slice", format!("{blueprint}/walls/0/right"), json!(i32::MAX), "far outside"),
        ("slice", format!("{blueprint}/landmarks"), far, "far outside"),
        ("slice", format!("{blueprint}/terminals/0/glyphs"), json!([]), "has no word"),
    ] {
        let mut pack: Value = serde_json::from_str(&packed(target)).unwrap();
        *pack.pointer_mut(&place).expect(&place) = value;
        let loaded = Pack::from_json(&pack.to_string()).and_then(|pack| pack.campaign());
        let problem = loaded.err().expect(&place).to_string();
        assert!(problem.contains(cause), "{place}: {problem}");
    }
}

#[test]
fn a_pack_carries_a_controller_and_none_of_its_words() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("level.toml");
    let script =
        "var secret = 0.1\nfunc _physics_process(delta):\n\tsecret += delta\n\tmove_x(secret)\n";
    std::fs::write(folder.path().join("player.gd"), script).unwrap();
    std::fs::write(&file, "game = 'jumper'\ncontroller = 'player.gd'\nmap = \"@..X\\n####\"")
        .unwrap();
    let before = Reader::new(&Disk, &[]).read(&Target::new(&file, None));
    let json = Pack::new("level", &before).unwrap().to_json();
    assert!(!json.contains("secret"));
    let after = Pack::from_json(&json).unwrap().read().unwrap();
    let [old, new] = [&before, &after].map(|collection| match &collection.levels[0] {
        Ok(Loaded::Platform(entry)) => entry.level.blueprint().controller.clone().unwrap(),
        _ => panic!("it is no platform level"),
    });
    assert_eq!(old, new);

    let mut pack: Value = serde_json::from_str(&json).unwrap();
    let first = "/levels/0/map/platform/blueprint/controller/program/instructions/0";
    *pack.pointer_mut(first).unwrap() = json!({"Jump": 0});
    let endless = Pack::from_json(&pack.to_string()).and_then(|pack| pack.campaign());
    assert!(endless.err().unwrap().to_string().contains("controller is damaged"));
}

#[test]
fn a_pack_carries_pieces_and_moves_and_keeps_the_fingerprint() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("level.toml");
    let text = "game = 'jumper'
        goal = 'collect-then-exit'
        map = '''\n..........\n.@kao.e.dX\n##########\n'''
        movement.auto_run = true
        movement.wall_jump = { slide = 60 }
        legend.k = { thing = 'key', name = 'vault' }
        legend.d = { thing = 'door', name = 'vault' }
        legend.e = { thing = 'enemy', by = [1, 0], stomp = 400 }
        legend.a = { thing = 'ability', gives = { drop_through = true } }";
    std::fs::write(&file, text).unwrap();
    let before = Reader::new(&Disk, &[]).read(&Target::new(&file, None));
    let json = Pack::new("level", &before).unwrap().to_json();
    let after = Pack::from_json(&json).unwrap().read().unwrap();
    let [old, new] = [&before, &after].map(|collection| match &collection.levels[0] {
        Ok(Loaded::Platform(entry)) => entry.level.clone(),
        _ => panic!("it is no platform level"),
    });
    assert_eq!(old.fingerprint(), new.fingerprint());
    let (old, new) = (old.blueprint(), new.blueprint());
    assert!(new.exit_needs_pickups && new.movement == old.movement && new.pieces.len() == 4);
    assert_eq!(anonymous(&new.pieces), anonymous(&old.pieces));
}
