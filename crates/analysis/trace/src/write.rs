//! Writes a run of the simulation as CSV.

use levelproof_formats::PlatformEntry;
use levelproof_platform::{Buttons, Input, Inputs, PIXEL, Run};
use std::io;
use std::io::Write;

/// The buttons and their names, in the order of their columns.
pub(crate) const BUTTONS: [(&str, Buttons); 6] = [
    ("left", Buttons::LEFT),
    ("right", Buttons::RIGHT),
    ("jump", Buttons::JUMP),
    ("dash", Buttons::DASH),
    ("up", Buttons::UP),
    ("down", Buttons::DOWN),
];

/// Plays inputs, and writes for each tick the buttons held during it and where the middle of the
/// feet is after it, in the map's own pixels.
pub fn write_trace(entry: &PlatformEntry, inputs: &Inputs, out: impl Write) -> io::Result<()> {
    let mut table = csv::Writer::from_writer(out);
    let names = BUTTONS.map(|(name, _)| name);
    table.write_record(["tick"].iter().chain(&names).chain(&["x", "y"]))?;
    let mut ticks = Vec::new();
    Run::new(&entry.level).play(inputs, |run, _| ticks.push(entry.level.body(run.state())));
    for (index, (body, buttons)) in ticks.into_iter().zip(each_tick(inputs)).enumerate() {
        let held = BUTTONS.map(|(_, button)| u8::from(buttons.has(button)).to_string());
        // Four decimals tell any two of the simulation's values apart.
        let place = [(body.centre().0, entry.corner.0), (body.bottom, entry.corner.1)]
            .map(|(units, corner)| format!("{:.4}", f64::from(units) / f64::from(PIXEL) + corner));
        table.write_record([(index + 1).to_string()].iter().chain(&held).chain(&place))?;
    }
    table.flush()
}

/// A state forgets its buttons at a death, so they are taken from the inputs.
fn each_tick(inputs: &Inputs) -> impl Iterator<Item = Buttons> {
    inputs.iter().flat_map(|input| match *input {
        Input::Hold(buttons, ticks) => std::iter::repeat_n(buttons, ticks as usize),
        Input::Submit(_) => std::iter::repeat_n(Buttons::NONE, 0),
    })
}
