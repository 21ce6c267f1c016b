//! What designers of platformers tend to call things.

use super::lexicon::Lexicon;
use super::role::Role;
use std::sync::LazyLock;

/// What a word in a name may mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sense {
    Enemy,
    /// Ground that moves.
    Mover,
    /// What may carry the player, or be a prop.
    Vehicle,
    /// Ground that breaks or throws the player.
    Device,
    Checkpoint,
    Respawn,
    Slope,
    Ladder,
    OneWay,
    Hazard,
    /// A hazard if it is the whole name: `Fire` is one, and `FireFly` is not.
    LoneHazard,
    Pickup,
    /// Says that it collides, and nothing of how it looks.
    Solid,
    Ground,
    Platform,
    /// What ground is made of, which many a prop is too.
    Material,
    Scenery,
    /// Scenery if it ends the name: `Wall shadows` is, and `Cloud platforms` is not.
    Ornament,
    Foreground,
    Camera,
    /// Tells the player or the engine something, and has no body.
    Note,
    /// The track that something else follows.
    Path,
    /// Names a property of something that moves.
    Motion,
    Player,
    Start,
    Spawn,
    Entrance,
    Exit,
    /// An exit if it is the whole name, or a door's.
    End,
    Flag,
    Door,
    /// What often stands at a level's end, and often is only a prop.
    Prize,
    Locked,
    Secret,
    Key,
    /// What opens, bars or points to something else.
    Control,
    /// A place at which something happens.
    Trigger,
    /// Where a door leads to.
    Arrival,
    /// Names a property that says which map comes next.
    Level,
    /// Names a property whose value says what the thing is.
    Kind,
    Not,
    And,
    /// Adds nothing to a name.
    Filler,
}

/// Each sense's words and phrases, in lower case and the singular.
const WORDS: &[(Sense, &str)] = &[
    (
        Sense::Enemy,
        "enemy enemies monster mob blob slime boss foe baddie badguy villain creature zombie \
         skeleton ghost goblin bat spider snake bee crab turret cannon",
    ),
    (
        Sense::Mover,
        "moving mover movable moveable elevator lift falling pushable dynamic kinematic",
    ),
    (Sense::Vehicle, "raft boat ferry cart minecart gondola shuttle vehicle piston swing"),
    (
        Sense::Device,
        "spring trampoline bouncy bounce bouncer bouncepad jumppad booster conveyor breakable \
         destructible crumble crumbling disappearing vanishing trapdoor",
    ),
    (Sense::Checkpoint, "checkpoint savepoint save saver"),
    (Sense::Respawn, "respawn"),
    (Sense::Slope, "slope sloped ramp"),
    (Sense::Ladder, "ladder rope vine climb climbable"),
    (
        Sense::OneWay,
        "oneway onesided jumpthrough jumpthru passthrough dropthrough semisolid floating",
    ),
    (
        Sense::Hazard,
        "spike spiky hazard hazardous lava magma acid kill killer killing deadly death die lethal \
         fatal damage damaging hurt harm harmful danger dangerous trap thorn saw sawblade blade \
         laser donttouch donottouch notouch instakill",
    ),
    (Sense::LoneHazard, "fire flame pit void abyss poison toxic bomb dead"),
    (
        Sense::Pickup,
        "coin treasure gem diamond jewel chest item pickup powerup collect collectible \
         collectable consumable loot bonus fruit heart potion",
    ),
    (
        Sense::Solid,
        "solid collision collide collider collidable colliding blocked blocking impassable",
    ),
    (Sense::Ground, "ground floor wall terrain block brick ceiling bound boundary boundaries"),
    (Sense::Platform, "platform ledge bridge"),
    (Sense::Material, "dirt stone rock earth soil land"),
    (
        Sense::Scenery,
        "background bg bgd bkg back backdrop behind parallax deco decor decoration decorative \
         decal scenery cosmetic",
    ),
    (Sense::Ornament, "detail shadow shading texture cloud sky"),
    (Sense::Foreground, "foreground fg fgd front overlay"),
    (Sense::Camera, "camera cam"),
    (
        Sense::Note,
        "sign signpost text label note comment tutorial hint info dialog dialogue message music \
         sound audio data setting config",
    ),
    (Sense::Path, "path waypoint route movement patrol"),
    (Sense::Motion, "speed velocity vel radius period move travel"),
    (Sense::Player, "player hero protagonist avatar"),
    (Sense::Start, "start starting begin beginning"),
    (Sense::Spawn, "spawn"),
    (Sense::Entrance, "entrance entry enter main default initial character"),
    (
        Sense::Exit,
        "exit goal finish finishline win winning victory flagpole levelend endlevel nextlevel \
         levelcomplete",
    ),
    (Sense::End, "end ending next complete"),
    (Sense::Flag, "flag"),
    (
        Sense::Door,
        "door doorway gate gateway portal warp teleport teleporter transition changelevel \
         levelchange",
    ),
    (Sense::Prize, "trophy crown princess castle home"),
    (Sense::Locked, "lock locked"),
    (Sense::Secret, "secret hidden"),
    (Sense::Key, "key keycard"),
    (
        Sense::Control,
        "switch lever button plate opener blocker barrier stopper limit arrow indicator",
    ),
    (Sense::Trigger, "trigger sensor"),
    (Sense::Arrival, "target destination dest arrival"),
    (Sense::Level, "level map scene room stage"),
    (Sense::Kind, "type kind class body physic category tag"),
    (Sense::Not, "no non not fake dont"),
    (Sense::And, "and"),
    (
        Sense::Filler,
        "is can has the of to entity entities object obj layer tile zone area point spot marker \
         pos position location region line left right up down top bottom small big \
         large game",
    ),
];

static LEXICON: LazyLock<Lexicon<Sense>> = LazyLock::new(|| Lexicon::new(WORDS));

/// A name means the first of these that it has a word for, so `WallEnemy` is an enemy and
/// `killing_floor` a hazard.
const ROLES: [(Sense, Role); 13] = [
    (Sense::Enemy, Role::Enemy),
    (Sense::Hazard, Role::Spikes),
    (Sense::Mover, Role::Unmodelled),
    (Sense::Device, Role::Unmodelled),
    (Sense::Checkpoint, Role::Checkpoint),
    (Sense::Respawn, Role::Checkpoint),
    (Sense::Slope, Role::Slope),
    (Sense::Ladder, Role::Ladder),
    (Sense::OneWay, Role::OneWay),
    (Sense::Pickup, Role::Pickup),
    (Sense::Solid, Role::Wall),
    (Sense::Ground, Role::Wall),
    (Sense::Platform, Role::Wall),
];

/// The senses of a name's words, without the fillers. An unknown word has none.
pub(crate) struct Name {
    senses: Vec<Option<Sense>>,
    is_trigger: bool,
}

impl Name {
    pub(crate) fn new(text: &str) -> Self {
        let mut senses = LEXICON.read(text);
        let is_trigger = senses.contains(&Some(Sense::Trigger));
        senses.retain(|sense| !matches!(sense, Some(Sense::Filler | Sense::Trigger)));
        Self { senses, is_trigger }
    }

    pub(crate) fn has(&self, sense: Sense) -> bool {
        self.senses.contains(&Some(sense))
    }

    pub(crate) fn has_any(&self, senses: &[Sense]) -> bool {
        senses.iter().any(|&sense| self.has(sense))
    }

    /// Whether it has a word of one of these senses, and no word of another but `level`.
    pub(crate) fn is_only(&self, senses: &[Sense]) -> bool {
        let fits = |sense: Sense| senses.contains(&sense) || sense == Sense::Level;
        self.has_any(senses) && self.senses.iter().all(|sense| sense.is_some_and(fits))
    }

    /// In English the last word says what a thing is: an `ExitKey` is a key.
    pub(crate) fn ends_with(&self, senses: &[Sense]) -> bool {
        self.senses.last().copied().flatten().is_some_and(|last| senses.contains(&last))
    }

    /// Whether it names a point on a platform's track, as `PlatformStart` does.
    pub(crate) fn is_waypoint(&self) -> bool {
        use Sense::{Arrival, End, Path, Platform, Start};
        self.has(Platform) && self.has_any(&[Start, End, Path, Arrival])
    }

    /// Whether it names something that turns enemies back or sets them off, and so is not one.
    fn is_for_enemies(&self) -> bool {
        use Sense::{Control, Enemy, Ground, Platform, Solid};
        self.has(Enemy) && (self.is_trigger || self.ends_with(&[Solid, Ground, Platform, Control]))
    }

    pub(crate) fn word_count(&self) -> usize {
        self.senses.len()
    }

    /// Whether none of its words is known.
    pub(crate) fn is_unknown(&self) -> bool {
        self.senses.iter().all(Option::is_none)
    }

    fn is_scenery(&self) -> bool {
        self.has_any(&[Sense::Scenery, Sense::Camera])
            || self.ends_with(&[Sense::Ornament])
            || self.is_only(&[Sense::Note])
    }

    /// What it says that a thing is, unless that is a start or an exit, which take more evidence.
    pub(crate) fn role(&self) -> Option<Role> {
        let mut roles = ROLES.iter().filter(|(sense, _)| self.has(*sense)).map(|&(_, role)| role);
        let role = roles.next();
        // `Ground and Lava` holds both, and no one line is right for it.
        let is_mixed = self.has(Sense::And) && roles.any(|other| Some(other) != role);
        if self.has(Sense::Not) || is_mixed || self.is_for_enemies() {
            return None;
        }
        if self.is_scenery() {
            // `Background spikes` may kill or not.
            return (!matches!(role, Some(Role::Spikes | Role::Enemy))).then_some(Role::Ignore);
        }
        match role {
            Some(Role::Spikes) if self.has_any(&[Sense::Mover, Sense::Device]) => Some(Role::Enemy),
            Some(Role::Wall) if self.has(Sense::LoneHazard) => Some(Role::Spikes),
            None if self.is_only(&[Sense::LoneHazard]) => Some(Role::Spikes),
            role => role,
        }
    }

    /// The same for a layer of tiles or an IntGrid value, where a material is ground.
    pub(crate) fn role_of_cells(&self) -> Option<Role> {
        self.role().or(self.is_only(&[Sense::Material]).then_some(Role::Wall))
    }
}

/// Whether a marker's name says that the player starts there.
pub(crate) fn names_start(name: &str) -> bool {
    let name = Name::new(&name.replace("2D", ""));
    name.is_only(&[Sense::Player, Sense::Start, Sense::Spawn, Sense::Entrance])
}
