//! Words over a level keep off the player and the clues, and keep still. These tests look at pixels.

use super::camera::film;
use super::{SOLVED, Solved, level_of, solution};
use crate::player::Player;
use levelproof_platform::{Area, Inputs, Level, PIXEL};
use levelproof_render::{Canvas, Rect};

/// The clock, which is no banner.
const CORNER: Rect = Rect::new(248, 0, 72, 22);
/// A banner that moved again sooner than this many ticks would be seen to jitter.
const REST: usize = 20;

fn inked(overlay: &Canvas, area: Rect) -> impl Iterator<Item = (i32, i32)> {
    let pixels =
        (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| (x, y)));
    pixels.filter(|&(x, y)| {
        overlay.bounds().contains((x, y)) && !CORNER.contains((x, y)) && overlay.pixel(x, y)[3] > 0
    })
}

fn is_covered(overlay: &Canvas, view: Area, area: Area) -> bool {
    let pixel = |x: i32, y: i32| ((x - view.left) / (2 * PIXEL), (y - view.top) / (2 * PIXEL));
    let shown = Rect::spanning(pixel(area.left, area.top), pixel(area.right - 1, area.bottom - 1));
    area.overlaps(view) && inked(overlay, shown).next().is_some()
}

/// In how many ticks each thing happened.
#[derive(Debug, Default)]
struct Tally {
    with_words: usize,
    moved: usize,
    fixture_covered: usize,
}

/// A frame lies between two ticks, so both are held against it.
fn watch(player: &mut Player, name: &str, level: &Level, inputs: &Inputs, tally: &mut Tally) {
    let (plan, frames) = (level.blueprint(), film(level, inputs));
    let standing =
        |area: Area, tiles: i32| Area { top: area.bottom - tiles * plan.tile / 4, ..area };
    let secrets = plan.notes.rooms.iter().filter(|room| room.is_secret).map(|room| {
        (room.area, frames.iter().position(|(state, _)| room.area.overlaps(level.body(state))))
    });
    let secrets: Vec<_> = secrets.collect();
    let is_drawn = |area: Area, frame: usize| {
        let mut around = secrets.iter().filter(|(room, _)| room.contains(area.centre()));
        around.all(|(_, found)| found.is_some_and(|found| found <= frame))
    };
    let assert_clear = |overlay: &Canvas, frame: usize| {
        let (state, view) = frames[frame];
        let (courier, cell) =
            (level.body(&state).grown(6 * PIXEL, 4 * PIXEL), level.cell_of(&state));
        assert!(!is_covered(overlay, view, courier), "{name}: the player is covered at {cell:?}");
        let mut clues = plan.clues.iter().filter(|clue| is_drawn(clue.area, frame));
        let is_hidden = clues.any(|it| is_covered(overlay, view, standing(it.area, 9)));
        assert!(!is_hidden, "{name}: a clue is covered at {cell:?}");
    };
    if player.is_invited() {
        player.wait(300);
        assert_clear(&player.shell.draw_own(), 0);
        player.glance(&format!("banners-{name}-00000"));
    }
    let (mut last, mut last_move) = ((Vec::new(), Vec::new()), None);
    player.perform(inputs, |player| {
        let (view, tick) = (player.shell.view(), player.shell.run().unwrap().steps as usize);
        // The level's name is in `words` whether or not it is shown.
        let is_quiet = view.screen != "level" || tick > 240 && view.words[2..].concat().is_empty();
        if is_quiet || tick < 2 {
            return last = Default::default();
        }
        let overlay = player.shell.draw_own();
        let [left, reached] = [tick - 2, tick - 1].map(|tick| level.body(&frames[tick].0));
        // After a portal, only its far end is drawn.
        let first =
            if left.grown(plan.tile, plan.tile).overlaps(reached) { tick - 2 } else { tick - 1 };
        (first..tick).for_each(|frame| assert_clear(&overlay, frame));
        let eyes = plan
            .watchers
            .iter()
            .map(|it| Area::default().shifted(it.eye).grown(plan.tile / 2, plan.tile / 2));
        let mut fixtures = plan.terminals.iter().map(|it| standing(it.area, 6)).chain(eyes);
        tally.fixture_covered +=
            usize::from(fixtures.any(|it| is_covered(&overlay, frames[tick - 1].1, it)));
        let rows = overlay.rgba().chunks(4 * 320).enumerate();
        let first_ink = |(y, row): (usize, &[u8])| {
            let end = if (y as i32) < CORNER.bottom() { CORNER.x as usize } else { 320 };
            let row = Some(&row[..4 * end]).filter(|&row| *row != [0; 4 * 320][..4 * end])?;
            row.chunks(4).position(|pixel| pixel[3] > 0)
        };
        let now = (view.words[2..].to_vec(), rows.map(first_ink).collect::<Vec<_>>());
        let has_ink = now.1.iter().any(Option::is_some);
        assert!(
            has_ink || now.0.concat().is_empty(),
            "{name}: {:?} is not shown at tick {tick}",
            now.0
        );
        tally.with_words += usize::from(has_ink);
        // A label moves with its piece.
        if now.0 != last.0 || !view.words[4].is_empty() {
            last_move = None;
        } else if now.1 != last.1 {
            tally.moved += 1;
            assert!(
                last_move.is_none_or(|last| tick - last >= REST),
                "{name}: {:?} jitters at tick {tick}",
                now.0
            );
            last_move = Some(tick);
        }
        if last_move == Some(tick) {
            player.glance(&format!("banners-{name}-{tick:05}"));
        }
        last = now;
    });
}

/// Spanish has the longer words.
#[test]
fn no_banner_covers_the_player_or_a_clue_along_any_built_in_solution() {
    let mut tally = Tally::default();
    for Solved { target, entry, inputs } in SOLVED.iter() {
        let mut player = Player::wide();
        player.click("Español");
        player.open_built_in(target);
        watch(&mut player, &target.replace('#', "-"), &entry.level, inputs, &mut tally);
    }
    println!("{tally:?}");
    assert!(
        tally.with_words > 5_000 && tally.fixture_covered * 100 < tally.with_words,
        "{tally:?}"
    );
}

#[test]
fn a_long_prompt_makes_way_for_a_player_and_clues_at_the_very_bottom_of_the_screen() {
    let text = format!(
        "game = 'sunlight'\ntitle = 'A Cellar With a Rather Long Name'\nmap = '''\n{}{}\n{}\n'''
        clues = [{{ glyph = 'key', letter = 'K' }}, {{ glyph = 'eye', letter = 'O' }}]
        prompts = [{{ area = [0, 0, 50, 12], text = '{}' }}]",
        format!("{}\n", "L".repeat(50)).repeat(10),
        format_args!("L@{0}C{0}C{0}XLL", "L".repeat(14)),
        "#".repeat(50),
        "These words go on and on. ".repeat(4),
    );
    let (level, mut tally) = (level_of(&text), Tally::default());
    watch(&mut Player::in_level(&text), "cellar", &level, &solution(&level), &mut tally);
    assert!(tally.with_words > 200);
}
