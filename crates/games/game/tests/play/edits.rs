//! A designer edits a campaign that a player is in the middle of.

use crate::player::Player;

/// A corridor that `length` steps to the right win.
pub fn corridor(length: usize) -> String {
    format!("game = 'aventura'\nmap = '@{}N'\n", ".".repeat(length))
}

/// A campaign's `[[levels]]`, from the names of their files.
pub fn listing(names: &str) -> String {
    names.split(' ').map(|name| format!("[[levels]]\nfile = '{name}.toml'\n")).collect()
}

impl Player {
    /// With the levels `a` to `f`, of 3 to 8 steps.
    pub fn with_corridors() -> Self {
        let player = Self::new();
        for (length, name) in (3..).zip('a'..='f') {
            player.write(&format!("{name}.toml"), corridor(length));
        }
        player
    }

    /// Wins the corridor in hand, and leaves the page that says so.
    pub fn pass_corridor(&mut self) {
        while !self.shell.run().unwrap().is_won {
            self.walk("r");
        }
        self.wait(1_100);
        self.keys(&["Enter"]);
    }

    /// Wins two levels from the title screen, and makes two moves in the third.
    pub fn reach_third_level(&mut self) {
        self.click("New game");
        self.pass_corridor();
        self.pass_corridor();
        self.walk("rr");
        self.shell.save();
    }

    /// Another run of the program, at the title screen of a campaign with these levels.
    pub fn with_campaign(&self, names: &str) -> Self {
        self.write("quest.toml", listing(names));
        let mut player = self.relaunch();
        player.open("quest.toml");
        player
    }

    /// From a title screen, what the list says of each level on its page, in a word.
    pub fn level_states(&mut self) -> String {
        self.click("Levels");
        let buttons = self.shell.view().buttons;
        self.keys(&["Escape"]);
        let rows = buttons.iter().filter(|it| !["Back", "<", ">"].contains(&it.label.as_str()));
        let states = rows.step_by(2).map(|row| match row.detail.as_str() {
            _ if !row.enabled => "locked",
            "" => "open",
            "In progress" => "begun",
            "Older version" => "older",
            _ => "won",
        });
        states.collect::<Vec<_>>().join(" ")
    }

    /// Chooses *Continue*, and checks the level's number and the moves made in it.
    #[track_caller]
    pub fn continues_at(&mut self, place: &str, moves: u32) {
        assert_eq!(self.button("Continue").detail, place);
        self.click("Continue");
        assert_eq!((self.screen(), self.shell.run().unwrap().steps), ("level", moves));
    }
}

fn in_third_of(names: &str) -> Player {
    let mut player = Player::with_corridors().with_campaign(names);
    player.reach_third_level();
    player
}

/// What format 1 saved at the same point of `a b c d`.
pub fn in_third_of_format_1() -> Player {
    let player = Player::with_corridors();
    player.write("progress.toml", include_str!("samples/progress-1-corridors.toml"));
    player
}

#[test]
fn levels_are_followed_when_others_are_inserted_removed_or_moved() {
    for (names, place, states) in [
        ("a b c d", "3/4", "won won begun locked"),
        ("e a b c d", "4/5", "open won won begun locked"),
        ("a b e f c", "5/5", "won won open locked begun"),
        ("b c d", "2/3", "won begun locked"),
        ("c d", "1/2", "begun locked"),
        ("c d e b a", "1/5", "begun locked locked won won"),
    ] {
        for saved in [in_third_of("a b c d"), in_third_of_format_1()] {
            let mut player = saved.with_campaign(names);
            assert_eq!(player.level_states(), states, "{names}");
            player.continues_at(place, 2);
            // Playing has saved it in the new order.
            assert_eq!(player.with_campaign(names).level_states(), states, "{names}");
        }
    }
}

#[test]
fn a_won_level_stays_won_when_it_is_edited_and_moved() {
    for saved in [in_third_of("a b c d"), in_third_of_format_1()] {
        saved.write("a.toml", corridor(9));
        let mut player = saved.with_campaign("b a e c");
        assert_eq!(player.level_states(), "won older open begun");
        player.click("Levels");
        player.look("61-levels-after-edits");
        player.keys(&["Escape"]);
        player.continues_at("4/4", 2);
    }
}

#[test]
fn an_attempt_at_an_edited_level_is_named_as_older_and_never_replayed() {
    for saved in [in_third_of("a b c d"), in_third_of_format_1()] {
        saved.write("c.toml", corridor(9));
        let mut player = saved.with_campaign("e a b c d");
        assert_eq!(player.button("Continue").detail, "4/5");
        player.click("Continue");
        player.expect("notice", "older version of this level");
        player.look("62-level-changed");
        player.keys(&["Enter"]);
        player.expect("level", "Moves: 0");
        player.with_campaign("e a b c d").continues_at("4/5", 0);
    }
}

#[test]
fn a_level_is_followed_to_another_file_by_its_map_or_its_title() {
    let first = Player::with_corridors();
    first.write("b.toml", format!("title = 'Bridge'\n{}", corridor(4)));
    first.with_campaign("a b c d").reach_third_level();
    first.write("g.toml", format!("title = 'Bridge'\n{}", corridor(9)));
    first.write("b.toml", corridor(10));
    first.write("h.toml", corridor(5));
    let mut player = first.with_campaign("a b g h d");
    assert_eq!(player.level_states(), "won open older begun locked");
}

#[test]
fn a_removed_level_gives_way_to_the_next_and_keeps_its_attempt_for_its_return() {
    let mut player = in_third_of("a b c d").with_campaign("a b d");
    player.continues_at("3/3", 0);
    assert_eq!(player.with_campaign("a b c d").level_states(), "won won begun open");
}

#[test]
fn copies_of_one_level_are_told_apart_by_their_order() {
    let mut player = in_third_of("a a a a").with_campaign("b a a a a");
    player.continues_at("4/5", 2);
    assert!(player.with_campaign("b a a a a").level_states().ends_with("locked"));
}

#[test]
fn untitled_levels_of_one_file_are_followed_by_their_neighbours() {
    let rooms = |lengths: &[usize]| -> String {
        let room = |&length: &usize| {
            let wall = "#".repeat(length + 5);
            format!("{wall}\n#@{}$.#\n{wall}\n\n", " ".repeat(length))
        };
        lengths.iter().map(room).collect()
    };
    let mut first = Player::new();
    first.write("quest.toml", "[[levels]]\nfile = 'rooms.xsb'");
    first.write("rooms.xsb", rooms(&[1, 2, 3, 4]));
    first.open("quest.toml");
    first.reach_third_level();
    first.write("rooms.xsb", rooms(&[5, 1, 6, 3, 4]));
    let mut player = first.relaunch();
    player.open("quest.toml");
    assert_eq!(player.level_states(), "open won older begun locked");
}

#[test]
fn a_finished_campaign_goes_on_at_a_level_that_is_added() {
    let mut player = Player::with_corridors().with_campaign("a b");
    player.click("New game");
    player.pass_corridor();
    player.pass_corridor();
    assert!(player.shell.view().buttons.iter().all(|button| button.label != "Continue"));
    player.with_campaign("a b c").continues_at("3/3", 0);
}

#[test]
fn a_campaign_with_an_id_keeps_its_progress_wherever_it_is() {
    let first = in_third_of_format_1();
    let opened = |file: &str, id: &str| {
        first.write(file, format!("id = '{id}'\n{}", listing("a b c d")));
        let mut player = first.relaunch();
        player.open(file);
        player
    };
    let fresh = opened("quest.toml", "lp-0123456789abcdef").level_states();
    assert_eq!(fresh, "won locked locked locked");
    opened("quest.toml", "quest").continues_at("3/4", 2);
    opened("moved.toml", "quest").continues_at("3/4", 2);
    assert!(opened("quest.toml", "other").level_states().ends_with("locked locked"));
}
