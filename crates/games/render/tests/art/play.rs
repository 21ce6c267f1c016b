//! Sprites follow the simulation.

use crate::support::*;
use levelproof_formats::Loaded;
use levelproof_formats::art::Art;
use levelproof_platform::{Area, Blueprint, Level, Movement, PIXEL, Run};
use levelproof_render::platform::{DrawOptions, PlatformScene};
use levelproof_render::{Canvas, Rect};
use std::sync::Arc;

struct Show {
    scene: PlatformScene,
    run: Run<Arc<Level>>,
}

impl Show {
    fn of(project: &Project) -> Self {
        let Loaded::Platform(entry) = project.read("a.tmx").0 else { panic!() };
        let level = Arc::new(entry.level.clone());
        let run = Run::new(Arc::clone(&level));
        let scene = PlatformScene::new(level, entry.game.settings.theme, &run);
        Self { scene: scene.with_art(entry.art.as_ref()), run }
    }

    fn play(&mut self, inputs: &str) -> Canvas {
        self.run.play(&inputs.parse().unwrap(), |run, outcome| self.scene.follow(run, outcome));
        let mut canvas = Canvas::new(1, 1, BLACK);
        self.scene.draw(&mut canvas, &DrawOptions { blend: 1.0, ..DrawOptions::default() });
        canvas
    }

    /// Where a colour is, in the level's pixels.
    fn find(&self, canvas: &Canvas, colour: [u8; 4]) -> Option<Rect> {
        let (left, top) = self.scene.on_screen((0, 0), 1.0);
        let scale = self.tile_on_screen() / 16;
        let Rect { x, y, width, height } = extent(canvas, colour)?;
        Some(Rect::new((x - left) / scale, (y - top) / scale, width / scale, height / scale))
    }

    fn tile_on_screen(&self) -> i32 {
        let tile = self.run.level().blueprint().tile;
        self.scene.on_screen((tile, 0), 1.0).0 - self.scene.on_screen((0, 0), 1.0).0
    }
}

#[test]
fn what_is_taken_or_opened_goes_and_what_moves_is_where_it_has_got_to() {
    let things = [("Coin", 4, 2, 4), ("Key", 1, 3, 4), ("Lock", 2, 5, 4), ("Bat", 3, 2, 0)];
    let objects = things.map(|(name, number, x, y)| object(name, number, x, y)).concat();
    let mut show = Show::of(&Project::new(JUMPER).with("a.tmx", hall("", &objects)));
    let before = show.play("");
    for (colour, x, y) in [(PINK, 0, 4), (YELLOW, 2, 4), (RED, 3, 4), (GREEN, 5, 4), (BLUE, 2, 0)] {
        assert_eq!(show.find(&before, colour), Some(Rect::new(x * 16, y * 16, 16, 16)));
    }
    show.play("R*60");
    let after = show.play("-*24");
    assert_eq!([YELLOW, GREEN].map(|colour| show.find(&after, colour)), [None; 2]);
    assert_eq!(extent(&after, RED), Some(Rect::new(10, 6, 32, 32)), "the key is in the corner");
    // It is drawn to the nearest half of a pixel, which `find` rounds down.
    let pixels = |units: i32| (units + PIXEL / 4) / PIXEL;
    let (level, state) = (show.run.level(), show.run.state());
    let feet = pixels(level.body(state).centre().0);
    assert!(feet > 6 * 16);
    assert_eq!(show.find(&after, PINK), Some(Rect::new(feet - 8, 64, 16, 16)));
    let bat = pixels(level.look(0, state).area.left);
    assert_ne!(bat, 32);
    assert_eq!(show.find(&after, BLUE), Some(Rect::new(bat, 0, 16, 16)));
}

#[test]
fn the_player_turns_round_and_passes_behind_later_layers() {
    let text = hall("", "").replace(r#"name="Player" gid="6""#, r#"name="Player" gid="7""#);
    let front = layer(r#"name="Scenery""#, &[(4, 4, 4), (5, 4, 4), (6, 4, 4)]);
    let project = Project::new(JUMPER).with("a.tmx", text.replace("</map>", &(front + "</map>")));
    let mut show = Show::of(&project);
    let faces_right =
        |canvas: &Canvas| extent(canvas, GREEN).unwrap().x > extent(canvas, BLUE).unwrap().x;
    assert!(faces_right(&show.play("R*10")));
    assert!(!faces_right(&show.play("L*2")));
    assert_eq!(extent(&show.play("R*32"), GREEN), None);
}

#[test]
fn an_animated_tile_shows_each_frame_for_its_time() {
    let animation = r#"<tile id="0"><animation><frame tileid="1" duration="100"/>
        <frame tileid="2" duration="200"/></animation></tile></tileset>"#;
    let text = hall(&layer(r#"name="Scenery""#, &[(4, 0, 1)]), "").replace("</tileset>", animation);
    let mut show = Show::of(&Project::new(JUMPER).with("a.tmx", text));
    for (wait, shown, other) in [("-*2", GREEN, BLUE), ("-*10", BLUE, GREEN), ("-*8", GREEN, BLUE)]
    {
        let canvas = show.play(wait);
        assert!(extent(&canvas, shown).is_some() && extent(&canvas, other).is_none(), "{wait}");
    }
}

#[test]
fn an_enemy_that_is_not_modelled_is_its_sprite_with_no_box() {
    let game = format!("{JUMPER}\"name:Ghost\" = \"enemy\"\n");
    let mut show =
        Show::of(&Project::new(&game).with("a.tmx", hall("", &object("Ghost", 3, 4, 1))));
    let canvas = show.play("");
    let ghost = extent(&canvas, BLUE).unwrap();
    let side = show.tile_on_screen();
    assert_eq!((ghost.width, ghost.height), (side, side));
    assert!((0..side).all(|x| canvas.pixel(ghost.x + x, ghost.y) == BLUE));
}

#[test]
fn a_layer_with_parallax_scrolls_at_its_own_rate() {
    let far = layer(r#"name="Scenery" parallaxx="0.5""#, &[(9, 0, 1)]);
    let floor = r#"<object name="Wall" x="0" y="80" width="1600" height="16"/>"#;
    let text = hall(&far, floor).replacen(r#"width="12""#, r#"width="100""#, 1);
    let text = text.replace(r#"x="176" y="64""#, r#"x="1584" y="64""#);
    let mut show = Show::of(&Project::new(JUMPER).with("a.tmx", text));
    let [before, after] = ["", "R*180"].map(|inputs| {
        let canvas = show.play(inputs);
        (extent(&canvas, RED).unwrap().x, show.scene.on_screen((0, 0), 1.0).0)
    });
    assert!(before.1 - after.1 > 50);
    assert!((2 * (before.0 - after.0) - (before.1 - after.1)).abs() <= 1);
}

#[test]
fn the_scale_suits_the_player_and_their_jump_and_keeps_pixels_even() {
    // The level's tile, the player's height and their jump, all in its pixels.
    for (tile, height, jump, shown) in
        [(16, 12, 64, 32), (64, 60, 300, 32), (8, 11, 28, 24), (16, 40, 100, 16), (16, 14, 160, 16)]
    {
        let Loaded::Platform(entry) =
            Project::new(JUMPER).with("a.tmx", hall("", "")).read("a.tmx").0
        else {
            panic!()
        };
        let mut movement = Movement { height: height * PIXEL, ..Movement::JUMPER };
        // It rises for 20 ticks.
        movement.gravity = jump * PIXEL / 190;
        movement.jump_speed = 20 * movement.gravity;
        movement.run_speed = tile * PIXEL / 8;
        let mut plan = Blueprint::new(40, 40, movement);
        (plan.tile, plan.start.column, plan.start.row) = (tile * PIXEL, 5, 20);
        plan.exits.push(Area { left: 0, top: 0, right: PIXEL, bottom: PIXEL });
        let art = Art { cell: [tile as f32; 2], ..Art::clone(&entry.art.unwrap()) };
        let level = Arc::new(Level::new(plan).unwrap());
        let run = Run::new(Arc::clone(&level));
        let scene = PlatformScene::new(level, entry.game.settings.theme, &run)
            .with_art(Some(&Arc::new(art)));
        assert_eq!(Show { scene, run }.tile_on_screen(), shown, "{tile}, {height}, {jump}");
    }
}

#[test]
fn the_corner_counts_pickups_and_keys_with_their_own_pictures() {
    let game = format!("goal = \"collect-all\"\n{JUMPER}");
    let objects = object("Coin", 4, 8, 4) + &object("Key", 1, 2, 4) + &object("Lock", 2, 9, 1);
    let mut show = Show::of(&Project::new(&game).with("a.tmx", hall("", &objects)));
    let in_corner = |canvas: &Canvas, colour| {
        let pixels = (0..44).flat_map(|y| (0..200).map(move |x| (x, y)));
        pixels.filter(|&(x, y)| canvas.pixel(x, y) == colour).count()
    };
    let before = show.play("");
    assert_eq!([YELLOW, RED].map(|colour| in_corner(&before, colour)), [32 * 32, 0]);
    assert_eq!(in_corner(&show.play("R*30"), RED), 32 * 32);
}

#[test]
fn a_kill_plane_is_unseen_in_play_and_a_bare_hazard_among_the_ground_is_not() {
    let project = |spikes: &str| {
        let ground = layer(r#"name="Ground""#, &[(0, 3, 5), (1, 3, 5), (10, 3, 5), (11, 3, 5)]);
        let cast = object("Player", 6, 0, 2) + &object("Exit", 2, 11, 2) + spikes;
        let text = map(&format!("{TILESET}{ground}<objectgroup>{cast}</objectgroup>"));
        Project::new(JUMPER).with("a.tmx", text)
    };
    let [none, below, between] = [None, Some(80), Some(32)].map(|top| {
        let spikes =
            |y| format!(r#"<object name="Spikes" x="48" y="{y}" width="96" height="16"/>"#);
        project(&top.map(spikes).unwrap_or_default())
    });
    let shown = |project| Show::of(project).play("");
    assert!(shown(&below) == shown(&none));
    assert!(shown(&between) != shown(&none));
    assert!(below.draw("a.tmx") != none.draw("a.tmx"), "its designer sees it");
}
