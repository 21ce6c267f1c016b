//! Pads that have a mapping, from the kernel's events to the game's presses.

use evdev::{AbsInfo, AbsoluteAxisCode as Axis, EventType, InputEvent, KeyCode};
use levelproof_game::PadButton::{self, *};
use levelproof_game::devices::gamepad::{Gamepads, LINUX_MAPPINGS};

use super::database::Identity;
use super::*;

const GUID: &str = "03000000feff0000fdff000011010000";

fn unlisted() -> Identity {
    Identity { bus: 3, vendor: 0xfffe, product: 0xfffd, version: 0x0111, name: b"123456789".into() }
}

/// The CRC-16/ARC of that name, which is the algorithm's published check value.
const NAME_CRC: &str = "bb3d";

fn key(code: u16, value: i32) -> InputEvent {
    InputEvent::new(EventType::KEY.0, code, value)
}

fn axis(code: u16, value: i32) -> InputEvent {
    InputEvent::new(EventType::ABSOLUTE.0, code, value)
}

fn analogue() -> AbsInfo {
    AbsInfo::new(0, 0, 255, 0, 15, 0)
}

fn digital() -> AbsInfo {
    AbsInfo::new(0, -1, 1, 0, 0, 0)
}

/// A joystick with 160 buttons, 16 axes and a hat, all on consecutive codes.
fn plain_joystick() -> Numbering {
    let keys = (0..160).map(|number| KeyCode(KeyCode::BTN_TRIGGER.0 + number));
    let axes = (0..16).map(|code| (Axis(code), analogue()));
    let hat = [(Axis::ABS_HAT0X, digital()), (Axis::ABS_HAT0Y, digital())];
    Numbering::new(keys.collect(), axes.chain(hat).collect())
}

/// The presses and releases, when each event is a report of its own.
fn play(mapping: &Mapping, numbering: Numbering, events: &[InputEvent]) -> Vec<(PadButton, bool)> {
    let mut pad = MappedPad { numbering, mapping: mapping.clone(), joystick: Joystick::new() };
    let end = InputEvent::new(EventType::SYNCHRONIZATION.0, SynchronizationCode::SYN_REPORT.0, 0);
    let mut controls = Controls::default();
    let (mut gamepads, sender) = Gamepads::with_sender(|| ());
    for event in events.iter().flat_map(|&event| [event, end]) {
        sender.send(pad.translate(event, &mut controls));
    }
    gamepads.poll()
}

fn presses(fields: &str, numbering: Numbering, events: &[InputEvent]) -> Vec<PadButton> {
    let mapping = Mapping::parse(&fields.split(',').collect::<Vec<_>>()).unwrap();
    let changes = play(&mapping, numbering, events);
    changes.into_iter().filter_map(|(button, pressed)| pressed.then_some(button)).collect()
}

/// What button 0 of a pad is.
fn first_button(database: &Database, pad: &Identity) -> Option<PadButton> {
    let press = key(KeyCode::BTN_TRIGGER.0, 1);
    Some(play(database.find(pad)?, plain_joystick(), &[press])[0].0)
}

fn with_lines(lines: &[String]) -> Database {
    let mut database = Database::built_in();
    assert_eq!(database.add("lines", &lines.join("\n")), [""; 0]);
    database
}

/// A pad that has this GUID, if the kernel can have one.
fn pad_with(guid: &str) -> Option<Identity> {
    let bytes = u128::from_str_radix(guid, 16).ok()?.to_be_bytes();
    let word = |index: usize| u16::from_le_bytes([bytes[2 * index], bytes[2 * index + 1]]);
    let pad = Identity { bus: word(0), ..Identity::default() };
    if word(3) != 0 || word(5) != 0 {
        let name = bytes[4..].iter().copied().take_while(|&byte| byte != 0);
        return Some(Identity { name: name.collect(), ..pad });
    }
    // Two bytes can have any CRC.
    let crc = crc::Crc::<u16>::new(&crc::CRC_16_ARC);
    let name = (0..=u16::MAX).map(u16::to_le_bytes).find(|name| crc.checksum(name) == word(1))?;
    let pad =
        Identity { vendor: word(2), product: word(4), version: word(6), name: name.into(), ..pad };
    (word(7) == 0).then_some(pad)
}

/// The events that push a control of the plain joystick to one of its ends, and let it go.
fn push(source: &str, is_forwards: bool) -> [InputEvent; 2] {
    let number: u16 = source.trim_matches(['+', '-', '~', 'a', 'b']).parse().unwrap_or(0);
    let hat = |half: Axis, value| [axis(half.0, value), axis(half.0, 0)];
    match source {
        "h0.1" => hat(Axis::ABS_HAT0Y, -1),
        "h0.2" => hat(Axis::ABS_HAT0X, 1),
        "h0.4" => hat(Axis::ABS_HAT0Y, 1),
        "h0.8" => hat(Axis::ABS_HAT0X, -1),
        _ if source.starts_with('b') => [1, 0].map(|it| key(KeyCode::BTN_TRIGGER.0 + number, it)),
        _ => {
            let is_high = is_forwards ^ source.starts_with('-') ^ source.ends_with('~');
            [axis(number, if is_high { 255 } else { 0 }), axis(number, 127)]
        }
    }
}

/// Whether each control that a line names, and the games use, presses its button and no other.
fn is_read_rightly(database: &Database, line: &str) -> bool {
    let Some(mapping) = pad_with(line.split(',').next().unwrap()).and_then(|it| database.find(&it))
    else {
        return false;
    };
    let forwards = [
        ("a", South),
        ("b", East),
        ("x", West),
        ("y", North),
        ("leftshoulder", LeftShoulder),
        ("rightshoulder", RightShoulder),
        ("back", Select),
        ("start", Start),
        ("dpleft", Left),
        ("dpright", Right),
        ("dpup", Up),
        ("dpdown", Down),
        ("leftx", Right),
        ("lefty", Down),
        ("+leftx", Right),
        ("+lefty", Down),
        ("-leftx", Left),
        ("-lefty", Up),
    ];
    let backwards = [("leftx", Left), ("lefty", Up)];
    let works = |&(name, button): &(&str, PadButton), is_forwards| {
        let source = line.split(',').find_map(|it| it.strip_prefix(name)?.strip_prefix(':'));
        source.is_none_or(|source| {
            let events = push(source, is_forwards);
            play(mapping, plain_joystick(), &events) == [(button, true), (button, false)]
        })
    };
    forwards.iter().all(|it| works(it, true)) && backwards.iter().all(|it| works(it, false))
}

#[test]
fn every_pad_in_the_database_is_read_as_its_line_says() {
    let database = Database::built_in();
    let lines: Vec<_> = LINUX_MAPPINGS.lines().filter(|line| !line.starts_with('#')).collect();
    let others = lines.iter().filter(|line| !is_read_rightly(&database, line));
    let others: Vec<_> = others.map(|line| line.split(",a:").next().unwrap()).collect();
    assert!(lines.len() >= 717);
    assert_eq!(
        others,
        [
            // For SDL's own USB driver, not the kernel's.
            "030000007e0500000920000000026803,Nintendo Switch Pro Controller",
            // These two are faulty, and left out.
            "030000006f0e0000d702000006640000,PDP Black Camo Wired Xbox Series Controller",
            "03000000790000001100000000010000,USB Gamepad",
            // For Windows' interface.
            "xinput,XInput Controller",
        ]
    );
}

#[test]
fn the_usb_gamepad_whose_line_is_faulty_steers_by_its_first_two_axes() {
    let database = Database::built_in();
    let mapping = database.find(&pad_with("03000000790000001100000000010000").unwrap()).unwrap();
    let events = [axis(0, 128), axis(1, 128), axis(0, 0), axis(0, 128), axis(1, 255)];
    assert_eq!(
        play(mapping, plain_joystick(), &events),
        [(Left, true), (Left, false), (Down, true)]
    );
}

#[test]
fn two_common_plain_pads_differ_in_their_first_button() {
    let database = Database::built_in();
    let first =
        |vendor, product| first_button(&database, &Identity { vendor, product, ..unlisted() });
    let (logitech_dual_action, dragonrise) = (first(0x046d, 0xc216), first(0x0079, 0x0006));
    assert_eq!((logitech_dual_action, dragonrise), (Some(West), Some(North)));
    assert_eq!(first_button(&database, &unlisted()), None);
}

#[test]
fn a_pads_own_version_is_best_and_then_its_own_name() {
    let other_version = GUID.replace("1101", "2202");
    let best_first = [
        (format!("{GUID},Pad,a:b0,crc:{NAME_CRC}"), South),
        (format!("{GUID},Pad,b:b0"), East),
        (format!("{},Pad,x:b0", other_version.replace("03000000", "03003dbb")), West),
        (format!("{other_version},Pad,y:b0"), North),
    ];
    let unfit = [
        format!("{GUID},Another name,start:b0,crc:1234"),
        format!("{},Another bus,start:b0", GUID.replace("0300", "0500")),
        format!("{GUID},Another system,start:b0,platform:Windows,"),
    ];
    for best in 0..=best_first.len() {
        let lines = best_first[best..].iter().map(|(line, _)| line).chain(&unfit);
        let database = with_lines(&lines.cloned().collect::<Vec<_>>());
        assert_eq!(first_button(&database, &unlisted()), best_first.get(best).map(|it| it.1));
    }
}

#[test]
fn a_real_name_has_the_crc_that_the_database_gives_it() {
    let is_found = |name: &str| {
        let pad = Identity { vendor: 0x054c, product: 0x0e5f, name: name.into(), ..unlisted() };
        Database::built_in().find(&pad).is_some()
    };
    assert!(is_found("Sony Interactive Entertainment Access Controller"));
    assert!(!is_found("Another pad"));
}

#[test]
fn a_pad_with_no_vendor_is_known_by_the_start_of_its_name() {
    let name = b"Xbox Gamepad (userspace driver)".into();
    let pad = Identity { name, ..Identity::default() };
    assert_eq!(first_button(&Database::built_in(), &pad), Some(South));
}

#[test]
fn the_players_last_line_overrides_the_database() {
    let guid = "030000006d04000016c2000010010000";
    let lines = [format!("{guid},Mine,start:b0,"), format!("{guid}, Mine, back:b0, a:, \r")];
    assert_eq!(first_button(&with_lines(&lines), &pad_with(guid).unwrap()), Some(Select));
}

#[test]
fn the_players_variable_overrides_their_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("pads.txt");
    let read = |line: &str| {
        let mut database = Database::built_in();
        let problems = database.add_players_own(|name| match name {
            "SDL_GAMECONTROLLERCONFIG" => Some(line.into()),
            "SDL_GAMECONTROLLERCONFIG_FILE" => Some(file.clone().into()),
            _ => None,
        });
        (first_button(&database, &unlisted()), problems)
    };
    let (button, problems) = read("");
    assert!(button.is_none() && problems[0].contains("pads.txt: No such file"), "{problems:?}");
    fs::write(&file, format!("{GUID},Pad,x:b0,platform:Linux,\n")).unwrap();
    assert_eq!(read(""), (Some(West), vec![]));
    assert_eq!(read(&format!("{GUID},Pad,y:b0")), (Some(North), vec![]));
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_kept() {
    let lines = format!(
        "# Mine\n\n{GUID},Pad,b:b0\nñ\n{GUID},Pad,a:ñ\n{GUID},Pad,a:h0.3\n{GUID}\n{GUID},Pad,crc:x"
    );
    let mut database = Database::built_in();
    assert_eq!(
        database.add("pads.txt", &lines),
        [
            "4 is ignored: it does not begin with 32 hexadecimal digits",
            "5 is ignored: `a:ñ` names no button (b0), axis (a0) or side of a hat (h0.1)",
            "6 is ignored: `a:h0.3` names no button (b0), axis (a0) or side of a hat (h0.1)",
            "7 is ignored: it maps no button, as `a:b0` would",
            "8 is ignored: `crc:x` is not 4 hexadecimal digits",
        ]
        .map(|end| format!("pads.txt: line {end}"))
    );
    assert_eq!(first_button(&database, &unlisted()), Some(East));
}

#[test]
fn buttons_are_numbered_from_the_joystick_codes_and_keyboard_keys_come_last() {
    let keys = [KeyCode::KEY_BACK, KeyCode::BTN_SOUTH, KeyCode::BTN_WEST, KeyCode::BTN_DPAD_UP];
    let numbering = Numbering::new(keys.into(), Vec::new());
    let events = keys.map(|it| key(it.0, 1));
    assert_eq!(presses("a:b0,b:b1,x:b2,y:b3", numbering, &events), [North, South, East, West]);
}

#[test]
fn axes_are_numbered_without_gaps_and_an_analogue_hat_is_two_of_them() {
    let axes = [
        (Axis::ABS_RZ, analogue()),
        (Axis::ABS_HAT0X, analogue()),
        (Axis::ABS_HAT0Y, analogue()),
        (Axis::ABS_HAT2Y, digital()),
        (Axis::ABS_HAT3X, AbsInfo::new(0, -90, 90, 0, 0, 0)),
        (Axis::ABS_MISC, analogue()),
    ];
    let read = |events: &[InputEvent]| {
        let numbering = Numbering::new(Vec::new(), axes.into());
        presses("a:a0,b:a1,x:a2,y:h0.4,back:h1.2,start:a3", numbering, events)
    };
    let to_ends = axes.map(|(it, info)| axis(it.0, info.maximum()));
    assert_eq!(read(&to_ends), [South, East, West, North, Select, Start]);
    assert_eq!(read(&[axis(Axis::ABS_HAT3X.0, 30)]), []);
}

#[test]
fn a_trigger_is_up_until_it_is_half_pulled() {
    let pulled_to = |value| presses("a:a2,b:a3~", plain_joystick(), &[axis(2, value)]);
    assert_eq!([0, 120, 135].map(pulled_to), [vec![], vec![], vec![South]]);
}

#[test]
fn buttons_named_by_nintendos_labels_go_by_place() {
    let press = [key(KeyCode::BTN_TRIGGER.0, 1)];
    let read = |not| {
        let fields = format!("a:b0,hint:{not}SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1");
        presses(&fields, plain_joystick(), &press)
    };
    assert_eq!([read(""), read("!")], [[East], [South]]);
}
