//! What designers' names for things tend to mean.
//!
//! `init` guesses a legend from these, and readers use them to word a doubt. A [`Lexicon`] turns
//! words into senses, and a [`Name`] turns those into a [`Role`].

mod labels;
mod lexicon;
mod name;
mod role;

pub(crate) use labels::{
    descriptive_name, descriptive_text, has_motion_property, name_of, says_solid, seems_to_move,
};
pub(crate) use lexicon::Lexicon;
pub(crate) use name::{Name, Sense, names_start};
pub(crate) use role::Role;
