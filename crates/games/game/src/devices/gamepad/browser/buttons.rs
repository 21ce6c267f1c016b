//! Which of a browser's button numbers is which button.

use crate::PadButton::{
    self, Down, East, Left, LeftShoulder, North, Right, RightShoulder, Select, South, Start, Up,
    West,
};

use super::Numbering;

/// Each line is a [`ButtonOrder`], then the models that have it: vendor and product in hexadecimal.
const HID_MODELS: &str = include_str!("../../../../mappings/browser.txt");
/// Only those that differ, since Linux keeps the HID order of a pad that has no driver of its own.
const LINUX_MODELS: &str = include_str!("../../../../mappings/browser-linux.txt");

const BUTTONS: [PadButton; 12] =
    [South, East, West, North, LeftShoulder, RightShoulder, Select, Start, Up, Down, Left, Right];
const RADIX: u32 = 36;

/// The number of each of [`BUTTONS`] as one digit, or `-` where there is no such button.
#[derive(Clone, Copy)]
pub(super) struct ButtonOrder(&'static str);

impl ButtonOrder {
    const STANDARD: Self = Self("01234589cdef");
    /// A quarter of the database's models have it.
    const COMMONEST: Self = Self("12034589");

    pub fn find(id: &str, numbering: Numbering) -> Self {
        let listed_in = |table| Self::listed(model(id)?, table);
        match numbering {
            Numbering::Standard => Some(Self::STANDARD),
            Numbering::Linux => listed_in(LINUX_MODELS).or_else(|| listed_in(HID_MODELS)),
            Numbering::Hid => listed_in(HID_MODELS),
        }
        .unwrap_or(Self::COMMONEST)
    }

    fn listed(model: u32, table: &'static str) -> Option<Self> {
        table.lines().filter(|line| !line.starts_with('#')).find_map(|line| {
            let mut words = line.split(' ');
            let order = words.next()?;
            words.any(|word| u32::from_str_radix(word, 16) == Ok(model)).then_some(Self(order))
        })
    }

    pub fn numbers(self) -> impl Iterator<Item = (PadButton, usize)> {
        let digits = BUTTONS.into_iter().zip(self.0.chars());
        digits.filter_map(|(button, digit)| Some((button, digit.to_digit(RADIX)? as usize)))
    }

    /// Whether the D-pad is four of the buttons.
    pub fn has_directions(self) -> bool {
        self.numbers().any(|(button, _)| button == Up)
    }
}

/// The vendor in the high half, and the product in the low.
///
/// Chromium writes `NAME (Vendor: 0079 Product: 0006)`, and Firefox and Safari `79-6-NAME`.
fn model(id: &str) -> Option<u32> {
    let (vendor, product) = match id.split_once("Vendor: ") {
        Some((_, rest)) => (rest.get(..4)?, rest.split_once("Product: ")?.1.get(..4)?),
        None => {
            let mut parts = id.split('-');
            (parts.next()?, parts.next()?)
        }
    };
    let number = |digits| u16::from_str_radix(digits, 16).ok().map(u32::from);
    Some((number(vendor)? << 16) | number(product)?)
}
