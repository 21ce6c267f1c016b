//! Finds and reads gamepads among Linux's input devices, with no need for udev.

mod layout;

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{fs, io};

use evdev::Device;
use levelproof_devices::gamepad::{Controls, Outbox};

use layout::Layout;

const DEVICES: &str = "/dev/input";
const DESCRIPTIONS: &str = "/sys/class/input";
const SCAN_INTERVAL: Duration = Duration::from_secs(1);

/// Keeps one thread reading each pad, until the outbox closes.
pub(super) fn watch(outbox: &Outbox) {
    let mut readers = HashMap::<OsString, JoinHandle<()>>::new();
    while outbox.is_open() {
        readers.retain(|_, reader| !reader.is_finished());
        for entry in fs::read_dir(DEVICES).into_iter().flatten().flatten() {
            let name = entry.file_name();
            // A pad that will not open is tried again, as permission comes just after plugging in.
            if !readers.contains_key(&name)
                && is_gamepad(&name)
                && let Ok(reader) = start_reading(&entry.path(), outbox.clone())
            {
                readers.insert(name, reader);
            }
        }
        thread::sleep(SCAN_INTERVAL);
    }
}

/// Goes by the device's description, so that a keyboard is never opened.
fn is_gamepad(name: &OsStr) -> bool {
    let keys = Path::new(DESCRIPTIONS).join(name).join("device/capabilities/key");
    name.as_encoded_bytes().starts_with(b"event")
        && fs::read_to_string(keys).is_ok_and(|keys| layout::has_gamepad_keys(&keys))
}

fn start_reading(path: &Path, outbox: Outbox) -> io::Result<JoinHandle<()>> {
    let mut device = Device::open(path)?;
    let layout = Layout {
        vendor: device.input_id().vendor(),
        ranges: device
            .get_absinfo()
            .into_iter()
            .flatten()
            .map(|(axis, info)| (axis, info.minimum()..=info.maximum()))
            .collect(),
    };
    thread::Builder::new().name("gamepad".into()).spawn(move || {
        let mut controls = Controls::default();
        while outbox.is_open()
            && let Ok(events) = device.fetch_events()
        {
            outbox.send(events.flat_map(|event| layout.translate(event, &mut controls)).collect());
        }
        outbox.send(controls.unplug());
    })
}
