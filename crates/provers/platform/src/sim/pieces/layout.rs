//! Gives each of a blueprint's pieces its turn with the [`LevelBuilder`].

use super::builder::{Layout, LevelBuilder};
use super::hints::WITHIN_A_TICK;
use super::sunlight::flag_count;
use super::{goal, moving, sunlight};
use crate::blueprint::{corner_cell, is_box, require};
use crate::geometry::Span;
use crate::terrain::{Outlines, PieceShapes};
use crate::{Area, Blueprint, LevelError, MAX_PIECES};
use std::collections::BTreeMap;

impl Layout {
    pub(crate) fn new(blueprint: &Blueprint) -> Result<Self, LevelError> {
        let count = blueprint.pieces.len();
        require(count <= MAX_PIECES, None, || {
            format!(
                "the level has {count} springs, slopes and other such pieces, and the limit is {MAX_PIECES}"
            )
        })?;
        let shapes = PieceShapes { outlines: Outlines::new(blueprint)?, ..PieceShapes::default() };
        let mut builder = LevelBuilder {
            blueprint,
            layout: Self { shapes, ..Self::default() },
            persistent: BTreeMap::new(),
            reserved_flags: flag_count(blueprint),
            tracks: 0,
            has_one_way_track: false,
            moves_as_godot: blueprint.controller.as_ref().is_some_and(|it| it.slides()),
        };
        sunlight::lay_out_ambient(&mut builder);
        builder.layout.ambient_count = builder.layout.pieces.len();
        sunlight::lay_out(&mut builder);
        goal::lay_out(&mut builder);
        moving::lay_out(&mut builder);
        builder.layout.first_listed = builder.layout.pieces.len();

        let at = |area: Area| corner_cell(blueprint, area);
        // Pieces look at each other, so all are checked before any is laid out.
        for piece in &blueprint.pieces {
            let fault = piece.kind.fault(&piece.values, blueprint.movement.tick_rate);
            require(fault.is_none(), at(piece.area), || fault.unwrap_or_default())?;
            require(is_box(piece.area), at(piece.area), || {
                format!("this `{}` has no size, or is far outside the map", piece.kind.name)
            })?;
        }
        for piece in &blueprint.pieces {
            let rule = piece.laid_out(&mut builder);
            builder.add(
                rule.map_err(|error| LevelError { at: at(piece.area), cause: error.to_string() })?,
            );
        }
        let hints = &mut builder.layout.hints;
        hints.has_persistent_flags = builder.reserved_flags + builder.persistent.len() > 0;
        let periods = hints
            .timed_areas
            .iter()
            .map(|timed| timed.period)
            .chain(blueprint.watchers.iter().map(|it| it.period));
        hints.cycle = common_multiple(periods, 3_600 * blueprint.movement.tick_rate)
            .filter(|_| !builder.has_one_way_track);
        let prompts = blueprint.terminals.iter().map(|terminal| terminal.area);
        let near = |area| Span::across(area, &blueprint.movement).widened(WITHIN_A_TICK);
        hints.near_controls =
            hints.controls.iter().map(|control| control.area).chain(prompts).map(near).collect();
        Ok(builder.layout)
    }
}

/// The least common multiple, unless it is more than `most`.
fn common_multiple(mut numbers: impl Iterator<Item = u32>, most: u32) -> Option<u32> {
    numbers.try_fold(1, |all: u32, number| {
        let mut multiples =
            (1..=number).map_while(|count| all.checked_mul(count).filter(|&it| it <= most));
        multiples.find(|multiple| multiple % number == 0)
    })
}
