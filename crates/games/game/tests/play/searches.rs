//! Play goes on while a hint or a route is searched for, however late the answer comes.

use crate::player::Player;
use levelproof_game::{Searcher, answer_request};
use levelproof_render::Canvas;
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

const SEARCHING: &str = "Finding a way…";

/// A searcher that answers only when a test says so.
#[derive(Clone, Default)]
struct Worker(Rc<RefCell<Inbox>>);

#[derive(Default)]
struct Inbox {
    request: Option<String>,
    answer: Option<String>,
    started: usize,
}

impl Searcher for Worker {
    fn start(&self, request: String) {
        let mut inbox = self.0.borrow_mut();
        assert!(inbox.request.is_none() && inbox.answer.is_none(), "two searches at once");
        inbox.request = Some(request);
        inbox.started += 1;
    }

    fn take_answer(&self) -> Option<String> {
        self.0.borrow_mut().answer.take()
    }

    fn stop(&self) {
        let mut inbox = self.0.borrow_mut();
        inbox.request = None;
        inbox.answer = None;
    }
}

impl Worker {
    fn of(player: &mut Player) -> Self {
        let worker = Self::default();
        player.shell.search_with(worker.clone());
        worker
    }

    fn is_busy(&self) -> bool {
        self.0.borrow().request.is_some()
    }

    fn started(&self) -> usize {
        self.0.borrow().started
    }

    /// Gives the answer that it leaves for the game.
    fn finish_with(&self, search: impl FnOnce(&str) -> String) -> String {
        let mut inbox = self.0.borrow_mut();
        let answer = search(&inbox.request.take().expect("a search is under way"));
        inbox.answer.insert(answer).clone()
    }

    fn finish(&self) -> String {
        self.finish_with(|request| answer_request(request, Duration::from_secs(600)))
    }
}

impl Player {
    /// Between two floors 30 tiles long. The right one ends in pits, and then the exit.
    fn with_route() -> (Self, Worker) {
        let first = Self::new();
        first.write("settings.toml", "format = 1\nreduced_motion = true\nassists.route = true");
        let mut player = first.relaunch();
        let (floor, air) = ("#".repeat(60) + &"..####".repeat(8), ".".repeat(30));
        let row = format!("{air}@{air}{}X", ".".repeat(45));
        player
            .write("level.toml", format!("game = 'jumper'\nmap = '''\n.\n.\n.\n{row}\n{floor}'''"));
        player.shell.resize(640, 384);
        let worker = Worker::of(&mut player);
        player.open("level.toml");
        player.run("-*3");
        assert!(worker.is_busy());
        (player, worker)
    }

    fn says(&self, words: &str) -> bool {
        self.shell.view().words.iter().any(|said| said == words)
    }

    fn world(&self) -> Canvas {
        self.shell.draw()[0].canvas.clone()
    }
}

/// The picture after some inputs, with no route in it.
fn world_with_no_route(inputs: &str) -> Canvas {
    let (mut player, _) = Player::with_route();
    player.run(inputs);
    player.world()
}

#[test]
fn a_hint_is_waited_for_once_and_its_search_ends_with_a_move() {
    let mut player = Player::in_first_level();
    let worker = Worker::of(&mut player);
    player.keys(&["H", "H"]);
    player.wait(10_000);
    assert!(player.says("Thinking…") && worker.started() == 1);
    player.walk("d");
    assert!(!worker.is_busy());
    player.expect("level", "Moves left: 17");

    player.keys(&["H"]);
    worker.finish();
    player.wait(50);
    assert_eq!(player.words(2), "Hint: go right.");
}

#[test]
fn hints_lead_through_a_large_level_and_a_stray_step_needs_no_new_plan() {
    let mut player = Player::new();
    player.write("depot.xsb", include_str!("../../../../../tests/cli/maps/depot.xsb"));
    let worker = Worker::of(&mut player);
    player.open("depot.xsb");
    let hint = |player: &mut Player, time| {
        player.keys(&["H"]);
        if worker.is_busy() {
            worker.finish_with(|request| answer_request(request, time));
            player.wait(50);
        }
        let words = player.words(2);
        words.strip_prefix("Hint: go ").unwrap_or_else(|| panic!("{words}"))[..1].to_owned()
    };
    let first = hint(&mut player, Duration::from_secs(600));
    // With no time, a hint can come only from the win that is known.
    player.walk(if first == "l" { "r" } else { "l" });
    for _ in 0..3_000 {
        let way = hint(&mut player, Duration::ZERO);
        player.walk(&way);
        if player.says("You made it!") {
            return assert_eq!(worker.started(), 2);
        }
    }
    panic!("the hints did not lead to a win");
}

#[test]
fn a_search_ends_when_its_level_is_left() {
    let mut player = Player::in_first_level();
    let worker = Worker::of(&mut player);
    player.keys(&["H", "Escape"]);
    assert!(worker.is_busy());
    player.click("Title screen");
    assert!(!worker.is_busy());

    let (mut player, worker) = Player::with_route();
    player.keys(&["H"]);
    assert!(!worker.is_busy());
}

#[test]
fn a_search_that_breaks_down_is_told_and_can_be_asked_for_again() {
    let mut player = Player::in_first_level();
    let worker = Worker::of(&mut player);
    player.keys(&["H"]);
    worker.finish_with(|request| answer_request(&request[1..], Duration::MAX));
    player.wait(50);
    player.expect("level", "too hard for a quick hint");
    player.keys(&["H"]);
    worker.finish();
    player.wait(50);
    player.expect("level", "Hint: go");
}

#[test]
fn a_late_route_is_taken_up_from_where_the_player_has_run_to() {
    let (mut player, worker) = Player::with_route();
    player.run("R*260");
    assert!(player.says(SEARCHING));
    worker.finish();
    player.run("R*2");
    assert!(!player.says(SEARCHING) && worker.started() == 1);
    assert!(player.world() != world_with_no_route("R*260 R*2"));
}

#[test]
fn a_late_route_is_joined_to_a_player_who_ran_the_other_way() {
    let (mut player, worker) = Player::with_route();
    player.run("L*180");
    let whole = worker.finish();
    player.run("L*2");
    assert!(player.world() == world_with_no_route("L*180 L*2"), "it begins out of sight");
    let way_back = worker.finish();
    assert!(whole.contains('J') && !way_back.contains('J'), "the pits are not searched again");
    player.run("L*2");
    assert!(!player.says(SEARCHING) && !worker.is_busy());
    assert!(player.world() != world_with_no_route("L*180 L*2 L*2"));
    player.glance("platformer-route-joined");

    // The old route follows on from the way back.
    player.run("R*400");
    assert_eq!(worker.started(), 2);
    player.run("-*2");
    assert!(worker.finish().contains('J'), "a player at rest gets a whole route again");
    player.run("-*5");
    assert!(!player.says(SEARCHING) && worker.started() == 3);
}
