//! What is measured of levels and campaigns, each on a case and its near twin.

mod advice;
mod campaigns;
mod checklist;
mod levels;
mod pieces;
mod support;
