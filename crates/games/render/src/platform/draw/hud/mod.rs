//! What is shown in the corner of the screen.

mod inventory;
mod meter;
