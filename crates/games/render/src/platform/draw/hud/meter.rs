//! The charge meter.

use crate::colour::{WHITE, scale_alpha, with_alpha};
use crate::platform::draw::renderer::Renderer;
use crate::platform::model::Trigger;
use crate::platform::sprites::{ALARM, METER, ROSE, Sprite, StyledSprite};
use crate::{Canvas, Colour, Rect, palette};

const CORNER: (i32, i32) = (4, 2);
/// In pixels of art from the corner.
const WELL: Rect = Rect::new(22, 6, 72, 9);
const DRAINING: Colour = [0x58, 0xb4, 0xe0, 255];
const CHEVRON_PITCH: i32 = 18;

impl Renderer<'_> {
    pub(crate) fn draw_meter(&self, canvas: &mut Canvas) {
        let (movement, state, view) = (self.level.movement(self.state()), self.state(), self.view);
        let Some(charge) = movement.charge else { return };
        let well = view.patch(CORNER, WELL);
        let column = |amount: i32| {
            let share = i64::from(amount.clamp(0, charge.full)) * i64::from(well.width);
            well.x + (share / i64::from(charge.full.max(1))) as i32
        };
        let is_failing = self.is_low() && !state.is_lit();
        let is_blinking =
            is_failing && (self.options.reduced_motion || self.timeline.now % 30 < 18);
        let (icon, colour) = match state.is_lit() {
            true => (Sprite::SUN, palette::GOLD),
            false => (Sprite::MOON, if is_failing { ALARM } else { DRAINING }),
        };
        let frame = StyledSprite::new(&METER, METER.bounds(), view.zoom);
        frame.tinted(with_alpha(ALARM, if is_blinking { 90 } else { 0 })).draw(canvas, CORNER);
        self.sprite(icon).draw(canvas, view.beside(CORNER, 2, 2));

        let bar = Rect { width: column(state.charge()) - well.x, ..well };
        canvas.blend_rect(bar, colour);
        canvas.blend_rect(Rect { height: 4, ..bar }, with_alpha(WHITE, 90));
        canvas.blend_rect(
            Rect { y: bar.bottom() - 4, height: 4, ..bar },
            with_alpha(palette::INK, 60),
        );
        let cost = movement.dash.map_or(0, |dash| dash.cost);
        let spent = (1.5 - self.age(Trigger::Dashed) / 24.0).clamp(0.0, 1.0);
        let lost =
            Rect { x: bar.right(), width: column((cost as f32 * spent) as i32) - well.x, ..well };
        canvas.blend_rect(lost.within(well), scale_alpha(WHITE, 0.5 + spent / 2.0));

        let way = match state.is_lit() {
            _ if self.states[0] == *state => 0,
            true => i32::from(state.charge() < charge.full && charge.fill > 0),
            false => -i32::from(charge.drain > 0),
        };
        self.draw_chevrons(canvas, well, bar, way);
        canvas.blend_rect(Rect { x: bar.right() - 2, width: 2, ..bar }.within(bar), WHITE);
        // A notch for each dash that the charge would pay for.
        if column(cost) - well.x > 5 {
            for x in (1..).map(|dashes| column(dashes * cost)).take_while(|&x| x < well.right()) {
                canvas
                    .blend_rect(Rect { x: x - 1, width: 2, ..well }, with_alpha(palette::INK, 190));
                canvas.blend_rect(Rect::new(x - 1, well.bottom(), 2, 4), palette::CREAM);
            }
        }
        if is_blinking {
            self.sprite(Sprite::SEEN)
                .tinted(with_alpha(ROSE, 60))
                .centre(canvas, view.beside(CORNER, 103, 11));
        }
    }

    /// They point and travel the way that the charge is going.
    fn draw_chevrons(&self, canvas: &mut Canvas, well: Rect, bar: Rect, way: i32) {
        let speed = if way > 0 { 0.8 } else { -0.3 };
        let shift = ((self.ambient_time() * speed) as i32).rem_euclid(CHEVRON_PITCH);
        let empty = Rect { x: bar.right(), width: well.right() - bar.right(), ..well };
        let lefts = (well.x - CHEVRON_PITCH + shift..well.right()).step_by(CHEVRON_PITCH as usize);
        for left in lefts.filter(|_| way != 0) {
            for row in -2..=2_i32 {
                let step = Rect::new(left + 4 - way * row.abs() * 2, well.y + 8 + row * 2, 4, 2);
                canvas.blend_rect(step.within(bar), with_alpha(palette::INK, 140));
                canvas.blend_rect(step.within(empty), with_alpha(palette::MIST, 70));
            }
        }
    }
}
