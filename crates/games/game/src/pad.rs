/// A gamepad's button, by its place. The left stick counts as the direction pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum PadButton {
    Left,
    Up,
    Right,
    Down,
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    Start,
    Select,
}
