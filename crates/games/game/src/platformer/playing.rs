//! A level being played.

use super::attempt::{Attempt, Shared};
use super::codex::Codex;
use super::hud::Hud;
use super::pause::Pause;
use super::terminal::Terminal;
use super::win::Win;
use super::{sounds, touch};
use crate::controls::Command;
use crate::flow::Leg;
use crate::menus::way_out;
use crate::shell::{Button, Context, Control, Menu, OVERLAY, Screen, Shape, Step, Stroke};
use crate::{Ambience, Campaign, Cue, Music, RunView};
use levelproof_formats::PlatformEntry;
use levelproof_platform::Buttons;
use levelproof_render::{Canvas, Rect};
use std::cell::RefCell;
use std::rc::Rc;

pub(crate) struct Playing(Shared);

impl Playing {
    pub(crate) fn new(leg: Leg, entry: &PlatformEntry, saved: &str, context: &Context) -> Self {
        Self(Rc::new(RefCell::new(Attempt::new(leg, entry, saved, context))))
    }
}

impl Menu for Playing {
    type Choice = Command;

    fn buttons(&self, context: &Context) -> Vec<(Button, Command)> {
        let corner = Rect::new(OVERLAY.width - 21, 3, 18, 18);
        let (icon, name) = way_out(context);
        let menu = Button::new(Shape::Icon, corner, icon, context.say(name));
        let is_won = self.0.borrow().course.run.is_won();
        (!is_won).then_some((menu, Command::Menu)).into_iter().collect()
    }

    fn choose(&mut self, command: Command, _: i32, context: &mut Context) -> Step {
        let mut attempt = self.0.borrow_mut();
        let step = match command {
            Command::Menu if context.is_trial() => return Step::Quit,
            Command::Menu if attempt.course.run.is_won() => {
                return Step::push(Win::new(&self.0, &attempt, context));
            }
            _ if attempt.course.run.is_won() => return Step::Stay,
            Command::Menu => {
                attempt.save(context);
                Step::push(Pause(Rc::clone(&self.0)))
            }
            Command::Codex if attempt.leg.campaign.features.glyphs => {
                Step::push(Codex::new(attempt.codex(context)))
            }
            Command::Hint => {
                if attempt.course.is_assisted() || attempt.route_offer.press(context.now) {
                    context.change_settings(|settings| settings.assists.route ^= true);
                    attempt.take_up_assists(context);
                }
                Step::Stay
            }
            Command::Restart => {
                attempt.retry(context);
                return Step::Stay;
            }
            _ => return Step::Stay,
        };
        context.sound(Cue::Confirm);
        step
    }
}

impl Screen for Playing {
    fn name(&self) -> &'static str {
        "level"
    }

    fn words(&self, context: &Context) -> Vec<String> {
        Hud::of(&self.0.borrow(), context).words()
    }

    fn is_wide(&self) -> bool {
        true
    }

    fn draw_lower(&self, canvas: &mut Canvas, context: &Context) {
        let attempt = self.0.borrow();
        Hud::of(&attempt, context).draw(canvas, context);
    }

    fn draw_caption(&self, canvas: &mut Canvas, context: &Context) {
        Hud::of(&self.0.borrow(), context).draw_caption(canvas, context);
    }

    fn draw_upper(&self, canvas: &mut Canvas, _: Option<usize>, context: &Context) -> bool {
        self.0.borrow().draw(canvas, context);
        true
    }

    fn first_focus(&self, _: &Context) -> Option<usize> {
        None
    }

    fn uncover(&mut self, context: &mut Context) {
        let mut attempt = self.0.borrow_mut();
        attempt.pace.skip_to(context.now);
        attempt.take_up_assists(context);
    }

    fn command(&mut self, command: Command, context: &mut Context) -> Option<Step> {
        Some(self.choose(command, 1, context))
    }

    fn stroke(&mut self, _: Stroke, _: &mut Context) -> Step {
        self.0.borrow_mut().stop_waiting();
        Step::Stay
    }

    /// Every frame differs, since the picture moves between ticks too.
    fn next_change(&self, context: &Context) -> Option<u64> {
        Some(context.now + 1)
    }

    fn tick(&mut self, context: &mut Context) -> Step {
        let mut attempt = self.0.borrow_mut();
        for _ in 0..attempt.pace.advance(context.now, context.settings().assists.speed()) {
            if attempt.is_waiting() {
                let buttons = context.held.sample();
                attempt.wait(buttons, context);
            } else if attempt.stage.is_holding() {
                // A jump meant for before a death must not throw the player off the checkpoint.
                context.held.forget_presses();
                attempt.linger(context);
            } else if attempt.course.run.is_won() {
                return Step::push(Win::new(&self.0, &attempt, context));
            } else {
                let (before, buttons) = (attempt.state().held(), context.held.sample());
                attempt.step(buttons, context);
                let uses = buttons.has(Buttons::UP) && !before.has(Buttons::UP);
                let is_free = uses && !attempt.stage.is_holding();
                if let Some(index) = attempt.course.terminal_in_reach().filter(|_| is_free) {
                    context.sound(Cue::TerminalOpen);
                    return Step::push(Terminal::new(&self.0, &attempt, index, context));
                }
            }
        }
        attempt.banners = Hud::of(&attempt, context).banners(context);
        Step::Stay
    }

    fn save(&mut self, context: &mut Context) {
        self.0.borrow_mut().save(context);
    }

    fn campaign(&self) -> Option<Rc<Campaign>> {
        Some(Rc::clone(&self.0.borrow().leg.campaign))
    }

    fn run(&self) -> Option<RunView> {
        let run = &self.0.borrow().course.run;
        Some(RunView { steps: run.ticks(), is_won: run.is_won(), hash: run.hash() })
    }

    fn is_playing(&self) -> bool {
        true
    }

    fn is_real_time(&self) -> bool {
        true
    }

    fn touch_controls(&self) -> Vec<Control> {
        touch::controls(&self.0.borrow())
    }

    fn ambience(&self) -> Option<Ambience> {
        let attempt = self.0.borrow();
        let has_light =
            attempt.leg.campaign.features.charge || !attempt.level().blueprint().lights.is_empty();
        has_light.then(|| sounds::ambience(&attempt.course.run))
    }

    fn music(&self) -> Option<Music> {
        Some(Music::Station)
    }
}
