//! The readers, tried on files as people save them.

mod campaigns;
mod codex;
mod drawn;
mod drawn_pieces;
mod drawn_push;
mod encodings;
mod folders;
mod guide;
mod inputs;
mod ldtk;
mod legend_entries;
mod level_files;
mod limits;
mod markers;
mod mutations;
mod platform;
mod platform_pieces;
mod selectors;
mod slc;
mod sokoban;
mod support;
mod tile_arrays;
mod tiled;
mod tiled_classes;
mod titles;
