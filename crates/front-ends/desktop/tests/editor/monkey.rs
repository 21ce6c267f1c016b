use crate::designer::Designer;
use crate::imported::{GAME, cave_with};
use eframe::egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, TouchPhase, pos2, vec2,
};

/// None of them leads to another file.
const KEYS: [Key; 22] = [
    Key::B,
    Key::E,
    Key::F,
    Key::P,
    Key::R,
    Key::Space,
    Key::D,
    Key::X,
    Key::Z,
    Key::Y,
    Key::A,
    Key::Delete,
    Key::Escape,
    Key::Enter,
    Key::ArrowLeft,
    Key::ArrowUp,
    Key::Backspace,
    Key::Home,
    Key::Minus,
    Key::Plus,
    Key::F6,
    Key::G,
];
const TEXTS: [&str; 8] = ["0", "-1", "1e99", "9, 9", "ñ", "'''", "#@\n.$", "2.5"];

fn random_event(dice: &mut fastrand::Rng, is_down: &mut bool) -> Event {
    // Below the menus, which lead to other files.
    let pos = pos2(dice.f32() * 1_280.0, 30.0 + dice.f32() * 690.0);
    let modifiers = [Modifiers::COMMAND, Modifiers::SHIFT, Modifiers::ALT]
        .get(dice.usize(..9))
        .copied()
        .unwrap_or_default();
    let text = TEXTS[dice.usize(..TEXTS.len())].to_owned();
    match dice.u8(..20) {
        0..4 => Event::PointerMoved(pos),
        4..13 => {
            *is_down ^= true;
            let button =
                if dice.u8(..6) == 0 { PointerButton::Secondary } else { PointerButton::Primary };
            Event::PointerButton { pos, button, pressed: *is_down, modifiers }
        }
        13 => Event::Text(text),
        14 => [Event::Copy, Event::Cut, Event::Paste(text)][dice.usize(..3)].clone(),
        15 => {
            let delta = vec2(0.0, dice.i8(-2..3).into());
            Event::MouseWheel {
                unit: MouseWheelUnit::Line,
                delta,
                phase: TouchPhase::Move,
                modifiers,
                source: MouseWheelSource::Wheel,
            }
        }
        _ => Event::Key {
            key: KEYS[dice.usize(..KEYS.len())],
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers,
        },
    }
}

fn use_at_random_and_undo(designer: &mut Designer, seed: u64) {
    let mut dice = fastrand::Rng::with_seed(seed);
    let mut is_down = false;
    for _ in 0..700 {
        let event = random_event(&mut dice, &mut is_down);
        if let Event::PointerButton { pos, pressed, .. } = event {
            // Most presses are clicks where the pointer already is.
            let is_click = pressed && dice.bool();
            designer.harness.event(Event::PointerMoved(pos));
            designer.harness.event(event);
            if is_click {
                is_down = false;
                let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
                designer.harness.event(Event::PointerButton {
                    pos,
                    button,
                    pressed: false,
                    modifiers,
                });
            }
        } else {
            designer.harness.event(event);
        }
        designer.wait(1);
        if designer.screen().is_some() {
            designer.presses(Key::F5);
        }
    }
    (0..3).for_each(|_| designer.presses(Key::Escape));
    (0..300).for_each(|_| designer.harness.key_press_modifiers(Modifiers::COMMAND, Key::Z));
}

#[test]
fn random_use_never_panics_and_can_all_be_undone() {
    let campaigns =
        std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../games/game/campaigns");
    let puzzle = std::fs::read_to_string(campaigns.join("aventura/3-mill.toml")).unwrap();
    let hall =
        "game = 'sunlight'\nmap = '''\n..LL..W...\n..LL......\n@.LL.....X\n#####.####\n'''\n";
    for seed in 0..4 {
        let (folder, level) = (tempfile::tempdir().unwrap(), [&puzzle, hall][seed % 2]);
        let file = folder.path().join("a.toml");
        std::fs::write(&file, level).unwrap();
        let mut designer = Designer::editing(&file);
        use_at_random_and_undo(&mut designer, seed as u64);
        designer.presses_with(Modifiers::COMMAND, Key::S);
        assert_eq!(std::fs::read_to_string(&file).unwrap(), level, "seed {seed}");
    }
}

#[test]
fn random_use_of_an_imported_map_never_writes_it_and_can_all_be_undone() {
    for (seed, tab) in [(0, "Legend"), (1, "Game"), (2, "Text")] {
        let (folder, map) = (tempfile::tempdir().unwrap(), cave_with("Bush"));
        let (file, game) = (folder.path().join("cave.tmx"), folder.path().join("levelproof.toml"));
        std::fs::write(&game, GAME).unwrap();
        let mut designer = Designer::with_level(&file, &map);
        designer.clicks(tab);
        use_at_random_and_undo(&mut designer, seed);
        assert_eq!(
            (designer.saves(&game), designer.saves(&file)),
            (GAME.into(), map),
            "seed {seed}"
        );
    }
}
