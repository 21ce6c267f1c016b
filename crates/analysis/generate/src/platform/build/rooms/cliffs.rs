//! Rooms with a cliff that no jump clears, and a piece that gets the player up it.

use crate::platform::build::builder::RowBuilder;
use crate::platform::build::contents::Piece;
use crate::platform::room_spec::GrantedMove;

impl RowBuilder {
    /// Raises the floor, and lays some of it.
    fn cliff_top(&mut self, height: i32) {
        self.y += height;
        self.count_travel(self.sizes.runway);
        let width = self.random_floor_width();
        self.floor(width, false);
    }

    /// A height that no jump clears, if its top can be seen from its foot.
    fn random_cliff_height(&mut self) -> i32 {
        self.between(self.sizes.cliff, self.sizes.cliff + 2).min(self.sizes.max_rise)
    }

    pub(super) fn springs(&mut self) {
        self.shadow_margin();
        let height = self.random_cliff_height();
        let speed = format!("speed = {}", self.sizes.launch_speed(height));
        let mark = self.legend.mark("Zz", "spring", &[speed]);
        for _ in 0..self.between(1, 2) {
            let point = self.floor(1, false);
            self.marks.insert(point, mark);
            self.marks.insert((point.0, point.1 + height), 'o');
            self.cliff_top(height);
        }
        self.comment(format!("A spring throws the player up {height} tiles."));
    }

    /// An enemy to jump over, if there are several, and one to bounce off.
    pub(super) fn enemies(&mut self, are_several: bool) {
        let (sizes, height) = (self.sizes.clone(), self.sizes.cliff.min(self.sizes.max_rise));
        let stomp = format!("stomp = {}", sizes.launch_speed(height));
        self.shadow_margin();
        for is_last in [false, true].into_iter().skip(usize::from(!are_several)) {
            let beat = sizes.runway - i32::from(is_last);
            let by = format!("by = [{}, 0]", self.heading * beat);
            let keys = [by, "period = 3".to_owned(), stomp.clone()];
            let mark = self.legend.mark("eb", "enemy", &keys);
            self.marks.insert((self.x(), self.y), mark);
            self.floor(beat + 1, false);
            self.mark_danger();
            self.floor(if is_last { 0 } else { sizes.runway }, false);
        }
        self.prompt((self.x() - 2 * sizes.runway, self.y), "Land on an enemy to bounce");
        self.cliff_top(height);
        self.comment("Only a bounce off the last enemy reaches the top of the wall.");
    }

    pub(super) fn lift(&mut self) {
        let (width, rise) = (self.sizes.runway, self.sizes.cliff + self.between(1, 4));
        self.shadow_margin();
        // There and back at half the run speed.
        let tenths = (rise * 400 / self.sizes.tiles_run_in(100).max(1)).clamp(10, 600);
        self.y -= 1;
        self.pieces.push(((self.x(), self.y), Piece::Lift { width, rise, tenths }));
        self.floor(width, self.sizes.movement.charge.is_some());
        self.count_travel(2 * rise);
        self.cliff_top(rise + 1);
        self.comment(format!("Its lift rises {rise} tiles."));
    }

    /// A ramp with nothing under it, so that no steps would be left without it.
    pub(super) fn ramp(&mut self, descends: bool) {
        let height = self.sizes.cliff + self.between(0, 2);
        let (rising, falling) = (("/", "slope-up"), ("\\", "slope-down"));
        let (preferred_marks, thing) =
            if descends == (self.heading < 0) { rising } else { falling };
        let surface = self.legend.mark(preferred_marks, thing, &[]);
        let underside = self.legend.mark("()", thing, &["solid = \"above\"".to_owned()]);
        self.shadow_margin();
        let (top, foot) =
            if descends { (self.y, self.y - height) } else { (self.y + height, self.y) };
        self.y = foot;
        for along in 0..height {
            let y = if descends { top - 1 - along } else { foot + along };
            let (x, _) = self.floor(1, false);
            self.columns[x as usize].peak = y + 1;
            self.marks.insert((x, y), surface);
            self.marks.extend((y > foot).then_some(((x, y - 1), underside)));
        }
        self.y = if descends { foot } else { top };
        self.shadow_margin();
        self.comment(format!("Its ramp spans {height} tiles of height."));
    }

    /// A pool that is too deep to jump out of, with a wall to swim under.
    pub(super) fn pool(&mut self) {
        let (sizes, bank) = (self.sizes.clone(), self.y);
        let depth = sizes.cliff.max(sizes.player_height + 2);
        let water = self.legend.mark("~", "water", &[]);
        self.shadow_margin();
        let (left, side) = (self.x(), sizes.player_width + self.between(1, 2));
        self.y -= depth;
        self.floor(side, false);
        let thickness = self.between(1, 2);
        self.tunnel(thickness);
        self.floor(side, false);
        for x in left..self.x() {
            let column = &mut self.columns[x as usize];
            column.peak = bank;
            self.marks.extend((column.level..column.roof.unwrap_or(bank)).map(|y| ((x, y), water)));
        }
        self.prompt((left - 2, bank), "{jump} Swim");
        self.count_travel(3 * depth);
        self.y = bank;
        self.shadow_margin();
        self.comment(format!("Its pool is {depth} tiles deep, and the way on is under a wall."));
    }

    /// An ability on a dais.
    pub(super) fn ability(&mut self, granted: GrantedMove) {
        let gives = format!("gives = {{ {} }}", granted.setting(&self.sizes.movement));
        let mark = self.legend.mark("Aa", "ability", &[gives]);
        let rise = self.sizes.ledge.min(1);
        self.floor(self.sizes.runway - 1, false);
        self.y += rise;
        let point = self.floor(self.sizes.runway, true);
        self.marks.insert(point, mark);
        self.y -= rise;
        self.floor(self.sizes.runway - 1, false);
    }

    /// A wall that takes every air jump.
    pub(super) fn high_ledge(&mut self) {
        self.shadow_margin();
        self.prompt((self.x() - 2, self.y), "{jump} Jump again in the air");
        self.cliff_top(self.sizes.air_jump_ledge.min(self.sizes.max_rise));
    }
}
