//! Springs, abilities and portals.

use super::PropInstance;
use crate::colour::{WHITE, scale_alpha, with_alpha};
use crate::geometry::Pixel;
use crate::graphics::noise::HashRng;
use crate::platform::draw::renderer::Renderer;
use crate::platform::model::{AbilityGain, PieceEvent};
use crate::platform::screen::TILE;
use crate::platform::sprites::{ICE, Sprite};
use crate::{Canvas, Colour, Rect};
use levelproof_formats::Scenery;
use levelproof_platform::Value;

const STEAM: Colour = [0xf4, 0xec, 0xf8, 255];
const PUFFS: i32 = 8;
/// The ticks for which a wisp of steam lasts, and a plume.
const WISP: f32 = 130.0;
const PLUME: f32 = 44.0;

impl Renderer<'_> {
    /// The feet of as many things a tile wide as fit side by side in a box, and at least one.
    fn row_of_feet(&self, rect: Rect) -> impl Iterator<Item = Pixel> + use<> {
        let side = TILE * self.view.zoom;
        let count = ((rect.width + side / 2) / side).max(1);
        let left = rect.centre().0 - (count - 1) * side / 2;
        (0..count).map(move |index| (left + index * side, rect.bottom()))
    }

    pub(crate) fn draw_spring(&self, canvas: &mut Canvas, instance: &PropInstance) {
        let frame = match self.since(PieceEvent::Launched, instance) {
            ..2.0 | 9.0..13.0 => 1,
            2.0..9.0 => 2,
            _ => 0,
        };
        let spring = self.sprite(Sprite::SPRING.variant(frame));
        for foot in self.row_of_feet(instance.rect) {
            if self.cache.scenery == Scenery::Canyon && !self.is_still {
                self.draw_steam(canvas, instance, foot);
            }
            spring.stand(canvas, foot);
        }
    }

    /// Wisps that rise from a spring, and a plume when it has just thrown the player.
    fn draw_steam(&self, canvas: &mut Canvas, instance: &PropInstance, foot: Pixel) {
        let (view, zoom) = (self.view, self.view.zoom);
        let mut puff = |across: f32, height: f32, radius: f32, opacity: f32| {
            let at = view.beside(foot, across as i32, -height as i32);
            canvas.ring(at, [0.0, radius * zoom as f32], zoom, scale_alpha(STEAM, opacity));
        };
        let blown = self.since(PieceEvent::Launched, instance) / PLUME;
        for index in 0..PUFFS {
            let mut rng = HashRng::new(instance.index as i32, index);
            let (place, sway) = (index as f32 / PUFFS as f32, rng.between(-5.0, 5.0));
            let risen = (self.ambient_time() / WISP + place).fract();
            let across = sway * (0.5 + risen) - 6.0 * risen * risen;
            puff(across, 12.0 + 30.0 * risen, 1.5 + 3.5 * risen, 0.36 * (1.0 - risen));
            if blown < 1.0 && !self.options.reduced_motion {
                let height = 12.0 + (20.0 + 64.0 * place) * blown.sqrt();
                puff(sway * blown, height, 3.0 + (3.0 + 6.0 * place) * blown, 0.8 * (1.0 - blown));
            }
        }
    }

    /// Draws the glow of something that waits to be taken, and gives where it has bobbed to.
    pub(crate) fn hover(
        &self,
        canvas: &mut Canvas,
        instance: &PropInstance,
        glow: Colour,
    ) -> Pixel {
        if self.is_still {
            return instance.rect.centre();
        }
        let at =
            self.view.beside(instance.rect.centre(), 0, (self.oscillation(100.0) * 4.0) as i32 - 2);
        canvas.halo(at, 18, self.view.zoom, with_alpha(glow, 110));
        at
    }

    pub(crate) fn draw_ability(&self, canvas: &mut Canvas, instance: &PropInstance) {
        if instance.look.is_used {
            return;
        }
        let gain = match instance.piece.values.get("gives") {
            Some(Value::Gift(gift)) => AbilityGain::between(&gift.before, &gift.after),
            _ => None,
        };
        let icon = match gain {
            Some(AbilityGain::Dash) => 0,
            Some(AbilityGain::Move(kind)) if kind.name == "aimed_dash" => 0,
            Some(AbilityGain::AirJump | AbilityGain::Jump) => 1,
            Some(AbilityGain::Move(kind)) if kind.name == "wall_jump" => 2,
            _ => 3,
        };
        let at = self.hover(canvas, instance, ICE);
        self.sprite(Sprite::ABILITY.variant(self.frame(instance, 16, 2))).centre(canvas, at);
        self.sprite(Sprite::GAIN.variant(icon)).draw(canvas, self.view.beside(at, -4, -3));
    }

    pub(crate) fn draw_portal(&self, canvas: &mut Canvas, instance: &PropInstance) {
        let (view, badge, foot) = (self.view, instance.prop.badge, instance.foot());
        let leads_on = instance.prop.target.is_some();
        if instance.rect.width.max(instance.rect.height) > 3 * TILE * view.zoom / 2 {
            // The whole of a large one works, and not only its ring.
            canvas.blend_rect(
                instance.rect,
                with_alpha(badge.colour(), if leads_on { 60 } else { 24 }),
            );
            self.draw_corners(canvas, instance.rect, badge.colour());
        }
        if leads_on && !self.is_still {
            let glow = scale_alpha(badge.colour(), 0.3 + 0.15 * self.oscillation(90.0));
            canvas.halo(view.beside(foot, 0, -15), 26, view.zoom, glow);
        }
        let ring = if leads_on { self.frame(instance, 6, 4) } else { 4 };
        let flash = scale_alpha(WHITE, 1.0 - self.since(PieceEvent::Teleported, instance) / 16.0);
        let ring = self.sprite(Sprite::PORTAL.variant(ring)).dyed(badge.colour());
        ring.tinted(flash).stand(canvas, foot);
        badge.emblem(view.zoom).centre(canvas, view.beside(foot, 0, -30));
        if leads_on && instance.piece.values.is("use") {
            self.sprite(Sprite::UP).centre(canvas, view.beside(foot, 0, -15));
        }
    }

    /// A dotted line from each portal to where it leads.
    pub(crate) fn draw_links(&self, canvas: &mut Canvas) {
        let (pieces, is_near) = (&self.blueprint().pieces, self.is_near());
        for (index, prop) in self.props().iter().enumerate() {
            let Some(target) = prop.target else { continue };
            let is_way_back = target < index && self.props()[target].target == Some(index);
            let [from, to] = [index, target].map(|end| pieces[end].area);
            if !is_way_back && is_near(from.hull(to)) {
                let [from, to] = [from, to].map(|end| self.view.pixel(end.centre()));
                canvas.dotted_line(from, to, 2, prop.badge.colour());
            }
        }
    }
}
