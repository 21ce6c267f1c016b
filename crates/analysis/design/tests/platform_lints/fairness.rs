//! Jumps, and the mechanics that a level needs.

use crate::support::*;
use levelproof_platform::{DashNeed, Jump, Mechanic};

fn gap(settings: &str, tiles: usize) -> Checked {
    check(settings, &format!(".|.|.|.@.{{{}}}X|#{{9}}.{{{tiles}}}#{{9}}", tiles + 15))
}

fn only_jump(checked: &Checked) -> &Jump {
    let [jump] = &checked.review.jumps[..] else { panic!("{:#?}", checked.review.jumps) };
    jump
}

#[test]
fn the_window_narrows_as_the_gap_widens() {
    for (tiles, least) in [(2, 37), (3, 27), (4, 18), (5, 8)] {
        let checked = gap(NO_DASH, tiles);
        let jump = only_jump(&checked);
        assert!([Some(least), Some(least + 1)].contains(&jump.window), "{tiles}: {jump:?}");
        assert!(jump.is_deadly && jump.dash.is_none());
    }
}

#[test]
fn a_window_counts_the_take_off_ticks_that_win() {
    let checked = gap(NO_DASH, 5);
    let wins = |run_up| checked.play(&format!("R*{run_up} RJ*60 R*200").parse().unwrap()).is_won;
    let winning = (1..120).filter(|&run_up| wins(run_up)).count();
    assert_eq!(only_jump(&checked).window, Some(winning as u32));
}

#[test]
fn a_dash_is_optional_at_five_tiles_and_required_at_six() {
    let (five, six) = (gap("", 5), gap("", 6));
    assert_eq!(only_jump(&five).dash, Some(DashNeed::Optional));
    assert_eq!(five.review.needs, [Mechanic::Jump]);
    assert_eq!((only_jump(&six).dash, only_jump(&six).dashes), (Some(DashNeed::Required), true));
    assert_eq!(six.review.needs, [Mechanic::Jump, Mechanic::Dash]);
}

#[test]
fn needs_names_each_kind_of_platform() {
    let bridge = "area = [4, 2, 12, 1]";
    let lit = "lights = [{ name = 'a', area = [4, 0, 12, 2] }]";
    let relay = "relays = [{ at = [2, 1], lights = ['a'] }]";
    let cases = [
        (format!("platforms = [{{ {bridge} }}]"), &[Mechanic::OneWay][..]),
        (
            format!("{lit}\nplatforms = [{{ {bridge}, kind = 'light' }}]"),
            &[Mechanic::LightPlatform],
        ),
        (
            format!("{lit}\n{relay}\nplatforms = [{{ {bridge}, light = 'a' }}]"),
            &[Mechanic::BeamPlatform, Mechanic::Relay],
        ),
        (
            "platforms = [{ area = [4, 2, 2, 1], to = [14, 2], period = 6 }]".into(),
            &[Mechanic::MovingPlatform],
        ),
    ];
    for (pieces, needs) in cases {
        let checked = check(&format!("{NO_DASH}\n{pieces}"), ".|.@.{16}X|####.{12}###");
        assert_eq!(checked.review.needs, needs, "{pieces}");
    }
    assert_eq!(check("", ".|.@....X|###=###").review.needs, []);
}

#[test]
fn tight_jump() {
    let map = ".|.|.{15}X|.@.{9}#{5}|#{6}.{5}#{5}";
    let tight = check(NO_DASH, map);
    tight.assert_leads_there(tight.trips("tight-jump", [6, 3], "of take-off"));
    check(NO_DASH, &map.replace("#{6}.{5}", "#{7}.{4}")).passes("tight-jump");
    check("", map).passes("tight-jump");
}

#[test]
fn a_tight_short_cut_is_no_fault_when_there_is_an_easy_way() {
    let map = ".|.|.{15}X|.@.{9}#{5}|#{6}.{5}#{5}|#{6}..==.#{5}";
    check(NO_DASH, map).passes("tight-jump");
}

#[test]
fn blind_jump() {
    let cliff = |depth| check("", &format!(".|.@|{}###....X|#{{8}}", "###|".repeat(depth)));
    let deep = cliff(12);
    deep.assert_leads_there(deep.trips("blind-jump", [3, 1], "row 14, which is out of view"));
    cliff(3).passes("blind-jump");
}
