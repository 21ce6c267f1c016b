//! Edits, saving and background proofs, on real files in temporary folders.

mod campaigns;
mod drawing;
mod proving;
mod saving;
mod support;
