//! A level as its player sees it.

mod notice;

use super::camera::{Camera, CameraTarget};
use super::draw::{Burst, DrawOptions, Effect, LONGEST, RenderCache, Renderer, death_ticks};
use super::interpolation::feet;
use super::model::{Eclipse, Finale, PieceEvent, Timeline, Trigger};
use super::screen::{SCREEN, UI_ZOOM};
use super::view::View;
use crate::graphics::noise::HashRng;
use crate::level_art::ArtPainter;
use crate::{Canvas, Rect, palette};
use levelproof_formats::Scenery;
use levelproof_formats::art::Art;
use levelproof_platform::{Area, Death, Level, Outcome, Point, Run, State, TICKS_PER_SECOND};
use std::sync::Arc;

/// Like all times of animation, in sixtieths of a second.
const WIN_HOLD: f32 = 50.0;
const TOLL_PERIOD: u32 = 180;

/// What the scene is showing.
#[derive(Clone, Copy)]
#[expect(clippy::large_enum_variant, reason = "a stage has only one")]
enum Phase {
    Playing,
    /// With the state to come back in.
    Dying(Death, State),
    Won,
}

/// Follows a run tick by tick with a camera and animations, and draws it. It never affects play.
pub struct PlatformScene {
    level: Arc<Level>,
    cache: RenderCache,
    finale: Option<Finale>,
    eclipse: Option<Eclipse>,
    /// The secret rooms that have not been found, in order.
    hidden: Vec<usize>,
    pub(crate) camera: Camera,
    phase: Phase,
    /// The last tick but one, and the last.
    states: [State; 2],
    collected: Vec<bool>,
    timeline: Timeline,
    /// What ticks at the level's own rate have left over of a sixtieth of a second.
    spare: u32,
    bursts: Vec<Burst>,
    /// What pieces and moves did in the last tick.
    events: Vec<PieceEvent>,
}

impl PlatformScene {
    /// The size of what it draws.
    pub const SCREEN: Rect = SCREEN;

    /// Shows `level` as `run` now stands in it, with the camera at rest and no animation under way.
    /// The run itself may be in a copy of the level that assists have made easier.
    pub fn new(level: Arc<Level>, scenery: Scenery, run: &Run<Arc<Level>>) -> Self {
        let (rooms, body) = (&level.blueprint().notes.rooms, level.body(run.state()));
        let is_hidden = |&room: &usize| rooms[room].is_secret && !rooms[room].area.overlaps(body);
        Self {
            cache: RenderCache::new(scenery, None),
            finale: Finale::of(level.blueprint()),
            eclipse: Eclipse::of(level.blueprint()),
            hidden: (0..rooms.len()).filter(is_hidden).collect(),
            camera: Camera::new(View::in_play(level.blueprint(), None), &level, run.state()),
            phase: Phase::Playing,
            states: [*run.state(); 2],
            collected: run.collected().to_vec(),
            timeline: Timeline::default(),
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
            self.cache = RenderCache::new(self.cache.scenery, Some(Arc::new(ArtPainter::new(own))));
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
        match self.phase {
            Phase::Won if outcome == Outcome::Won => return self.linger(),
            Phase::Won => self.cut_to(run),
            Phase::Dying(_, respawned) => self.respawn(respawned),
            Phase::Playing => {}
        }
        if let Outcome::Died(_) = outcome {
            self.camera.freeze(&self.level, self.states);
        }
        self.tick();
        if run.ticks().is_multiple_of(self.level.blueprint().movement.ticks(TOLL_PERIOD)) {
            self.timeline.mark(Trigger::Tolled);
        }
        if let Outcome::Died(death) = outcome {
            self.timeline.mark(Trigger::Ended);
            self.phase = Phase::Dying(death, *run.state());
            return;
        }
        self.states[1] = *run.state();
        let before = self.states[0];
        self.notice_pieces();
        self.notice_movement();
        self.notice_secrets();
        self.notice_progress(before);
        self.notice_pickups(run.collected());
        if outcome == Outcome::Won {
            self.phase = Phase::Won;
            self.timeline.mark(Trigger::Won);
            self.timeline.mark(Trigger::Ended);
            if self.level.blueprint().terminals.is_empty() {
                self.timeline.mark(Trigger::Woke);
            }
            self.burst(Effect::Sparks(palette::GOLD), self.level.body(run.state()).centre());
        }
        self.camera.track(&self.level, run.state(), self.target());
    }

    /// Cuts to a run that was put back at its checkpoint.
    pub fn cut_to(&mut self, run: &Run<Arc<Level>>) {
        if !self.level.is_exit_open(run.state()) || self.level.blueprint().terminals.is_empty() {
            self.timeline.forget(Trigger::Woke);
        }
        self.timeline.forget(Trigger::Won);
        self.collected = run.collected().to_vec();
        self.respawn(*run.state());
    }

    /// Whether a death or the win is being shown. The run waits, and [`PlatformScene::linger`] is
    /// called instead.
    pub fn is_holding(&self) -> bool {
        match self.phase {
            Phase::Playing => false,
            Phase::Dying(..) => true,
            Phase::Won if self.eclipse.is_some() => Eclipse::is_playing(&self.timeline),
            Phase::Won => {
                let length = if self.finale.is_some() { Finale::LENGTH } else { WIN_HOLD };
                self.timeline.age(Trigger::Ended) < length
            }
        }
    }

    /// Lets a tick pass in which the run stands still.
    pub fn linger(&mut self) {
        if let Phase::Playing = self.phase {
            self.camera.freeze(&self.level, self.states);
        }
        self.tick();
        match self.phase {
            Phase::Dying(death, respawned)
                if self.timeline.age(Trigger::Ended) >= death_ticks(death) =>
            {
                self.respawn(respawned);
            }
            Phase::Won => self.camera.track(&self.level, &self.states[1], self.target()),
            Phase::Playing | Phase::Dying(..) => {}
        }
    }

    /// What pieces and moves did in the tick that was last followed.
    pub fn events(&self) -> &[PieceEvent] {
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

    /// Covers a canvas of [`PlatformScene::SCREEN`]'s size.
    pub fn draw(&self, canvas: &mut Canvas, options: &DrawOptions) {
        let options = &DrawOptions { blend: options.blend.clamp(0.0, 1.0), ..*options };
        let mut view = self.view_at(options.blend);
        if !options.reduced_motion {
            let (mut rng, shake) = (HashRng::new(self.timeline.now as i32 / 2, 0), self.shake());
            view.window.x += rng.between(-shake, shake) as i32;
            view.window.y += rng.between(-shake, shake) as i32;
        }
        if canvas.bounds() != SCREEN {
            *canvas = Canvas::new(SCREEN.width, SCREEN.height, palette::INK);
        }
        let renderer = Renderer {
            level: &self.level,
            cache: &self.cache,
            view,
            states: self.states,
            collected: &self.collected,
            hidden: &self.hidden,
            has_eclipse: self.eclipse.is_some(),
            is_unlit: false,
            timeline: &self.timeline,
            options,
            is_still: false,
        };
        renderer.draw_with_lights_going_out(canvas);
        renderer.draw_nightfall(canvas);
        self.finale.iter().for_each(|finale| renderer.draw_finale(canvas, finale));
        renderer.draw_route(canvas);
        renderer.draw_ghost(canvas);
        self.bursts.iter().for_each(|burst| renderer.draw_burst(canvas, burst));
        match self.phase {
            Phase::Playing => {
                renderer.draw_warnings(canvas);
                renderer.draw_player(canvas);
            }
            Phase::Dying(death, _) => renderer.draw_death(canvas, death),
            Phase::Won => renderer.draw_winner(canvas),
        }
        renderer.draw_shallows(canvas);
        renderer.draw_own_foreground(canvas);
        renderer.draw_fade(canvas, self.death());
        if !options.hides_meter {
            let corner = Renderer { view: view.zoomed(UI_ZOOM), ..renderer };
            corner.draw_meter(canvas);
            corner.draw_inventory(canvas);
        }
    }

    /// The death that is being shown.
    pub(crate) fn death(&self) -> Option<Death> {
        if let Phase::Dying(death, _) = self.phase { Some(death) } else { None }
    }

    fn view_at(&self, blend: f32) -> View {
        let (x, y) = self.camera.corner(&self.level, self.states, blend);
        self.camera.map.of(Rect { x, y, ..SCREEN })
    }

    /// How far the screen shakes, in pixels.
    fn shake(&self) -> f32 {
        let fired = self.timeline.age(Trigger::Woke) - Finale::FIRING;
        let shake = match self.death() {
            Some(Death::Spikes | Death::Watcher(_) | Death::Piece(_)) => {
                6.0 - self.timeline.age(Trigger::Ended) / 3.0
            }
            _ if self.finale.is_some() && fired >= 0.0 => 7.0 - fired / 8.0,
            _ => 0.0,
        };
        shake.max(0.0)
    }

    fn target(&self) -> CameraTarget {
        let age = self.timeline.age(Trigger::Woke);
        if let Some(eclipse) = self.eclipse.as_ref().filter(|_| matches!(self.phase, Phase::Won)) {
            return CameraTarget::Cutscene(eclipse.focus);
        }
        match (&self.finale, self.phase) {
            (Some(finale), Phase::Won) => CameraTarget::Cutscene(finale.focus(age)),
            (Some(finale), _) if age < Finale::LENGTH => {
                CameraTarget::NearPlayer(finale.focus(age))
            }
            _ => CameraTarget::Player,
        }
    }

    fn tick(&mut self) {
        let rate = self.level.blueprint().movement.tick_rate;
        self.spare += TICKS_PER_SECOND;
        self.timeline.now += self.spare / rate;
        self.spare %= rate;
        self.bursts.retain(|burst| self.timeline.now - burst.born < LONGEST);
        self.events.clear();
        self.states[0] = self.states[1];
        self.camera.rest();
    }

    fn respawn(&mut self, state: State) {
        let before = self.states[1];
        (self.phase, self.states) = (Phase::Playing, [state; 2]);
        self.camera.snap(&self.level, &state);
        self.notice_progress(before);
        self.notice_secrets();
        self.timeline.mark(Trigger::Respawned);
        self.timeline.forget(Trigger::Dashed);
        self.bursts.clear();
        self.burst(Effect::Arrival, feet(&self.level, &state));
    }
}
