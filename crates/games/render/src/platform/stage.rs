//! A level as its player sees it.

mod notice;

use super::camera::{Camera, Subject};
use super::chance::Rng;
use super::cues::{Cue, Cues};
use super::ending::hold;
use super::events::Event;
use super::finale::{Eclipse, Finale};
use super::motion::feet;
use super::particles::{Burst, Effect, LONGEST};
use super::scene::Scene;
use super::set::Set;
use super::view::View;
use crate::painter::Painter;
use crate::{Canvas, Rect, palette};
use levelproof_formats::Scenery;
use levelproof_formats::art::Art;
use levelproof_platform::{Area, Death, Level, Outcome, Point, Run, State, TICKS_PER_SECOND};
use std::sync::Arc;

/// Like all times of animation, in sixtieths of a second.
const WIN_HOLD: f32 = 50.0;
const TOLL_PERIOD: u32 = 180;

/// What is drawn besides the level and its player.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extras<'a> {
    /// How far from the last tick but one to the last this frame lies, from 0 to 1.
    pub blend: f32,
    /// Another run's last two states.
    pub ghost: Option<[State; 2]>,
    /// A way ahead, as the player's state on each tick.
    pub route: &'a [State],
    /// Whether Watchers have been made harmless.
    pub is_truce: bool,
    /// Whether to leave out shake, flashes and drifting things.
    pub is_calm: bool,
    /// Whether to leave out the charge meter and the keys in hand, as behind a menu.
    pub hides_meter: bool,
}

#[derive(Clone, Copy)]
#[expect(clippy::large_enum_variant, reason = "a stage has only one")]
enum Act {
    Playing,
    /// With the state to come back in.
    Dying(Death, State),
    Won,
}

/// Follows a run tick by tick with a camera and animations, and draws it.
pub struct Stage {
    level: Arc<Level>,
    set: Set,
    finale: Option<Finale>,
    eclipse: Option<Eclipse>,
    /// The secret rooms that have not been found, in order.
    hidden: Vec<usize>,
    pub(super) camera: Camera,
    act: Act,
    /// The last tick but one, and the last.
    states: [State; 2],
    collected: Vec<bool>,
    cues: Cues,
    /// What ticks at the level's own rate have left over of a sixtieth of a second.
    spare: u32,
    bursts: Vec<Burst>,
    /// Those of the last tick.
    events: Vec<Event>,
}

impl Stage {
    /// The size of what it draws.
    pub const SCREEN: Rect = Rect::new(0, 0, 640, 360);
    /// That of the meter and of words, whatever the level's.
    pub(super) const ZOOM: i32 = 2;

    /// Shows `level` as `run` now stands in it, with the camera at rest and no animation under way.
    /// The run itself may be in a copy of the level that assists have made easier.
    pub fn new(level: Arc<Level>, scenery: Scenery, run: &Run<Arc<Level>>) -> Self {
        let (rooms, body) = (&level.blueprint().notes.rooms, level.body(run.state()));
        let is_hidden = |&room: &usize| rooms[room].is_secret && !rooms[room].area.overlaps(body);
        Self {
            set: Set::new(scenery, None),
            finale: Finale::of(level.blueprint()),
            eclipse: Eclipse::of(level.blueprint()),
            hidden: (0..rooms.len()).filter(is_hidden).collect(),
            camera: Camera::new(View::in_play(level.blueprint(), None), &level, run.state()),
            act: Act::Playing,
            states: [*run.state(); 2],
            collected: run.collected().to_vec(),
            cues: Cues::default(),
            spare: 0,
            bursts: Vec::new(),
            events: Vec::new(),
            level,
        }
    }

    /// Shows the level in its own art, if it has any.
    #[must_use]
    pub fn with_art(mut self, art: Option<&Arc<Art>>) -> Self {
        if let Some(own) = art {
            let map = View::in_play(self.level.blueprint(), art);
            self.camera = Camera::new(map, &self.level, &self.states[1]);
            self.set = Set::new(self.set.scenery, Some(Arc::new(Painter::new(own))));
            self.finale = None;
            self.eclipse = None;
        }
        self
    }

    /// Shows a secret room open at once, as one that was found earlier. `room` is its place among
    /// the level's rooms.
    pub fn reveal(&mut self, room: usize) {
        self.hidden.retain(|&other| other != room);
    }

    /// Takes in a tick of the run, which ended in `outcome`.
    pub fn follow(&mut self, run: &Run<Arc<Level>>, outcome: Outcome) {
        match self.act {
            Act::Won if outcome == Outcome::Won => return self.linger(),
            Act::Won => self.cut_to(run),
            Act::Dying(_, respawned) => self.respawn(respawned),
            Act::Playing => {}
        }
        if let Outcome::Died(_) = outcome {
            self.camera.freeze(&self.level, self.states);
        }
        self.tick();
        if run.ticks().is_multiple_of(self.level.blueprint().movement.ticks(TOLL_PERIOD)) {
            self.cues.mark(Cue::Tolled);
        }
        if let Outcome::Died(death) = outcome {
            self.cues.mark(Cue::Ended);
            self.act = Act::Dying(death, *run.state());
            return;
        }
        self.states[1] = *run.state();
        let before = self.states[0];
        self.notice_pieces();
        self.notice_movement();
        self.notice_secrets();
        self.notice_deeds(before);
        self.notice_pickups(run.collected());
        if outcome == Outcome::Won {
            self.act = Act::Won;
            self.cues.mark(Cue::Won);
            self.cues.mark(Cue::Ended);
            if self.level.blueprint().terminals.is_empty() {
                self.cues.mark(Cue::Woke);
            }
            self.burst(Effect::Sparks(palette::GOLD), self.level.body(run.state()).centre());
        }
        self.camera.track(&self.level, run.state(), self.subject());
    }

    /// Cuts to a run that was put back at its checkpoint.
    pub fn cut_to(&mut self, run: &Run<Arc<Level>>) {
        if !self.level.is_exit_open(run.state()) || self.level.blueprint().terminals.is_empty() {
            self.cues.forget(Cue::Woke);
        }
        self.cues.forget(Cue::Won);
        self.collected = run.collected().to_vec();
        self.respawn(*run.state());
    }

    /// Whether a death or the win is being shown. The run waits, and [`Stage::linger`] is called instead.
    pub fn is_holding(&self) -> bool {
        match self.act {
            Act::Playing => false,
            Act::Dying(..) => true,
            Act::Won if self.eclipse.is_some() => Eclipse::is_playing(&self.cues),
            Act::Won => {
                let length = if self.finale.is_some() { Finale::LENGTH } else { WIN_HOLD };
                self.cues.age(Cue::Ended) < length
            }
        }
    }

    /// Lets a tick pass in which the run stands still.
    pub fn linger(&mut self) {
        if let Act::Playing = self.act {
            self.camera.freeze(&self.level, self.states);
        }
        self.tick();
        match self.act {
            Act::Dying(death, respawned) if self.cues.age(Cue::Ended) >= hold(death) => {
                self.respawn(respawned);
            }
            Act::Won => self.camera.track(&self.level, &self.states[1], self.subject()),
            Act::Playing | Act::Dying(..) => {}
        }
    }

    /// What pieces and moves did in the tick that was last followed.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The part of the level that the camera shows.
    pub fn view(&self) -> Area {
        self.view_at(1.0).area(0)
    }

    /// The pixel of the screen that shows a place in the level.
    pub fn on_screen(&self, point: Point, blend: f32) -> (i32, i32) {
        let view = self.view_at(blend);
        view.shown((view.exact(point.0).round() as i32, view.exact(point.1).round() as i32))
    }

    /// Covers a canvas of [`Stage::SCREEN`]'s size.
    pub fn draw(&self, canvas: &mut Canvas, extras: &Extras) {
        let extras = &Extras { blend: extras.blend.clamp(0.0, 1.0), ..*extras };
        let mut view = self.view_at(extras.blend);
        if !extras.is_calm {
            let (mut rng, shake) = (Rng::new(self.cues.now as i32 / 2, 0), self.shake());
            view.window.x += rng.between(-shake, shake) as i32;
            view.window.y += rng.between(-shake, shake) as i32;
        }
        if canvas.bounds() != Self::SCREEN {
            *canvas = Canvas::new(Self::SCREEN.width, Self::SCREEN.height, palette::INK);
        }
        let scene = Scene {
            level: &self.level,
            set: &self.set,
            view,
            states: self.states,
            collected: &self.collected,
            hidden: &self.hidden,
            has_eclipse: self.eclipse.is_some(),
            is_unlit: false,
            cues: &self.cues,
            extras,
            is_still: false,
        };
        scene.draw_with_lights_going_out(canvas);
        scene.draw_nightfall(canvas);
        self.finale.iter().for_each(|finale| scene.draw_finale(canvas, finale));
        scene.draw_route(canvas);
        scene.draw_ghost(canvas);
        self.bursts.iter().for_each(|burst| scene.draw_burst(canvas, burst));
        match self.act {
            Act::Playing => {
                scene.draw_warnings(canvas);
                scene.draw_courier(canvas);
            }
            Act::Dying(death, _) => scene.draw_death(canvas, death),
            Act::Won => scene.draw_winner(canvas),
        }
        scene.draw_shallows(canvas);
        scene.draw_own_foreground(canvas);
        scene.draw_fade(canvas, self.death());
        if !extras.hides_meter {
            let corner = Scene { view: view.zoomed(Self::ZOOM), ..scene };
            corner.draw_meter(canvas);
            corner.draw_satchel(canvas);
        }
    }

    /// The death that is being shown.
    pub(super) fn death(&self) -> Option<Death> {
        if let Act::Dying(death, _) = self.act { Some(death) } else { None }
    }

    fn view_at(&self, blend: f32) -> View {
        let (x, y) = self.camera.corner(&self.level, self.states, blend);
        self.camera.map.of(Rect { x, y, ..Self::SCREEN })
    }

    /// In pixels.
    fn shake(&self) -> f32 {
        let fired = self.cues.age(Cue::Woke) - Finale::FIRING;
        let shake = match self.death() {
            Some(Death::Spikes | Death::Watcher(_) | Death::Piece(_)) => {
                6.0 - self.cues.age(Cue::Ended) / 3.0
            }
            _ if self.finale.is_some() && fired >= 0.0 => 7.0 - fired / 8.0,
            _ => 0.0,
        };
        shake.max(0.0)
    }

    fn subject(&self) -> Subject {
        let age = self.cues.age(Cue::Woke);
        if let Some(eclipse) = self.eclipse.as_ref().filter(|_| matches!(self.act, Act::Won)) {
            return Subject::Spectacle(eclipse.focus);
        }
        match (&self.finale, self.act) {
            (Some(finale), Act::Won) => Subject::Spectacle(finale.focus(age)),
            (Some(finale), _) if age < Finale::LENGTH => Subject::Glimpse(finale.focus(age)),
            _ => Subject::Player,
        }
    }

    fn tick(&mut self) {
        let rate = self.level.blueprint().movement.tick_rate;
        self.spare += TICKS_PER_SECOND;
        self.cues.now += self.spare / rate;
        self.spare %= rate;
        self.bursts.retain(|burst| self.cues.now - burst.born < LONGEST);
        self.events.clear();
        self.states[0] = self.states[1];
        self.camera.rest();
    }

    fn respawn(&mut self, state: State) {
        let before = self.states[1];
        (self.act, self.states) = (Act::Playing, [state; 2]);
        self.camera.snap(&self.level, &state);
        self.notice_deeds(before);
        self.notice_secrets();
        self.cues.mark(Cue::Respawned);
        self.cues.forget(Cue::Dashed);
        self.bursts.clear();
        self.burst(Effect::Arrival, feet(&self.level, &state));
    }
}
