//! What the rules say of levels with listed pieces and moves.

use crate::support::*;

const PLAIN: &str = "movement.dash = false\ncharge = false\n";

fn with(settings: &str, map: &str) -> Checked {
    check(&format!("{PLAIN}{settings}"), map)
}

#[test]
fn walking_into_a_spring_has_no_window() {
    let spring = "legend.a = { thing = 'spring', speed = 600 }";
    let checked = with(spring, ".|.|.|.|.|.@..a.......X|#{5}....#{4}");
    checked.passes("tight-jump");
    let [flight] = &checked.review.jumps[..] else { panic!("{:#?}", checked.review.jumps) };
    assert_eq!(flight.window, None);
}

#[test]
fn a_landing_is_looked_for_from_the_far_side_of_a_portal() {
    let portals =
        "legend.a = { thing = 'portal', to = 'b' }\nlegend.b = { thing = 'portal', name = 'b' }";
    let drop = |depth| {
        let shaft = "#{30}.....|".repeat(depth);
        with(portals, &format!(".{{4}}#.{{26}}b|.@.a#|{shaft}#{{30}}....X|#{{35}}"))
    };
    drop(1).passes("blind-jump");
    let deep = drop(14);
    deep.trips("blind-jump", [31, 0], "this flight lands");
}

#[test]
fn a_portal_onto_a_long_floor_is_no_blind_jump() {
    let portals =
        "legend.a = { thing = 'portal', to = 'b' }\nlegend.b = { thing = 'portal', name = 'b' }";
    with(portals, "....#.{40}b|.@.a#.{43}X|#{49}").passes("blind-jump");
}

#[test]
fn a_room_is_skipped_only_if_a_portal_leads_past_it() {
    let settings =
        "legend.a = { thing = 'portal', to = 'b' }\nlegend.b = { thing = 'portal', name = 'b' }
        sky = 'wall'\nrooms = [{ name = 'hall', area = [8, 0, 3, 2] }]";
    with(settings, "....#|.@.a#.b.......X|#{15}").passes("route-mismatch");
    with(settings, "....#|.@.a#.......b.X|#{15}").trips("route-mismatch", [8, 0], "room hall");
}

#[test]
fn a_checkpoint_below_a_key_is_a_dead_end_in_a_level_with_a_dash_too() {
    let legend = "sky = 'wall'\nlegend.k = 'key'\nlegend.d = 'door'
        legend.s = { thing = 'spring', speed = 700 }";
    let level = |floor: &str| {
        check(
            legend,
            &format!(
                ".{{7}}#|k..@...#|####...#|####...#|####...####|####....d.|####{floor}.d.X|#{{11}}"
            ),
        )
    };
    level("..P").trips("checkpoint-dead-end", [6, 6], "can never finish");
    level("s.P").passes("checkpoint-dead-end");
}

#[test]
fn a_player_who_cannot_stop_does_not_wait_at_the_entrance() {
    let settings = "movement.auto_run = true\nwatchers = [{ sweep = [0, 0], cone = 170 }]";
    let checked = with(settings, ".{12}W|.{8}L{9}|.@.{6}L{9}.X|#{19}");
    assert!(checked.findings("watcher-at-entrance").is_empty());
    let idle = checked.play(&"-*300".parse().unwrap());
    assert!(idle.deaths > 0);
}

#[test]
fn auto_run_is_trivial_until_something_is_in_the_way() {
    let settings = "movement.auto_run = true";
    with(settings, ".|.|.@.......X|#{10}").trips("trivial", [1, 2], "no button");
    with(settings, ".|.|.@.......X|#{5}.#{4}").passes("trivial");
}

#[test]
fn a_level_that_needs_no_jump_has_none_on_its_route() {
    let checked = with("movement.auto_run = true", ".|.X...@....|#{10}");
    checked.passes("tight-jump");
    assert_eq!(checked.review.jumps, []);
}

#[test]
fn a_spring_can_throw_the_player_through_a_hazard() {
    let spring = |speed| {
        let settings = format!("legend.a = {{ thing = 'spring', speed = {speed} }}");
        with(&settings, ".....^|.|.|.|X@...a|#{6}")
    };
    spring(5_000).trips("thin-hazard", [5, 0], "be thrown");
    spring(700).passes("thin-hazard");
}

#[test]
fn an_enemy_far_from_a_checkpoint_is_a_long_retry() {
    let enemy = "legend.a = { thing = 'enemy', by = [0, 0] }";
    let far = with(enemy, ".|.|.|.@.{40}a...X|#{47}");
    assert!(far.findings("long-retry").len() == 1, "{:#?}", far.review.findings);
    with(enemy, ".|.|.|.@.{30}P.{9}a...X|#{47}").passes("long-retry");
    // No jump is needed to pass this one.
    let above = with(enemy, ".|.{42}a|.|.@.{44}X|#{47}");
    assert!(above.findings("long-retry")[0].message.contains("at this enemy"));
}

#[test]
fn a_pickup_that_the_exit_waits_for_is_not_merely_unreachable() {
    let map = ".{7}###|.{7}#.#|.@.X...#o#|#{10}";
    assert_eq!(with("", map).findings("unreachable-pickup").len(), 1);
    let locked = with("goal = 'collect-then-exit'", map);
    assert_eq!(locked.findings("unbeatable").len(), 1);
    assert!(locked.findings("unreachable-pickup").is_empty());
}
