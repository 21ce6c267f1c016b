//! Finds a pad's mapping as SDL does: in the player's own lines, then in SDL_GameControllerDB.

use std::ffi::OsString;
use std::fs;

use crc::{CRC_16_ARC, Crc};
use levelproof_game::devices::gamepad::LINUX_MAPPINGS;

use super::mapping::{Mapping, MappingError};

const LINES_VARIABLE: &str = "SDL_GAMECONTROLLERCONFIG";
const FILE_VARIABLE: &str = "SDL_GAMECONTROLLERCONFIG_FILE";

/// Lines with which a D-pad cannot work. Their pads get another version's line, or the kernel's layout.
const FAULTY_LINES: [&str; 2] = [
    // Each direction is a whole axis, so a pad at rest would hold some.
    "03000000790000001100000000010000,USB Gamepad,",
    // Down and right are one button, and up and left another.
    "030000006f0e0000d702000006640000,PDP Black Camo",
];

/// What the kernel calls a device.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Identity {
    pub bus: u16,
    pub vendor: u16,
    pub product: u16,
    pub version: u16,
    pub name: Vec<u8>,
}

/// Eight little-endian words: bus, the name's CRC, vendor, 0, product, 0, version, 0.
/// With no vendor, the last six hold the start of the name and a zero byte.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Guid([u16; 8]);

impl Guid {
    const CRC: usize = 1;
    const VERSION: usize = 6;
    const NAME_BYTES: usize = 11;

    fn of(pad: &Identity) -> Self {
        let crc = Crc::<u16>::new(&CRC_16_ARC).checksum(&pad.name);
        if pad.vendor != 0 {
            return Self([pad.bus, crc, pad.vendor, 0, pad.product, 0, pad.version, 0]);
        }
        let mut words = [pad.bus, crc, 0, 0, 0, 0, 0, 0];
        for (index, &byte) in pad.name.iter().take(Self::NAME_BYTES).enumerate() {
            words[2 + index / 2] |= u16::from(byte) << (8 * (index % 2));
        }
        Self(words)
    }

    fn parse(text: &str) -> Option<Self> {
        let bytes = u128::from_str_radix(text, 16).ok().filter(|_| text.len() == 32)?.to_be_bytes();
        Some(Self(std::array::from_fn(|it| u16::from_le_bytes([bytes[2 * it], bytes[2 * it + 1]]))))
    }

    fn without(mut self, word: usize) -> Self {
        self.0[word] = 0;
        self
    }
}

struct Entry {
    /// Without its CRC.
    guid: Guid,
    /// Tells apart pads whose makers gave them the same numbers.
    crc: Option<u16>,
    mapping: Mapping,
}

impl Entry {
    /// None for a comment, or a line that is for another system.
    fn parse(line: &str) -> Result<Option<Self>, MappingError> {
        let mut parts = line.split(',').map(str::trim);
        let guid = parts.next().unwrap_or_default();
        let fields: Vec<_> = parts.skip(1).collect();
        let value = |key| fields.iter().find_map(|field| field.strip_prefix(key));
        if line.trim().is_empty()
            || guid.starts_with('#')
            || ["default", "hidapi", "xinput"].contains(&guid)
            || value("platform:").is_some_and(|name| !name.eq_ignore_ascii_case("Linux"))
        {
            return Ok(None);
        }
        let guid = Guid::parse(guid).ok_or(MappingError::BadGuid)?;
        let crc = match (guid.0[Guid::CRC], value("crc:")) {
            (0, None) => None,
            (0, Some(digits)) => Some(
                u16::from_str_radix(digits, 16)
                    .map_err(|_| MappingError::BadCrc(digits.to_owned()))?,
            ),
            (crc, _) => Some(crc),
        };
        Ok(Some(Self { guid: guid.without(Guid::CRC), crc, mapping: Mapping::parse(&fields)? }))
    }
}

/// Of two entries that fit a pad equally well, the earlier wins.
pub(super) struct Database(Vec<Entry>);

impl Database {
    pub fn built_in() -> Self {
        let is_sound = |line: &&str| !FAULTY_LINES.iter().any(|start| line.starts_with(start));
        let lines = LINUX_MAPPINGS.lines().filter(is_sound);
        Self(lines.filter_map(|line| Entry::parse(line).ok().flatten()).collect())
    }

    /// Adds the mappings that SDL's environment variables give, and says what is wrong with them.
    pub fn add_players_own(&mut self, variable: impl Fn(&str) -> Option<OsString>) -> Vec<String> {
        let mut problems = Vec::new();
        if let Some(path) = variable(FILE_VARIABLE).filter(|path| !path.is_empty()) {
            let place = path.to_string_lossy();
            match fs::read(&path) {
                Ok(file) => problems.extend(self.add(&place, &String::from_utf8_lossy(&file))),
                Err(error) => problems.push(format!("{FILE_VARIABLE}: {place}: {error}")),
            }
        }
        if let Some(lines) = variable(LINES_VARIABLE) {
            problems.extend(self.add(LINES_VARIABLE, &lines.to_string_lossy()));
        }
        problems
    }

    /// Each line overrides those before it. Says which lines were left out, and why.
    pub fn add(&mut self, place: &str, lines: &str) -> Vec<String> {
        let mut problems = Vec::new();
        for (number, line) in (1..).zip(lines.lines()) {
            match Entry::parse(line) {
                Ok(Some(entry)) => self.0.insert(0, entry),
                Ok(None) => {}
                Err(cause) => problems.push(format!("{place}: line {number} is ignored: {cause}")),
            }
        }
        problems
    }

    /// An entry for the pad's own version is best, and after that one for its own name.
    pub fn find(&self, pad: &Identity) -> Option<&Mapping> {
        let guid = Guid::of(pad);
        let (crc, guid) = (guid.0[Guid::CRC], guid.without(Guid::CRC));
        let has_version = pad.vendor != 0 && pad.product != 0;
        let fits = |entry: &&Entry| {
            let is_same_model =
                has_version && entry.guid.without(Guid::VERSION) == guid.without(Guid::VERSION);
            (entry.guid == guid || is_same_model) && entry.crc.is_none_or(|it| it == crc)
        };
        let entries = self.0.iter().filter(fits);
        entries.min_by_key(|it| (it.guid != guid, it.crc.is_none())).map(|it| &it.mapping)
    }
}
