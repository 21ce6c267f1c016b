//! Where each banner goes. One that has a place keeps it until something comes into it, and then
//! takes the place that is least likely to be wanted next.

use super::obstacles::Obstacles;
use crate::display::OVERLAY;
use crate::screens::platformer::banner::{Banner, PlacedBanner};
use levelproof_render::Rect;

const ROOM: Rect = OVERLAY.inset(3, 3);
/// The narrowest fits beside a player in the middle of the screen.
const WIDTHS: [i32; 4] = [300, 240, 190, 138];
const ROW_STEP: usize = 4;
/// Between two banners.
const GAP: i32 = 2;
/// For so many milliseconds after a banner is placed, it moves only for the player or a clue.
const SETTLING: u64 = 400;

/// How far the player may soon be: sideways, up in a jump, and down.
const PLAYER_REACH: i32 = 48;
const JUMP_REACH: i32 = 44;
const DROP_REACH: i32 = 4;
/// The camera may bring even a player who stands still this far down the screen.
const LOWEST_STANCE: i32 = 150;
/// How far the level may scroll while a banner is up, across and down.
const SCROLL: (i32, i32) = (220, 10);
/// How far the level may scroll in half a second.
const NEAR_SCROLL: (i32, i32) = (72, 12);

// What a place costs, in pixels of distance from where the banner would best be.
const COVERS_FIXTURE: i32 = 1_000;
const NEAR_CLUE: i32 = 400;
const NEAR_PLAYER: i32 = 200;
const IN_PATH_OF_CLUE: i32 = 120;
/// Only one that is no higher than the player could jump.
const COVERS_FOOTHOLD: i32 = 80;
const IN_PATH_OF_FIXTURE: i32 = 40;
const AT_OTHER_EDGE: i32 = 16;

/// Where a banner would best be.
#[derive(Clone, Copy)]
pub(crate) enum Position {
    /// The bottom of the screen, which is mostly ground, or else its top.
    Bottom,
    Top,
    /// Beneath the meter.
    Title,
    /// Above or below this box, moving with it.
    Beside(Rect),
}

/// A banner that is to be shown, and where it would best be.
pub(crate) struct BannerRequest {
    pub(crate) banner: Banner,
    pub(crate) position: Position,
    /// Whether the level waits for it to be read, so that it is shown even if nowhere is clear.
    pub(crate) is_needed: bool,
}

fn meets_any(area: Rect, others: &[Rect]) -> bool {
    others.iter().any(|&other| area.overlaps(other))
}

/// The part of the screen that banners can still go in.
struct FreeSpace {
    /// Its panels include the banners that have been placed.
    obstacles: Obstacles,
    now: u64,
}

impl FreeSpace {
    fn is_clear(&self, area: Rect) -> bool {
        let Obstacles { player, clues, panels, .. } = &self.obstacles;
        ROOM.hull(area) == ROOM
            && !area.overlaps(*player)
            && !meets_any(area, clues)
            && !meets_any(area, panels)
    }

    fn cost(&self, area: Rect, request: &BannerRequest) -> i32 {
        const TITLE_TOP: i32 = 24;
        const BELOW_TITLE: i32 = 59;
        let Obstacles { player, clues, fixtures, footholds, .. } = &self.obstacles;
        let (from_top, from_bottom) = (area.y - ROOM.y, ROOM.bottom() - area.bottom());
        let distance = match request.position {
            // An opening note with no room at the bottom goes beneath the level's name.
            Position::Bottom if request.is_needed => {
                from_bottom.min((area.y - BELOW_TITLE).abs() + AT_OTHER_EDGE)
            }
            Position::Bottom | Position::Beside(_) => from_bottom.min(from_top + AT_OTHER_EDGE),
            Position::Top => from_top.min(from_bottom + 2 * AT_OTHER_EDGE),
            Position::Title => (area.y - TITLE_TOP).abs(),
        };
        let reach = Rect {
            y: player.y - JUMP_REACH,
            height: (player.bottom() + DROP_REACH).max(LOWEST_STANCE) - player.y + JUMP_REACH,
            ..player.inset(-PLAYER_REACH, 0)
        };
        let path = area.inset(-SCROLL.0, -SCROLL.1);
        let moves = !self.obstacles.are_still;
        let risks = [
            (meets_any(area, fixtures), COVERS_FIXTURE),
            (moves && meets_any(area.inset(-NEAR_SCROLL.0, -NEAR_SCROLL.1), clues), NEAR_CLUE),
            (moves && area.overlaps(reach), NEAR_PLAYER),
            (moves && meets_any(path, clues), IN_PATH_OF_CLUE),
            (moves && area.bottom() > reach.y && meets_any(area, footholds), COVERS_FOOTHOLD),
            (moves && meets_any(path, fixtures), IN_PATH_OF_FIXTURE),
        ];
        let risk: i32 = risks.into_iter().filter_map(|(is_run, cost)| is_run.then_some(cost)).sum();
        // Fewer lines are quicker to read, and a title is best large.
        let shape =
            if let Position::Title = request.position { -area.width / 4 } else { 2 * area.height };
        distance + (area.centre().0 - ROOM.centre().0).abs() / 2 + shape + risk
    }

    fn best(
        &self,
        request: &BannerRequest,
        is_allowed: impl Fn(Rect) -> bool,
    ) -> Option<PlacedBanner> {
        let places = WIDTHS.into_iter().flat_map(|max_width| {
            let (width, height) = request.banner.size(max_width);
            let lefts = [ROOM.centre().0 - width / 2, ROOM.right() - width, ROOM.x];
            let lowest = ROOM.bottom() - height;
            let tops = (ROOM.y..lowest).step_by(ROW_STEP).chain([lowest]);
            tops.flat_map(move |y| lefts.map(|x| (Rect::new(x, y, width, height), max_width)))
        });
        let (area, max_width) = places
            .filter(|&(area, _)| is_allowed(area))
            .min_by_key(|&(area, _)| self.cost(area, request))?;
        Some(PlacedBanner { banner: request.banner.clone(), area, max_width, since: self.now })
    }

    /// A label stays on the side that it is on for as long as it can.
    fn beside(
        &self,
        banner: &Banner,
        anchor: Rect,
        before: Option<&PlacedBanner>,
    ) -> Option<PlacedBanner> {
        let max_width = WIDTHS[0];
        let (width, height) = banner.size(max_width);
        let x = (anchor.centre().0 - width / 2).min(ROOM.right() - width).max(ROOM.x);
        let mut sides =
            [anchor.y - height, anchor.bottom()].map(|y| Rect::new(x, y, width, height));
        if before.is_some_and(|before| before.area.y > anchor.y) {
            sides.reverse();
        }
        let clear = sides.into_iter().filter(|&area| self.is_clear(area));
        let area = clear.min_by_key(|&area| meets_any(area, &self.obstacles.fixtures))?;
        Some(PlacedBanner { banner: banner.clone(), area, max_width, since: self.now })
    }

    /// The place of a banner that need not look for a new one.
    fn keep(&self, request: &BannerRequest, before: Option<&PlacedBanner>) -> Option<PlacedBanner> {
        if let Position::Beside(anchor) = request.position
            && let Some(placed) = self.beside(&request.banner, anchor, before)
        {
            return Some(placed);
        }
        let before = before.filter(|before| self.is_clear(before.area))?;
        let fixtures = &self.obstacles.fixtures;
        let is_free = |area| self.is_clear(area) && !meets_any(area, fixtures);
        let should_yield = self.now >= before.since + SETTLING
            && meets_any(before.area, fixtures)
            && self.best(request, is_free).is_some();
        (!should_yield).then(|| before.clone())
    }

    /// A new place for a banner, if there is one.
    fn find(&self, request: &BannerRequest) -> Option<PlacedBanner> {
        let spares_player = |area: Rect| request.is_needed && !area.overlaps(self.obstacles.player);
        self.best(request, |area| self.is_clear(area)).or_else(|| self.best(request, spares_player))
    }

    fn occupy(&mut self, placed: &PlacedBanner) {
        self.obstacles.panels.push(placed.area.inset(-GAP, -GAP));
    }
}

/// Stacks in a room outside the picture those banners that point at nothing in it, as far as they
/// fit, and takes them from `requests`.
pub(crate) fn stack(requests: &mut Vec<BannerRequest>, room: Rect, now: u64) -> Vec<PlacedBanner> {
    let (mut placed, mut top) = (Vec::new(), room.y);
    requests.retain(|BannerRequest { banner, position, .. }| {
        let (width, height) = banner.size(room.width);
        let is_stacked = matches!(position, Position::Bottom) && top + height <= room.bottom();
        if is_stacked {
            let area = Rect::new(room.centre().0 - width / 2, top, width, height);
            placed.push(PlacedBanner {
                banner: banner.clone(),
                area,
                max_width: room.width,
                since: now,
            });
            top = area.bottom() + GAP;
        }
        !is_stacked
    });
    placed
}

/// Places banners, given where they were a moment ago. Earlier ones have the first choice, and one
/// with nowhere to go is left out.
pub(crate) fn place(
    requests: &[BannerRequest],
    before: &[PlacedBanner],
    obstacles: Obstacles,
    now: u64,
) -> Vec<PlacedBanner> {
    let (mut space, mut placed, mut unplaced) =
        (FreeSpace { obstacles, now }, Vec::new(), Vec::new());
    for request in requests {
        match space.keep(request, before.iter().find(|before| before.banner == request.banner)) {
            Some(kept) => {
                space.occupy(&kept);
                placed.push(kept);
            }
            None => unplaced.push(request),
        }
    }
    for request in unplaced {
        placed.extend(space.find(request).inspect(|found| space.occupy(found)));
    }
    placed
}
