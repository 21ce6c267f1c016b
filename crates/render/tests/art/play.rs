//! Sprites follow the simulation.

use crate::support::*;
use levelproof_formats::Loaded;
use levelproof_platform::{Level, Run};
use levelproof_render::platform::{Extras, Stage};
use levelproof_render::{Canvas, Rect};
use std::sync::Arc;

struct Show {
    stage: Stage,
    run: Run<Arc<Level>>,
}

impl Show {
    fn of(project: &Project) -> Self {
        let Loaded::Platform(entry) = project.read("a.tmx").0 else { panic!() };
        let level = Arc::new(entry.level.clone());
        let run = Run::new(Arc::clone(&level));
        let stage = Stage::new(level, entry.game.settings.theme, &run);
        Self { stage: stage.with_art(entry.art.as_ref()), run }
    }

    fn play(&mut self, inputs: &str) -> Canvas {
        self.run.play(&inputs.parse().unwrap(), |run, outcome| self.stage.follow(run, outcome));
        let mut canvas = Canvas::new(1, 1, BLACK);
        self.stage.draw(&mut canvas, &Extras { blend: 1.0, ..Extras::default() });
        canvas
    }

    /// Where a colour is, in the level's pixels.
    fn find(&self, canvas: &Canvas, colour: [u8; 4]) -> Option<Rect> {
        let (left, top) = self.stage.on_screen((0, 0), 1.0);
        extent(canvas, colour).map(|it| Rect { x: it.x - left, y: it.y - top, ..it })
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
    assert_eq!([YELLOW, RED, GREEN].map(|colour| show.find(&after, colour)), [None; 3]);
    let pixels =
        |units: i32| (f64::from(units) / f64::from(levelproof_platform::PIXEL)).round() as i32;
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
    assert_eq!((ghost.width, ghost.height), (16, 16));
    assert!((0..16).all(|x| canvas.pixel(ghost.x + x, ghost.y) == BLUE));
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
        (extent(&canvas, RED).unwrap().x, show.stage.on_screen((0, 0), 1.0).0)
    });
    assert!(before.1 - after.1 > 50);
    assert!((2 * (before.0 - after.0) - (before.1 - after.1)).abs() <= 1);
}
