//! Finds and reads gamepads among Linux's input devices, with no need for udev.

mod database;
mod description;
mod layout;
mod mapping;
mod numbering;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{env, fs};

use evdev::{Device, EventSummary, InputEvent, SynchronizationCode};
use levelproof_game::devices::gamepad::{Change, Controls, PadSender};

use database::Database;
use description::Description;
use layout::Layout;
use mapping::{Joystick, Mapping};
use numbering::Numbering;

const DEVICES: &str = "/dev/input";
const DESCRIPTIONS: &str = "/sys/class/input";
const SCAN_INTERVAL: Duration = Duration::from_secs(1);

/// Keeps one thread reading each pad, until the sender closes.
pub(super) fn watch(sender: &PadSender) {
    let mut database = Database::built_in();
    for problem in database.add_players_own(|name| env::var_os(name)) {
        eprintln!("warning: {problem}");
    }
    let mut readers = HashMap::<OsString, JoinHandle<()>>::new();
    while sender.is_open() {
        readers.retain(|_, reader| !reader.is_finished());
        for entry in fs::read_dir(DEVICES).into_iter().flatten().flatten() {
            let name = entry.file_name();
            // A pad that will not open is tried again, as permission comes just after plugging in.
            if !readers.contains_key(&name)
                && name.as_encoded_bytes().starts_with(b"event")
                && let Some(reader) = start_reading(&name, &database, sender)
            {
                readers.insert(name, reader);
            }
        }
        thread::sleep(SCAN_INTERVAL);
    }
}

/// None if the device is no gamepad, or cannot be read.
fn start_reading(name: &OsStr, database: &Database, sender: &PadSender) -> Option<JoinHandle<()>> {
    let description = Description::read(&Path::new(DESCRIPTIONS).join(name).join("device"))?;
    let mapping = description.mapping(database);
    if mapping.is_none() && !description.has_gamepad_keys() {
        return None;
    }
    let mut device = Device::open(Path::new(DEVICES).join(name)).ok()?;
    let mut pad = Pad::new(&device, mapping);
    let sender = sender.clone();
    let read = move || {
        let mut controls = Controls::default();
        while sender.is_open()
            && let Ok(events) = device.fetch_events()
        {
            sender.send(events.flat_map(|event| pad.translate(event, &mut controls)).collect());
        }
        sender.send(controls.unplug());
    };
    thread::Builder::new().name("gamepad".into()).spawn(read).ok()
}

enum Pad {
    Mapped(MappedPad),
    Standard(Layout),
}

impl Pad {
    fn new(device: &Device, mapping: Option<&Mapping>) -> Self {
        let axes = device.get_absinfo().into_iter().flatten();
        let Some(mapping) = mapping.cloned() else {
            let ranges = axes.map(|(axis, info)| (axis, info.minimum()..=info.maximum())).collect();
            return Self::Standard(Layout { vendor: device.input_id().vendor(), ranges });
        };
        let keys = device.supported_keys().into_iter().flat_map(|keys| keys.iter());
        let numbering = Numbering::new(keys.collect(), axes.collect());
        Self::Mapped(MappedPad { numbering, mapping, joystick: Joystick::new() })
    }

    fn translate(&mut self, event: InputEvent, controls: &mut Controls) -> Vec<Change> {
        match self {
            Self::Mapped(pad) => pad.translate(event, controls),
            Self::Standard(layout) => layout.translate(event, controls),
        }
    }
}

struct MappedPad {
    numbering: Numbering,
    mapping: Mapping,
    joystick: Joystick,
}

impl MappedPad {
    /// Applies an event. Changes come only at the end of a report, when both axes are known.
    fn translate(&mut self, event: InputEvent, controls: &mut Controls) -> Vec<Change> {
        if let EventSummary::Synchronization(_, SynchronizationCode::SYN_REPORT, _) =
            event.destructure()
        {
            self.mapping.apply(&self.joystick, controls);
            return controls.changes();
        }
        self.joystick.extend(self.numbering.read(event));
        Vec::new()
    }
}
