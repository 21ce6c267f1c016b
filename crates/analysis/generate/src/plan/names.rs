//! The words that plans are named with.

use super::draft::{Biome, RoomKind};

pub(super) static BIOMES: [Biome; 10] = [
    Biome {
        name: "Flooded Cistern",
        look: "Green light on still water",
        mechanic: "rising water",
        story: "The city drank here until the pumps stopped",
        unique: "Sluices that drain one room into the next",
        words: ["Sunken", "Dripping", "Tidal", "Mossy", "Drowned", "Silted", "Misty", "Eel"],
    },
    Biome {
        name: "Cinder Forge",
        look: "Red iron and drifting sparks",
        mechanic: "heat vents",
        story: "The smiths fed the fire long after the war",
        unique: "Moulds that cast a bridge",
        words: ["Ashen", "Molten", "Smoking", "Sooty", "Ember", "Iron", "Scorched", "Slag"],
    },
    Biome {
        name: "Root Maze",
        look: "Pale roots through broken vaults",
        mechanic: "grasping vines",
        story: "One tree has outlived its gardeners",
        unique: "Walls that grow back",
        words: ["Tangled", "Thorny", "Hollow", "Rotting", "Green", "Bramble", "Seed", "Fungal"],
    },
    Biome {
        name: "Frozen Archive",
        look: "Shelves under blue ice",
        mechanic: "sliding floors",
        story: "The scholars froze what they could not burn",
        unique: "Books that thaw into maps",
        words: ["Frosted", "Silent", "Inky", "Glacial", "White", "Rime", "Paper", "Brittle"],
    },
    Biome {
        name: "Bone Crypt",
        look: "Candles in stacked skulls",
        mechanic: "waking dead",
        story: "A dynasty waits for its heir",
        unique: "Bells that put the dead to sleep",
        words: ["Dusty", "Candle", "Shrouded", "Grey", "Mourning", "Ivory", "Cobweb", "Waxen"],
    },
    Biome {
        name: "Clock Tower",
        look: "Brass wheels taller than houses",
        mechanic: "turning gears",
        story: "Its keeper tried to stop one day from ending",
        unique: "Rooms that turn on the hour",
        words: ["Ticking", "Brass", "Winding", "Oiled", "Chiming", "Cog", "Rusted", "Noon"],
    },
    Biome {
        name: "Crystal Mine",
        look: "Violet seams in black rock",
        mechanic: "mirrored beams",
        story: "The miners followed a song",
        unique: "Crystals that store light",
        words: ["Glinting", "Violet", "Echoing", "Quartz", "Deep", "Geode", "Prism", "Split"],
    },
    Biome {
        name: "Storm Roost",
        look: "Rope bridges above the clouds",
        mechanic: "gusts",
        story: "The messengers' birds never came home",
        unique: "Kites that carry the player",
        words: ["Windy", "Thunder", "Feather", "Lofty", "Swaying", "Cloud", "Gale", "Torn"],
    },
    Biome {
        name: "Sand Palace",
        look: "Painted pillars half buried in dunes",
        mechanic: "sinking sand",
        story: "A queen hid her court from the drought",
        unique: "Floors that pour away like an hourglass",
        words: ["Gilded", "Buried", "Amber", "Parched", "Painted", "Scarab", "Dune", "Mirage"],
    },
    Biome {
        name: "Night Market",
        look: "Paper lamps over shuttered stalls",
        mechanic: "darkness",
        story: "It opens only for those who are lost",
        unique: "Lamps that can be carried and thrown",
        words: ["Lantern", "Velvet", "Masked", "Spice", "Moonlit", "Crooked", "Moth", "Hushed"],
    },
];

/// What a room's name ends with.
#[rustfmt::skip]
pub(super) fn places(kind: RoomKind) -> &'static [&'static str] {
    match kind {
        RoomKind::Entrance => &["Gate", "Porch", "Threshold", "Steps"],
        RoomKind::Hub => &["Crossing", "Rotunda", "Plaza", "Atrium"],
        RoomKind::Combat => &["Hall", "Gallery", "Yard", "Barracks", "Nave", "Pit", "Court", "Den", "Landing", "Cellar", "Ward", "Terrace"],
        RoomKind::Puzzle => &["Engine", "Dials", "Levers", "Riddle", "Mosaic", "Locks", "Scales", "Study"],
        RoomKind::Challenge => &["Gauntlet", "Trial", "Ledges", "Chasm", "Run", "Ordeal"],
        RoomKind::Passage => &["Stairs", "Bridge", "Tunnel", "Walk", "Arcade", "Ramp"],
        RoomKind::Rest => &["Shrine", "Camp", "Hearth", "Well", "Chapel"],
        RoomKind::Treasure => &["Vault", "Hoard", "Coffers", "Armoury", "Trove", "Store"],
        RoomKind::Secret => &["Nook", "Niche", "Crawlway", "Alcove"],
        RoomKind::Shop => &["Stall", "Bazaar", "Counter", "Wagon", "Kiosk"],
        RoomKind::MiniBoss => &["Watch", "Guardroom", "Ring", "Keep"],
        RoomKind::Boss => &["Throne", "Lair", "Heart", "Sanctum"],
        RoomKind::Exit => &["Portal", "Ascent", "Doorway", "Lift"],
    }
}

#[rustfmt::skip]
pub(super) const MATERIALS: [&str; 16] = [
    "copper", "silver", "golden", "jade", "onyx", "coral", "glass", "horn",
    "pearl", "ruby", "oaken", "flint", "opal", "bronze", "cobalt", "tin",
];
pub(super) const KEYS: [&str; 4] = ["key", "key", "seal", "token"];
#[rustfmt::skip]
pub(super) const REWARDS: [&str; 8] = [
    "coins", "a weapon", "armour", "a charm", "a potion", "a map", "a spell", "a heart",
];
/// For each genre.
pub(super) const TITLES: [[&str; 3]; 2] =
    [["Down to", "A Run to", "Last Light in"], ["The Secret of", "The Lord of", "Into"]];
