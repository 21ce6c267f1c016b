//! Light, the charge that it gives, the platforms that it makes, and the relays that turn it on.

use super::cipher::relay_flag;
use crate::geometry::Span;
use crate::sim::kernel::{Flags, Intent, Player, Tick, Var};
use crate::sim::pieces::builder::LevelBuilder;
use crate::sim::pieces::{AnyRule, Effect, Rule};
use crate::terrain::{Footing, LAMP, LIGHT, Solid, TriggerRole};
use crate::{Blueprint, Death, Level, PlatformKind, State};

/// For each light, the relays of which any one turns it on. It needs none if there are none.
pub(crate) fn light_relays(blueprint: &Blueprint) -> Vec<Flags> {
    let mut light_relays = vec![0; blueprint.lights.len()];
    for (index, relay) in blueprint.relays.iter().enumerate() {
        relay.lights.iter().for_each(|&light| light_relays[light] |= relay_flag(blueprint, index));
    }
    light_relays
}

pub(super) fn lay_out_sunlight(builder: &mut LevelBuilder) {
    let blueprint = builder.blueprint;
    if !blueprint.lights.is_empty() || blueprint.movement.charge.is_some() {
        builder.add(AnyRule::Sunlight(Sunlight));
    }
    for light in &blueprint.lights {
        if let Some(pulse) = light.pulse {
            builder.repeats(light.area, pulse.period);
        }
    }
}

pub(super) fn lay_out(builder: &mut LevelBuilder) {
    let blueprint = builder.blueprint;
    for (index, relay) in blueprint.relays.iter().enumerate() {
        let flag = relay_flag(blueprint, index);
        builder.zone_with_role(relay.area, TriggerRole::Relay(index));
        builder.control(relay.area, flag);
        builder.add(AnyRule::Relay(RelayRule(flag)));
    }
    for platform in &blueprint.platforms {
        let beam = match platform.kind {
            PlatformKind::Light => None,
            PlatformKind::Beam(light) => Some(light),
            PlatformKind::OneWay | PlatformKind::Moving { .. } => continue,
        };
        if let Some(pulse) = beam.and_then(|light| blueprint.lights[light].pulse) {
            builder.repeats(platform.area, pulse.period);
        }
        let top = Span::at(platform.area.top + 1);
        let solid = Solid::block(platform.area, &blueprint.movement);
        builder.blocker(Solid { heights: top, is_one_way: true, ..solid }, Footing::Ground, false);
        builder.add(AnyRule::LitPlatform(LitPlatform { beam }));
    }
}

fn is_on<P: Player>(tick: &mut Tick<P>, light: usize) -> bool {
    let (relays, pulse) =
        (tick.level.light_relays[light], tick.level.blueprint.lights[light].pulse);
    (relays == 0 || tick.player.has_flags(relays, 1))
        && pulse.is_none_or(|pulse| tick.player.is_time(pulse.period, |clock| pulse.is_on(clock)))
}

#[derive(Clone, Debug)]
pub(crate) struct Sunlight;

impl Rule for Sunlight {
    #[inline(always)]
    fn sense<P: Player>(&self, tick: &mut Tick<P>) {
        let contents = tick.contents();
        let is_under_lamp = |tick: &mut Tick<P>| {
            let mut lamps = tick.band().lamps.meeting(tick.player.range(Var::X));
            lamps.any(|(span, light)| tick.player.is_within(Var::X, span) && is_on(tick, light))
        };
        tick.mode().is_lit = contents & LIGHT != 0 || contents & LAMP != 0 && is_under_lamp(tick);
    }

    #[inline(always)]
    fn tick_damage<P: Player>(&self, tick: &mut Tick<P>) -> Option<Death> {
        let charge = tick.movement.charge?;
        let change = if tick.mode().is_lit { charge.fill } else { -charge.drain };
        tick.player.map(Var::Charge, Var::Charge, |held| (held + change).min(charge.full));
        (!tick.player.at_least(Var::Charge, 1)).then_some(Death::Drained)
    }
}

/// It holds while its light is on, or with none while the player was lit at the end of the last tick.
#[derive(Clone, Debug)]
pub(crate) struct LitPlatform {
    beam: Option<usize>,
}

impl Rule for LitPlatform {
    fn is_solid<P: Player>(&self, tick: &mut Tick<P>) -> bool {
        self.beam.map_or(tick.mode().is_lit, |light| is_on(tick, light))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct RelayRule(Flags);

impl Rule for RelayRule {
    fn on_touch<P: Player>(&self, tick: &mut Tick<P>) -> Effect {
        if tick.player.wants(Intent::Use) {
            tick.player.set_flags(self.0);
        }
        Effect::None
    }
}

impl Level {
    /// Whether a light is on.
    pub fn is_on(&self, light: usize, state: &State) -> bool {
        self.is_switched_on(light, state.flags)
            && self.blueprint.lights[light].pulse.is_none_or(|pulse| pulse.is_on(state.clock))
    }

    pub(crate) fn is_switched_on(&self, light: usize, flags: Flags) -> bool {
        self.light_relays[light] == 0 || self.light_relays[light] & flags != 0
    }
}
