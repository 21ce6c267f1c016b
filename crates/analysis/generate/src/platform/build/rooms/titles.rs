//! The titles that each kind of room may get.

use crate::platform::room_spec::RoomKind;

pub(super) fn titles_for(kind: RoomKind) -> &'static [&'static str] {
    match kind {
        RoomKind::Start => &["Waking Cell", "Cold Start", "The Threshold", "Lower Gate"],
        RoomKind::Checkpoint | RoomKind::Alcove => {
            &["Quiet Alcove", "The Hollow", "Cool Stone", "The Nook"]
        }
        RoomKind::Bay => &["Sun Well", "Warm Court", "The Skylight", "Noon Garden"],
        RoomKind::Sightline => &["The Long Look", "Sentry Walk", "Open Court", "Under the Eye"],
        RoomKind::Jumps { .. } => &["Broken Floor", "Stepping Stones", "The Piers", "Cracked Road"],
        RoomKind::Dash { .. } => &["The Long Leap", "Fallen Span", "The Chasm", "Running Start"],
        RoomKind::Platforms { .. } => {
            &["Bridge of Light", "Bright Steps", "Glass Road", "Thin Air"]
        }
        RoomKind::Ferry => &["The Ferry", "Night Shuttle", "Dark Passage"],
        RoomKind::Ascent => &["The Climb", "High Stair", "Toward the Sky", "Old Scaffold"],
        RoomKind::Descent => &["The Way Down", "Sunken Stair", "The Cistern"],
        RoomKind::Clue | RoomKind::Clues => {
            &["Reading Room", "Hall of Plates", "The Archive", "Old Signs"]
        }
        RoomKind::SplitClues => &["Two Galleries", "East and West", "The Fork"],
        RoomKind::Terminal => &["Signal Room", "The Question", "Cipher Vault"],
        // A shaft is named once its way is known.
        RoomKind::Shaft(_) => &[""],
        RoomKind::Fork => &["High and Low", "Two Roads", "The Parting"],
        RoomKind::Loop { .. } => &["The Long Way", "Round Again", "Keeper's Walk", "The Errand"],
        RoomKind::Door => &["The Gate", "Locked Hall", "Toll Door"],
        RoomKind::Secret => &["Empty Hall", "Odd Corner", "The Landing"],
        RoomKind::Race { has_belt: true } => &["The Belt", "Express Line", "Loading Bay"],
        RoomKind::Race { .. } => &["Against the Clock", "Closing Time", "The Sprint"],
        RoomKind::Blocks => &["Bricked Up", "Loose Stones", "The Breach"],
        RoomKind::Springs => &["Spring Yard", "The Bounce", "Coiled Steel"],
        RoomKind::Enemies { .. } => &["The Patrol", "Guard Room", "Stepping Heads"],
        RoomKind::Lift => &["The Lift", "Going Up", "Hoist House"],
        RoomKind::Ramp { .. } => &["The Ramp", "Long Incline", "Cart Road"],
        RoomKind::Pool => &["Flooded Hall", "The Sump", "Still Water"],
        RoomKind::Crumbling => &["Rotten Bridge", "No Standing", "Loose Footing"],
        RoomKind::Ability(_) => &["The Gift", "Workshop", "The Shrine"],
        RoomKind::HighLedge => &["Out of Reach", "High Shelf", "Second Wind"],
        RoomKind::Exit => &["The Way Out", "Last Door", "Upper Gate"],
    }
}
