//! Screens that any other may open, and that know nothing of what follows them.

mod confirmation;
mod pages;
mod survey;

pub(crate) use confirmation::ConfirmPrompt;
pub(crate) use pages::{Page, Pages};
pub(crate) use survey::ask_then;
