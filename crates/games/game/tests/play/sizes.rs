//! Every screen, on a desk and on phones.

use crate::endless::SHARED;
use crate::platformer::{HALL, TO_TERMINAL};
use crate::player::{Player, RIGHT_ANSWERS, solution};
use levelproof_game::{BUILT_IN, Input};
use levelproof_platform::Buttons;
use levelproof_render::Rect;

/// A display, in CSS pixels.
#[derive(Clone, Copy, Debug)]
struct Display {
    width: i32,
    height: i32,
    density: i32,
    is_phone: bool,
}

const fn phone(width: i32, height: i32, density: i32) -> Display {
    Display { width, height, density, is_phone: true }
}

const DESK: Display = Display { width: 1280, height: 800, density: 1, is_phone: false };
const UPRIGHT: Display = phone(390, 844, 3);
const ON_SIDE: Display = phone(844, 390, 3);
const DISPLAYS: [Display; 5] = [DESK, UPRIGHT, ON_SIDE, phone(360, 640, 2), phone(390, 664, 1)];

impl Display {
    fn window(self) -> Rect {
        Rect::new(0, 0, self.width * self.density, self.height * self.density)
    }

    fn show(self, mut player: Player) -> Player {
        player.shell.resize(self.window().width, self.window().height);
        if self.is_phone {
            player.shell.scale_smoothly();
            player.shell.fit_fingers(self.density.into());
            player.shell.expect_touch();
        }
        player
    }

    /// Holds the screen to the rules, and saves its picture if pictures are wanted.
    #[track_caller]
    fn inspect(self, player: &mut Player, name: &str) {
        // Slow frames, in which a puzzle that is being made gets only part of the way.
        for _ in 0..4 {
            player.now += 50;
            player.shell.advance(player.now);
        }
        if self.is_phone {
            player.shell.expect_touch();
        }
        player.glance(&format!("size-{}x{}-{name}", self.width, self.height));
        let (view, window) = (player.shell.view(), self.window());
        let buttons = view.buttons.iter().map(|button| (button.label.clone(), button.area));
        let controls = view.controls.iter().map(|it| (format!("{:?}", it.buttons), it.area));
        let targets: Vec<_> = buttons.chain(controls).collect();
        for (index, (label, area)) in targets.iter().enumerate() {
            let what = format!("{label} of {name} at {area:?} on {self:?}");
            let corners = [(area.x, area.y), (area.right() - 1, area.bottom() - 1)];
            assert!(corners.into_iter().all(|at| window.contains(at)), "{what} is cut off");
            let side = area.width.min(area.height);
            assert!(!self.is_phone || side >= 44 * self.density, "{what} is too small");
            let covered = targets[..index].iter().find(|(_, other)| area.overlaps(*other));
            assert!(covered.is_none(), "{what} overlaps {covered:?}");
        }
    }

    /// Presses a button, and inspects the screen that it leads to.
    #[track_caller]
    fn visit(self, player: &mut Player, label: &str, name: &str) {
        player.click(label);
        self.inspect(player, name);
    }
}

#[test]
fn the_launcher_and_its_menus_fit() {
    for display in DISPLAYS {
        let mut player = display.show(Player::new());
        display.inspect(&mut player, "launcher");
        player.keys(&["Down"]);
        display.inspect(&mut player, "launcher-cover");
        display.visit(&mut player, "Español", "es-launcher");
        display.visit(&mut player, "Ajustes", "es-settings");
        display.visit(&mut player, "Teclas", "es-keys");
        player.click("Volver");
        display.visit(&mut player, "Progreso", "es-progress");
    }
}

#[test]
fn the_puzzles_screens_fit() {
    let solution = solution(1);
    for display in DISPLAYS {
        let mut player = display.show(Player::new());
        display.visit(&mut player, "The Last Lantern", "puzzle-title");
        display.visit(&mut player, "New game", "puzzle-opening");
        player.keys(&["Escape"]);
        display.inspect(&mut player, "puzzle-level");
        player.win(&solution);
        display.inspect(&mut player, "puzzle-question");
        player.answer(RIGHT_ANSWERS[0]);
        display.inspect(&mut player, "puzzle-success");
        player.keys(&["Enter"]);
        display.visit(&mut player, "Menu", "puzzle-pause");
        display.visit(&mut player, "Levels", "puzzle-levels");
        display.visit(&mut player, "Watch best run", "puzzle-replay");
        player.keys(&["Escape", "Escape"]);
        display.visit(&mut player, "Title screen", "puzzle-title-again");
        display.visit(&mut player, "New game", "puzzle-confirmation");
    }
}

#[test]
fn the_puzzles_ending_fits() {
    let solution = solution(5);
    for display in DISPLAYS {
        let first = Player::new();
        first.write("progress.toml", include_str!("samples/progress-1-lighthouse.toml"));
        let mut player = display.show(first.relaunch());
        player.keys(&["Enter", "Enter"]);
        player.win(&solution);
        player.answer(RIGHT_ANSWERS[4]);
        player.keys(&["Enter", "Escape"]);
        assert_eq!(player.screen(), "totals");
        display.inspect(&mut player, "puzzle-totals");
        display.visit(&mut player, "Continue", "puzzle-credits");
    }
}

#[test]
fn a_long_collections_pages_fit() {
    for display in DISPLAYS {
        let mut player = display.show(Player::new());
        player.write("many.xsb", "#####\n#@$.#\n#####\n\n".repeat(60));
        player.open("many.xsb");
        display.visit(&mut player, "Levels", "many-levels");
    }
}

#[test]
fn the_screens_of_endless_mode_fit() {
    for display in DISPLAYS {
        let mut player = display.show(Player::new());
        display.visit(&mut player, "Endless", "endless");
        display.visit(&mut player, "Enter a code", "endless-code");
        SHARED.replace('-', "").chars().for_each(|letter| player.click(&letter.to_string()));
        player.click("Play");
        player.await_puzzle();
        display.inspect(&mut player, "endless-lesson");
        display.visit(&mut player, "Got it", "endless-level");
        display.visit(&mut player, "Menu", "endless-pause");
        display.visit(&mut player, "Share", "endless-share");
        player.keys(&["Escape", "Escape"]);
        player.solve_puzzle();
        display.inspect(&mut player, "endless-success");
        player.click("Continue");
        display.visit(&mut player, "Hard", "endless-making");
    }
}

#[test]
fn the_platformers_screens_fit() {
    for display in DISPLAYS {
        let mut player = display.show(Player::new());
        display.visit(&mut player, "The Five Words", "platformer-title");
        display.visit(&mut player, "New game", "platformer-opening");
        player.keys(&["Escape"]);
        display.inspect(&mut player, "platformer-level");
        display.visit(&mut player, "Menu", "platformer-pause");
        for label in ["Codex", "Assists", "Levels", "Settings"] {
            display.visit(&mut player, label, &format!("platformer-{}", label.to_lowercase()));
            player.click("Back");
        }

        let mut player = display.show(Player::in_level(HALL));
        player.run(&format!("{TO_TERMINAL} U*1"));
        assert_eq!(player.screen(), "terminal");
        display.inspect(&mut player, "platformer-terminal");

        let mut player = display.show(Player::recording(HALL));
        player.win_hall(1);
        display.inspect(&mut player, "platformer-win");
        display.visit(&mut player, "Again", "platformer-survey");

        let mut player = display.show(Player::with_stored_save());
        player.click("Levels");
        display.visit(&mut player, "Watch best run", "platformer-replay");
    }
}

#[test]
fn an_upright_phone_is_played_with_nothing_over_the_picture() {
    for display in DISPLAYS.into_iter().filter(|display| display.height > display.width) {
        let mut player = display.show(Player::in_level(HALL));
        let (view, [world, _]) = (player.shell.view(), player.shell.draw());
        assert_eq!(world.area.width, display.window().width);
        let areas = view.controls.iter().map(|control| control.area);
        assert!(areas.chain([player.button("Menu").area]).all(|area| !area.overlaps(world.area)));

        for (finger, held) in [(1, Buttons::RIGHT), (2, Buttons::JUMP)] {
            let control = view.controls.iter().find(|control| control.buttons == held).unwrap();
            player.input(Input::Touch(finger, Some(control.area.centre())));
        }
        player.wait(100);
        assert_eq!(player.saved_replay(), "RJ*6");
    }
}

#[test]
fn an_upright_phone_has_its_prompts_between_the_picture_and_the_controls() {
    for display in DISPLAYS.into_iter().filter(|display| display.height > display.width) {
        let [one, other] = ["Mind the gap", "Mind the pit"].map(|prompt| {
            let level = HALL.replace("{move} Run, {jump} Jump", prompt);
            let mut player = display.show(Player::in_level(&level));
            player.run("R*4");
            player.expect("level", prompt);
            player.shell.expect_touch();
            player
        });
        let ([world, lower], [_, changed]) = (one.shell.draw(), other.shell.draw());
        let size = lower.canvas.bounds();
        let differs = |&y: &i32| {
            (0..size.width).any(|x| lower.canvas.pixel(x, y) != changed.canvas.pixel(x, y))
        };
        let in_window = |y| lower.area.y + y * lower.area.height / size.height;
        let rows: Vec<_> = (0..size.height).filter(differs).map(in_window).collect();
        let controls = one.shell.view().controls.iter().map(|it| it.area.y).min().unwrap();
        let is_between = |y| (world.area.bottom()..controls).contains(y);
        assert!(!rows.is_empty() && rows.iter().all(is_between), "{rows:?} on {display:?}");
    }
}

#[test]
fn a_control_beside_the_picture_has_an_outline_that_shows_on_black() {
    let mut player = ON_SIDE.show(Player::in_level(HALL));
    player.wait(300);
    let [_, lower] = player.shell.draw();
    let (size, controls) = (lower.canvas.bounds(), player.shell.view().controls);
    assert!(!controls.is_empty());
    for control in controls {
        let x = (control.area.centre().0 - lower.area.x) * size.width / lower.area.width;
        let top = (control.area.y - lower.area.y) * size.height / lower.area.height;
        let is_bright = |y| lower.canvas.pixel(x, y)[..3].iter().all(|&part| part > 128);
        assert!((top..top + 3).any(is_bright), "{}", control.label);
    }
}

#[test]
fn the_win_screen_has_no_button_where_a_thumb_was() {
    for display in [UPRIGHT, ON_SIDE] {
        let mut player = display.show(Player::in_level(HALL));
        let controls = player.shell.view().controls;
        player.win_hall(1);
        let again = player.button("Again").area;
        assert!(!controls.is_empty());
        assert!(controls.iter().all(|it| !it.area.overlaps(again)), "on {display:?}");
    }
}

#[test]
fn the_puzzle_fills_a_window_with_whole_pixels() {
    for (width, height) in [(1280, 800), (1366, 768), (1920, 1080), (800, 1280)] {
        let player = Display { width, height, ..DESK }.show(Player::in_first_level());
        let panels = player.shell.draw();
        let covered: i32 = panels.iter().map(|it| it.area.width * it.area.height).sum();
        assert!(covered * 100 >= width * height * 98, "{covered} of {width}×{height}");
        for panel in panels {
            assert_eq!(panel.area.width % panel.canvas.bounds().width, 0);
            assert!(panel.canvas.rgba().chunks(4).all(|pixel| pixel[3] == 255));
        }
    }
}

#[test]
fn each_campaign_has_a_line_and_a_picture_of_its_own() {
    let mut player = Player::new();
    let mut seen = Vec::new();
    for index in 0..BUILT_IN.len() {
        let (line, [picture, _]) =
            (player.shell.view().buttons[index].detail.clone(), player.shell.draw());
        assert!(
            !line.is_empty() && seen.iter().all(|(said, shown)| *said != line && *shown != picture)
        );
        seen.push((line, picture));
        player.keys(&["Down"]);
    }
    assert!(player.button("Endless").focused);
}

#[test]
fn a_sliver_of_a_window_is_drawn_on_small_canvases() {
    const MAX_PIXELS: i32 = 1920 * 1080;
    let level: fn() -> Player = || Player::in_level(HALL);
    for start in [Player::new, Player::in_first_level, level] {
        for is_phone in [false, true] {
            let mut player = Display { is_phone, ..DESK }.show(start());
            // A level is followed by its pause menu.
            for _ in 0..2 {
                for (width, height) in [(1280, 1), (1, 800), (1280, 9), (9, 800), (0, 0)] {
                    player.shell.resize(width, height);
                    for size in player.shell.draw().map(|panel| panel.canvas.bounds()) {
                        let what = format!("{} in {width}×{height}", player.screen());
                        assert!(size.width * size.height <= MAX_PIXELS, "{what} has {size:?}");
                    }
                }
                player.keys(&["Escape"]);
            }
        }
    }
}
