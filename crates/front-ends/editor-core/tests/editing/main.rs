//! Edits, saving and background proofs, on real files in temporary folders.

mod campaigns;
mod drawing;
mod flipping;
mod lines;
mod proving;
mod saving;
mod saving_as;
mod scenes;
mod support;
