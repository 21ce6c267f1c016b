//! A scene's objects for an inventory, with those that the legend leaves out of the level.

use super::drawing::probe;
use super::objects::{Nature, Object};
use super::shapes::hull;
use crate::import::inventory::{Found, Unlisted};
use crate::import::{Role, Sort};
use crate::{PlatformSettings, Reader};
use std::path::Path;

pub(in crate::import) fn found(
    reader: &Reader,
    file: &Path,
    settings: &PlatformSettings,
) -> Option<Vec<Found<Sort>>> {
    let libraries = reader.libraries.clone().unwrap_or_default();
    let level = libraries.with(file, reader.files, |loader| {
        let path = loader.library.listing.path_of(file);
        loader.level(&path, settings.player.as_ref(), true)
    });
    let level = level.ok()?.ok()?;
    let found = |object: &Object| {
        let own = object.cell.or_else(|| hull(&object.forms))?;
        Some(Found {
            sort: probe(object),
            areas: object.places.iter().map(|&place| own.shifted(place)).collect(),
            selector: Some(level.own_selector(object)),
            unlisted: match object.nature {
                Nature::Bare => Unlisted::OnlyDrawn,
                _ if level.is_character(object) => Unlisted::Unknown,
                Nature::Solid => Unlisted::Role(Role::Solid),
                Nature::OneWay => Unlisted::Role(Role::OneWay),
                Nature::Inert => Unlisted::Untouched,
                Nature::Sideways | Nature::Touched => Unlisted::Unknown,
            },
        })
    };
    Some(level.objects.iter().filter_map(found).collect())
}
