"""Seeded random platform levels for .ci/engines, with obstacles that are sized by what the movement can clear."""

import json
from dataclasses import dataclass, field, replace
from random import Random

Movement = dict[str, int | list[int]]


@dataclass(frozen=True)
class Level:
    map: list[str]
    tile: int
    movement: Movement

    def text(self, controller: str) -> str:
        lines = ['game = "jumper"', f'controller = "{controller}"', f"tile = {self.tile}", "map = '''", *self.map]
        lines += ["'''", "[legend]", '"/" = "slope-up"', '"%" = "slope-down"', "[movement]"]
        return "\n".join(lines + [f"{key} = {json.dumps(value)}" for key, value in self.movement.items()]) + "\n"

    def has(self, marks: str) -> bool:
        return any(mark in row for row in self.map for mark in marks)


@dataclass(frozen=True)
class Features:
    """What a level has."""

    acceleration: bool = True
    one_way: bool = True
    slopes: bool = True
    max_fall_speed: int | None = None
    # Whether the player is a capsule or a circle.
    is_rounded: bool = False

    def some(self, bits: int) -> "Features":
        """Those that three bits choose."""
        acceleration, one_way, slopes = (bits >> bit & 1 == 1 for bit in range(3))
        return replace(
            self,
            acceleration=self.acceleration and acceleration,
            one_way=self.one_way and one_way,
            slopes=self.slopes and slopes,
        )


@dataclass(frozen=True)
class Character:
    """In pixels and seconds."""

    tile: int
    width: int
    height: int
    run_speed: int
    jump_speed: int
    gravity: int
    acceleration: int | None
    braking: int | None
    max_fall_speed: int | None
    corner_radius: int

    @staticmethod
    def draw(random: Random, features: Features) -> "Character":
        accelerates, top_speed = features.acceleration, features.max_fall_speed
        tile = random.choice([16, 18, 24, 32] + [48] * (top_speed is None))
        rise, rise_time = tile * random.uniform(2.1, 4.3), random.uniform(0.3, 0.5)
        run_speed = round(tile * random.uniform(5, 9))
        acceleration, braking = (round(run_speed / random.uniform(0.08, 0.5)) if accelerates else None for _ in "ab")
        width, height = (2 * round(tile * random.uniform(*share) / 2) for share in [(0.45, 0.85), (0.7, 1.7)])
        jump_speed, gravity = round(2 * rise / rise_time), round(2 * rise / rise_time**2)
        radius = width // 2 * features.is_rounded
        if radius:
            height = width if random.random() < 1 / 3 else max(width, height)
        return Character(tile, width, height, run_speed, jump_speed, gravity, acceleration, braking, top_speed, radius)

    def movement(self) -> Movement:
        numbers = {key: value for key, value in vars(self).items() if value and key not in ["tile", "width", "height"]}
        return {"collider": [self.width, self.height], **numbers}

    def rise(self) -> float:
        """In tiles, how high a jump goes."""
        return self.jump_speed * (self.jump_speed - self.gravity / 60) / (2 * self.gravity) / self.tile

    def reach(self, up: int = 0) -> float:
        """In tiles, the widest gap to ground that is some tiles higher."""
        landing_speed: float = max(self.jump_speed**2 - 2 * self.gravity * up * self.tile, 0) ** 0.5
        footprint = self.width - self.corner_radius
        return ((self.jump_speed + landing_speed) / self.gravity * self.run_speed + footprint) / self.tile

    def rows(self) -> int:
        """How many rows the collider needs, with some room."""
        return self.height // self.tile + 1


@dataclass
class Course:
    """A map that is built from left to right. Heights are in tiles, upward."""

    random: Random
    character: Character
    marks: dict[tuple[int, int], str] = field(default_factory=dict)
    column: int = 0
    height: int = 12

    def ground(self, length: int, top: str = ".") -> None:
        for _ in range(length):
            self.marks |= {(self.column, height): "#" for height in range(self.height)}
            self.marks[self.column, self.height] = top
            self.column += 1

    def shelf(self, first: int, length: int, height: int, mark: str) -> None:
        self.marks |= {(column, height): mark for column in range(first, first + length)}

    def up_to(self, limit: float) -> int:
        """A size, which one time in three is the greatest."""
        most = max(int(limit), 1)
        return most if self.random.random() < 1 / 3 else self.random.randint(1, most)

    def gap(self) -> None:
        up = self.random.choice([-2, -1, 0, 0, 1, int(self.character.rise()) - 1])
        self.column += self.up_to(self.character.reach(up) - 0.2)
        self.height += up

    def pillars(self) -> None:
        for _ in range(2):
            self.column += self.up_to(self.character.reach() - 1)
            self.ground(1)
        self.column += self.up_to(self.character.reach() - 1)

    def ledge(self) -> None:
        self.height += self.up_to(self.character.rise())

    def drop(self) -> None:
        self.height -= self.random.randint(1, min(3, max(self.height - 4, 1)))

    def spikes(self) -> None:
        self.ground(self.up_to(self.character.reach(1) - 2 * self.character.width / self.character.tile), "^")

    def low_ceiling(self) -> None:
        """It cuts short the jump over a gap or some spikes."""
        self.ground(2)
        first = self.column - self.random.randint(0, 2)
        if self.random.random() < 0.5:
            self.column += self.random.randint(1, 2)
        else:
            self.ground(1, "^")
        self.shelf(first, self.column + 2 - first, self.height + self.character.rows() + 1, "#")
        self.ground(3)

    def tunnel(self) -> None:
        """Its mouth is a step up, in a wall that is too high to jump."""
        self.height += 1
        for above in range(self.character.rows(), 6):
            self.shelf(self.column, 2, self.height + above, "#")
        self.ground(3)

    def blocks(self) -> None:
        self.stones("#")

    def bridge(self) -> None:
        self.stones("=")

    def stones(self, mark: str) -> None:
        for _ in range(2):
            self.column += self.up_to(self.character.reach(1) - 1)
            self.height += self.random.randint(-1, 1)
            length = self.random.randint(1, 3)
            self.shelf(self.column, length, self.height - 1, mark)
            self.column += length
        self.column += self.up_to(self.character.reach() - 1)

    def scaffold(self) -> None:
        """One-way platforms up a cliff."""
        self.ground(4)
        for _ in range(2):
            self.height += self.up_to(self.character.rise())
            self.shelf(self.column - self.random.randint(2, 4), 2, self.height - 1, "=")
        self.height += self.up_to(self.character.rise())

    def slope_up(self) -> None:
        for _ in range(self.random.randint(1, 3)):
            self.ground(1, "/")
            self.height += 1

    def slope_down(self) -> None:
        for _ in range(self.random.randint(1, 3)):
            self.height -= 1
            self.ground(1, "%")

    def level(self, is_mirrored: bool = False) -> Level:
        """It has two rows of ground at least, and room above for any jump."""
        tops = [height for (_, height), mark in self.marks.items() if mark != "#"]
        heights = range(max(height for _, height in self.marks) + 7, min(tops) - 3, -1)
        rows = ["".join(self.marks.get((at, height), ".") for at in range(self.column)) for height in heights]
        rows = [row[::-1].translate(str.maketrans("/%", "%/")) for row in rows] if is_mirrored else rows
        return Level(rows, self.character.tile, self.character.movement())


def begun(random: Random, character: Character, run_up: int) -> Course:
    course = Course(random, character, height=24)
    course.ground(1)
    course.ground(1, "@")
    course.ground(run_up)
    return course


def random_level(seed: int, features: Features) -> Level:
    random = Random(seed)
    course = begun(random, Character.draw(random, features), 2)
    usual = [course.gap, course.gap, course.pillars, course.ledge, course.drop, course.spikes]
    parts = random.sample(usual + [course.low_ceiling, course.tunnel, course.blocks], 4)
    parts += random.choices([course.bridge, course.scaffold], k=2 * features.one_way)
    parts += random.choices([course.slope_up, course.slope_down], k=2 * features.slopes)
    random.shuffle(parts)
    for part in parts:
        part()
        course.ground(random.randint(2, 5))
    course.ground(1, "X")
    course.ground(1)
    return course.level(is_mirrored=random.random() < 0.25)


def barrier(seed: int, features: Features, easier_by: int) -> Level:
    """One gap, cliff, platform or bed of spikes, of about the most that the character clears, less some tiles."""
    random = Random(seed)
    character = Character.draw(random, features)
    course = begun(random, character, 6)
    kinds = ["gap", "cliff", "spikes"] + ["shelf"] * features.one_way + ["ramp"] * features.slopes
    match kinds[seed % len(kinds)]:
        case "cliff":
            course.height += round(character.rise()) - easier_by
        case "shelf":
            course.height += round(character.rise()) - easier_by
            course.shelf(course.column - 4, 4, course.height - 1, "=")
            course.height += 1
        case "spikes":
            course.ground(round(character.reach()) - 1 - easier_by, "^")
        case kind:
            if kind == "ramp":
                course.slope_up()
            course.column += round(character.reach()) - easier_by
    course.ground(5 + easier_by)
    course.ground(1, "X")
    return course.level()
