//! A level being played.

use super::attempt::{Attempt, SharedAttempt};
use super::hud::Hud;
use super::menus::{CodexScreen, PauseMenu, TerminalScreen, WinScreen};
use super::{sounds, touch};
use crate::campaign::LevelRef;
use crate::controls::Command;
use crate::display::OVERLAY;
use crate::ui::{
    Button, ButtonStyle, Context, Gesture, Menu, RunView, Screen, TouchControl, Transition,
    exit_button,
};
use crate::{Ambience, Campaign, Cue, Music};
use levelproof_formats::PlatformEntry;
use levelproof_platform::Buttons;
use levelproof_render::{Canvas, Rect};
use std::cell::RefCell;
use std::rc::Rc;

pub(crate) struct PlatformScreen(SharedAttempt);

impl PlatformScreen {
    pub(crate) fn new(
        level_ref: LevelRef,
        entry: &PlatformEntry,
        saved: &str,
        context: &Context,
    ) -> Self {
        Self(Rc::new(RefCell::new(Attempt::new(level_ref, entry, saved, context))))
    }
}

impl Menu for PlatformScreen {
    type Choice = Command;

    fn buttons(&self, context: &Context) -> Vec<(Button, Command)> {
        let corner = Rect::new(OVERLAY.width - 21, 3, 18, 18);
        let (icon, name) = exit_button(context);
        let menu = Button::new(ButtonStyle::Icon, corner, icon, context.say(name));
        let is_won = self.0.borrow().playthrough.run.is_won();
        (!is_won).then_some((menu, Command::Menu)).into_iter().collect()
    }

    fn choose(&mut self, command: Command, _: i32, context: &mut Context) -> Transition {
        let mut attempt = self.0.borrow_mut();
        let transition = match command {
            Command::Menu if context.is_trial() => return Transition::Quit,
            Command::Menu if attempt.playthrough.run.is_won() => {
                return Transition::push(WinScreen::new(&self.0, &attempt, context));
            }
            _ if attempt.playthrough.run.is_won() => return Transition::Stay,
            Command::Menu => {
                attempt.save(context);
                Transition::push(PauseMenu(Rc::clone(&self.0)))
            }
            Command::Codex if attempt.level_ref.campaign.features.glyphs => {
                Transition::push(CodexScreen::new(attempt.codex(context)))
            }
            Command::Hint => {
                if attempt.playthrough.is_assisted() || attempt.route_offer.press(context.now) {
                    context.change_settings(|settings| settings.assists.route ^= true);
                    attempt.apply_assists(context);
                }
                Transition::Stay
            }
            Command::Restart => {
                attempt.retry(context);
                return Transition::Stay;
            }
            _ => return Transition::Stay,
        };
        context.sound(Cue::Confirm);
        transition
    }
}

impl Screen for PlatformScreen {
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
        attempt.timestep.skip_to(context.now);
        attempt.apply_assists(context);
    }

    fn command(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        Some(self.choose(command, 1, context))
    }

    fn gesture(&mut self, _: Gesture, _: &mut Context) -> Transition {
        self.0.borrow_mut().stop_waiting();
        Transition::Stay
    }

    /// Every frame differs, since the picture moves between ticks too.
    fn next_change(&self, context: &Context) -> Option<u64> {
        Some(context.now + 1)
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        let mut attempt = self.0.borrow_mut();
        for _ in 0..attempt.timestep.advance(context.now, context.settings().assists.speed()) {
            if attempt.is_waiting() {
                let buttons = context.input_buffer.sample();
                attempt.wait(buttons, context);
            } else if attempt.scene.is_holding() {
                // A jump meant for before a death must not throw the player off the checkpoint.
                context.input_buffer.forget_presses();
                attempt.linger(context);
            } else if attempt.playthrough.run.is_won() {
                return Transition::push(WinScreen::new(&self.0, &attempt, context));
            } else {
                let (before, buttons) = (attempt.state().held(), context.input_buffer.sample());
                attempt.step(buttons, context);
                let uses = buttons.has(Buttons::UP) && !before.has(Buttons::UP);
                let is_free = uses && !attempt.scene.is_holding();
                if let Some(index) = attempt.playthrough.terminal_in_reach().filter(|_| is_free) {
                    context.sound(Cue::TerminalOpen);
                    return Transition::push(TerminalScreen::new(
                        &self.0, &attempt, index, context,
                    ));
                }
            }
        }
        attempt.banners = Hud::of(&attempt, context).banners(context);
        Transition::Stay
    }

    fn save(&mut self, context: &mut Context) {
        self.0.borrow_mut().save(context);
    }

    fn campaign(&self) -> Option<Rc<Campaign>> {
        Some(Rc::clone(&self.0.borrow().level_ref.campaign))
    }

    fn run(&self) -> Option<RunView> {
        let run = &self.0.borrow().playthrough.run;
        Some(RunView { steps: run.ticks(), is_won: run.is_won(), hash: run.hash() })
    }

    fn is_playing(&self) -> bool {
        true
    }

    fn is_real_time(&self) -> bool {
        true
    }

    fn touch_controls(&self) -> Vec<TouchControl> {
        touch::controls(&self.0.borrow())
    }

    fn ambience(&self) -> Option<Ambience> {
        let attempt = self.0.borrow();
        let has_light = attempt.level_ref.campaign.features.charge
            || !attempt.level().blueprint().lights.is_empty();
        has_light.then(|| sounds::ambience(&attempt.playthrough.run))
    }

    fn music(&self) -> Option<Music> {
        Some(Music::Station)
    }
}
