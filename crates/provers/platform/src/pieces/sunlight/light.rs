//! Light, the charge that it gives, the platforms that it makes, and the relays that turn it on.

use super::cipher::relay_flag;
use crate::kernel::{Flags, Footing, Intent, Player, Solid, Tick, Var};
use crate::pieces::{AnyRule, Effect, Rule, Site};
use crate::span::Span;
use crate::stretch::{LAMP, LIGHT};
use crate::terrain::Role;
use crate::{Blueprint, Death, Level, PlatformKind, State};

/// For each light, the relays of which any one turns it on. It needs none if there are none.
pub(crate) fn switches(blueprint: &Blueprint) -> Vec<Flags> {
    let mut switches = vec![0; blueprint.lights.len()];
    for (index, relay) in blueprint.relays.iter().enumerate() {
        relay.lights.iter().for_each(|&light| switches[light] |= relay_flag(blueprint, index));
    }
    switches
}

pub(super) fn lay_out_sunlight(site: &mut Site) {
    let blueprint = site.blueprint;
    if !blueprint.lights.is_empty() || blueprint.movement.charge.is_some() {
        site.add(AnyRule::Sunlight(Sunlight));
    }
    let pulses =
        blueprint.lights.iter().filter_map(|light| Some((light.area, light.pulse?.period)));
    site.layout.guidance.rhythms.extend(pulses);
}

pub(super) fn lay_out(site: &mut Site) {
    let blueprint = site.blueprint;
    for (index, relay) in blueprint.relays.iter().enumerate() {
        let flag = relay_flag(blueprint, index);
        site.zone_with_role(relay.area, Role::Relay(index));
        site.layout.guidance.controls.push((relay.area, flag));
        site.add(AnyRule::Relay(RelayRule(flag)));
    }
    for platform in &blueprint.platforms {
        let beam = match platform.kind {
            PlatformKind::Light => None,
            PlatformKind::Beam(light) => Some(light),
            PlatformKind::OneWay | PlatformKind::Moving { .. } => continue,
        };
        let pulse = beam.and_then(|light| blueprint.lights[light].pulse);
        site.layout.guidance.rhythms.extend(pulse.map(|pulse| (platform.area, pulse.period)));
        let top = Span::at(platform.area.top + 1);
        let solid = Solid::block(platform.area, &blueprint.movement);
        site.obstacle(Solid { heights: top, is_one_way: true, ..solid }, Footing::Ground, false);
        site.add(AnyRule::LitPlatform(LitPlatform { beam }));
    }
}

fn is_on<P: Player>(tick: &mut Tick<P>, light: usize) -> bool {
    let (relays, pulse) = (tick.level.switches[light], tick.level.blueprint.lights[light].pulse);
    (relays == 0 || tick.player.has_flags(relays, 1))
        && pulse.is_none_or(|pulse| tick.player.is_time(pulse.period, |clock| pulse.is_on(clock)))
}

#[derive(Clone, Debug)]
pub(crate) struct Sunlight;

impl Rule for Sunlight {
    #[inline(always)]
    fn sense<P: Player>(&self, tick: &mut Tick<P>) {
        let kinds = tick.kinds();
        let is_under_lamp = |tick: &mut Tick<P>| {
            let mut lamps = tick.band().lamps.meeting(tick.player.range(Var::X));
            lamps.any(|(span, light)| tick.player.is_within(Var::X, span) && is_on(tick, light))
        };
        tick.mode().is_lit = kinds & LIGHT != 0 || kinds & LAMP != 0 && is_under_lamp(tick);
    }

    #[inline(always)]
    fn wear<P: Player>(&self, tick: &mut Tick<P>) -> Option<Death> {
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
    fn touch<P: Player>(&self, tick: &mut Tick<P>) -> Effect {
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
        self.switches[light] == 0 || self.switches[light] & flags != 0
    }
}
