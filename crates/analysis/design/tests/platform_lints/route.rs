//! The route strip, required rooms, and the walk back after a failure.

use crate::support::*;

#[test]
fn a_route_strip_out_of_order() {
    let strip = |route| check(&format!("route = '{route}'"), ".|.@..LLL..P..X|#{13}");
    strip("P/S -> L -> P/S -> X").passes("route-mismatch");
    strip("L -> X").passes("route-mismatch");
    strip("P/S -> W -> X").trips("route-mismatch", [1, 1], "step 2");
    let twice = strip("L -> P/S -> L -> X");
    let finding = twice.trips("route-mismatch", [8, 1], "step 3");
    assert!(twice.replay(finding, "").is_won);
}

#[test]
fn a_required_room_that_can_be_skipped() {
    let room =
        |keys| check(&format!("rooms = [{{ name = 'Low', {keys} }}]"), ".|.|.|.@.{8}X|#{11}");
    let low = room("area = [5, 3, 2, 1]");
    let replay = low.replay(low.trips("route-mismatch", [5, 3], "without entering room Low"), "");
    assert!(replay.is_won && !low.touches(&replay, low.level().blueprint().notes.rooms[0].area));
    room("area = [5, 0, 2, 4]").passes("route-mismatch");
    room("area = [5, 3, 2, 1], required = false").passes("route-mismatch");
}

#[test]
fn long_retry_of_a_jump() {
    let map = ".|.|.|.@.{30}S.{14}X|#{41}...#{4}";
    let far = check(NO_DASH, map);
    far.assert_leads_there(far.trips("long-retry", [41, 3], "this jump"));
    check(NO_DASH, &map.replace('S', "P")).passes("long-retry");
    check(NO_DASH, &format!("{map}|#{{48}}")).passes("long-retry");
}

#[test]
fn long_retry_at_a_watcher() {
    let map = ".{41}W|.|.|.@.{30}S.{8}L...X|#{46}";
    let far = check(NO_DASH, map);
    far.assert_leads_there(far.trips("long-retry", [40, 3], "this Watcher"));
    check(NO_DASH, &map.replace('S', "P")).passes("long-retry");
}
