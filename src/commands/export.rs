//! `export`.

mod icon;
mod id;
mod packing;
mod player;

use super::prove;
use crate::destination::{Destination, FileKind, require_ending};
use crate::flags::{ForceFlag, Format, JobFlags, LimitFlags, ProveFlags, ReadFlags};
use crate::proving::Depth;
use crate::status::{Outcome, Status};
use crate::terminal;
use clap::Args;
use levelproof_game::Pack;
use player::Player;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, Cursor, Write};
use std::path::PathBuf;
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipWriter};

#[derive(Args)]
pub struct Export {
    /// A campaign, a level, a folder or a built-in campaign
    target: OsString,
    /// The .zip file to write
    #[arg(long, short, value_name = "FILE")]
    out: PathBuf,
    /// The game of files that name none
    #[arg(long, value_name = "NAME|FILE")]
    game: Option<String>,
    /// What players' saves are kept under [default: the campaign's `id`, or one kept in levelproof.lock]
    #[arg(long, value_name = "NAME", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    id: Option<String>,
    /// The web player [default: $LEVELPROOF_PLAYER, `web` beside this program, or target/web]
    #[arg(long, value_name = "DIR")]
    player: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitFlags,
    #[command(flatten)]
    cores: JobFlags,
    #[command(flatten)]
    replacing: ForceFlag,
}

pub fn run(arguments: &Export) -> Outcome {
    let Export { target, out, game, .. } = arguments;
    require_ending(out, &["zip"], "an exported game is a zip file")?;
    let player = Player::find(arguments.player.as_deref())?;
    let played = packing::played_part(target);
    let proving = ProveFlags {
        targets: vec![played.clone()],
        reading: ReadFlags { game: game.clone(), budget: None, art: false },
        limits: arguments.limits.clone(),
        cores: arguments.cores.clone(),
        stop_at_verdict: false,
        format: Format::Text,
        json: false,
        playtests: None,
    };
    let out = Destination::claim(out, FileKind::Zip, arguments.replacing.force, |inputs| {
        inputs.read_target(&played, &proving.reading)
    })?;
    let status = prove::run(&proving, Depth::Check { margin: None })?;
    if status > Status::Unknown {
        terminal::print_note("Nothing was exported. Fix the errors above first.");
        return Ok(status);
    }

    let mut pack = packing::pack(target, &played, &proving.reading)?;
    let title = pack.campaign()?.title().to_owned();
    let new_id = id::assign(&mut pack, &played, arguments.id.as_deref())?;

    let cover = pack.read()?.story.and_then(|story| story.cover);
    let mut files = player.files_for(&title, &icon::address(&title, cover.as_ref())?);
    files.insert(Pack::FILE.to_owned(), pack.to_json().into_bytes());
    out.save(|file| file.write_all(&zipped(&files)?))?;
    if let Some(entry) = new_id {
        entry.write();
    }
    if status == Status::Unknown {
        terminal::print_note("Not every level in it is proved beatable. The lines above say why.");
    }
    Ok(status)
}

/// With no dates, so that the same files always give the same bytes.
fn zipped(files: &BTreeMap<String, Vec<u8>>) -> io::Result<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .last_modified_time(DateTime::default())
        .unix_permissions(0o644);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, options)?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
