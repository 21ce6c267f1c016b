//! What a level and a campaign are like to play, measured on their proofs and routes.

mod figure;
mod line;

pub use figure::{Basis, Figure};
pub use line::{Line, Standing};
