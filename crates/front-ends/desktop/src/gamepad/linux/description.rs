//! What sysfs says of an input device. Going by that, a keyboard is never opened.

use std::fs;
use std::ops::RangeInclusive;
use std::path::Path;

use evdev::KeyCode;

use super::database::{Database, Identity};
use super::mapping::Mapping;

/// The codes that the kernel gives to the buttons of pads and joysticks.
const BUTTON_CODES: [RangeInclusive<u16>; 4] = [
    KeyCode::BTN_0.0..=KeyCode::BTN_9.0,
    KeyCode::BTN_TRIGGER.0..=KeyCode::BTN_THUMBR.0,
    KeyCode::BTN_DPAD_UP.0..=KeyCode::BTN_DPAD_RIGHT.0,
    KeyCode::BTN_TRIGGER_HAPPY1.0..=KeyCode::BTN_TRIGGER_HAPPY40.0,
];

/// The first firmware of the Xbox Elite 2 has more buttons than later ones that give the same
/// version. SDL, and so the database, calls it the version before.
const ELITE_2: [u16; 3] = [0x045e, 0x0b05, 0x0903];

pub(super) struct Description {
    identity: Identity,
    /// A bitmap in hexadecimal words, the highest first.
    keys: String,
}

impl Description {
    pub fn read(folder: &Path) -> Option<Self> {
        let number = |name| {
            let digits = fs::read_to_string(folder.join("id").join(name)).ok()?;
            u16::from_str_radix(digits.trim(), 16).ok()
        };
        let keys = fs::read_to_string(folder.join("capabilities/key")).ok()?;
        let mut name = fs::read(folder.join("name")).ok()?;
        name.pop_if(|last| *last == b'\n');
        let (vendor, product, mut version) =
            (number("vendor")?, number("product")?, number("version")?);
        if [vendor, product, version] == ELITE_2 && has(&keys, KeyCode::BTN_TRIGGER_HAPPY1) {
            version -= 1;
        }
        let identity = Identity { bus: number("bustype")?, vendor, product, version, name };
        Some(Self { identity, keys })
    }

    /// A pad's touchpad and motion sensors are devices with its identity, but with no buttons.
    pub fn mapping<'a>(&self, database: &'a Database) -> Option<&'a Mapping> {
        let mut codes = BUTTON_CODES.into_iter().flatten();
        codes.any(|code| has(&self.keys, KeyCode(code))).then(|| database.find(&self.identity))?
    }

    /// Whether it can be read as a gamepad without a mapping.
    pub fn has_gamepad_keys(&self) -> bool {
        has_gamepad_keys(&self.keys)
    }
}

fn has(bitmap: &str, key: KeyCode) -> bool {
    let code = u32::from(key.code());
    let word = bitmap.split_whitespace().nth_back((code / usize::BITS) as usize);
    word.and_then(|word| usize::from_str_radix(word, 16).ok())
        .is_some_and(|word| (word >> (code % usize::BITS)) & 1 == 1)
}

fn has_gamepad_keys(bitmap: &str) -> bool {
    let has = |key| has(bitmap, key);
    // Some tablets and virtual keyboards claim a pad's buttons too.
    let is_something_else =
        has(KeyCode::BTN_TOOL_PEN) || has(KeyCode::BTN_STYLUS) || has(KeyCode::KEY_A);
    !is_something_else
        && (has(KeyCode::BTN_SOUTH) || (has(KeyCode::BTN_THUMB2) && has(KeyCode::BTN_BASE4)))
}

#[cfg(all(test, target_pointer_width = "64"))]
mod tests {
    use super::*;

    const PLAYSTATION_4: [u16; 3] = [0x054c, 0x09cc, 0x8111];

    fn describe([vendor, product, version]: [u16; 3], keys: &str) -> Description {
        let folder = tempfile::tempdir().unwrap();
        let write = |name: &str, text: String| {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text + "\n").unwrap();
        };
        let ids = [("bustype", 3), ("vendor", vendor), ("product", product), ("version", version)];
        ids.iter().for_each(|(name, id)| write(&format!("id/{name}"), format!("{id:04x}")));
        write("name", "USB Gamepad ".into());
        write("capabilities/key", keys.into());
        Description::read(folder.path()).unwrap()
    }

    #[test]
    fn an_identity_keeps_the_spaces_of_its_name() {
        let name = b"USB Gamepad ".to_vec();
        let identity = Identity { bus: 3, vendor: 0x054c, product: 0x09cc, version: 0x8111, name };
        assert_eq!(describe(PLAYSTATION_4, "0").identity, identity);
    }

    #[test]
    fn a_listed_pad_needs_only_one_button_but_its_touchpad_is_no_pad() {
        let database = Database::built_in();
        let has_mapping = |keys| describe(PLAYSTATION_4, keys).mapping(&database).is_some();
        let (two_buttons, touchpad, sensors) = ("300000000 0 0 0 0", "2420 10000 0 0 0 0", "0");
        assert!(has_mapping(two_buttons) && !has_gamepad_keys(two_buttons));
        assert!(!has_mapping(touchpad) && !has_mapping(sensors));
    }

    #[test]
    fn the_first_firmware_of_the_elite_2_is_told_by_its_keys() {
        let version = |keys| describe(ELITE_2, keys).identity.version;
        assert_eq!(version("7cdb000000000000 0 0 0 0"), 0x0903);
        assert_eq!(version("1 0 0 0 0 0 0 7cdb000000000000 0 0 0 0"), 0x0902);
    }

    #[test]
    fn only_gamepads_have_gamepad_keys() {
        let xbox_pad = "7cdb000000000000 0 0 0 0\n";
        let plain_pad = "fff00000000 0 0 0 0\n";
        let keyboard = "402000000 3803078f800d001 feffffdfffefffff fffffffffffffffe\n";
        let mouse = "1f0000 0 0 0 0\n";
        let tablet = "800 3000000000000 0 0 0 0\n";
        assert!([xbox_pad, plain_pad].into_iter().all(has_gamepad_keys));
        assert!(![keyboard, mouse, tablet, "0\n", ""].into_iter().any(has_gamepad_keys));
    }
}
