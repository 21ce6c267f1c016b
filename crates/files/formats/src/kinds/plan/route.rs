//! Reads a route through a plan.

use super::names::NameTable;
use crate::guide::slug;
use levelproof_plan::{Move, Plan};
use levelproof_source::{Problem, Source, suggest};

/// Reads the names of rooms, such as `Gate > Hall >> Town`, where `>>` is fast travel. The start
/// may be left out, and `->` or a line break may stand for `>`. `Vault (with bomb)` says which keys
/// open the way to a room.
pub fn read_route(source: &Source, plan: &Plan) -> Result<Vec<Move>, Problem> {
    let rooms = NameTable::of("room", plan.rooms.iter().map(|room| room.name.as_str()));
    let (mut moves, mut offset, mut arrows) = (Vec::<Move>::new(), 0, 0);
    for part in source.text().split_inclusive(['>', '\n']) {
        let written = part.trim_end_matches('>').trim();
        let name = if rooms.get(written).is_some() {
            written
        } else {
            written.trim_end_matches('-').trim()
        };
        if !name.is_empty() {
            let at = offset + part.len() - part.trim_start().len();
            moves.push(if arrows > 1 {
                Move::Travel(rooms.find(name, source, at)?)
            } else if let Some((to, keys)) = room_and_keys(&rooms, name) {
                let from = moves.last().map_or(plan.start, |last| last.room());
                unlocking(plan, [from, to], keys, source, at)?
            } else {
                Move::Walk(rooms.find(name, source, at)?)
            });
            arrows = 0;
        }
        arrows += usize::from(part.ends_with('>'));
        offset += part.len();
    }
    if moves.first() == Some(&Move::Walk(plan.start)) {
        moves.remove(0);
    }
    Ok(moves)
}

/// Parts `Vault (with bomb)`, unless that is all the name of a room.
fn room_and_keys<'a>(rooms: &NameTable, text: &'a str) -> Option<(usize, &'a str)> {
    let text = text.strip_suffix(')').filter(|_| rooms.get(text).is_none())?;
    let ends = [text.split_once("(with "), text.rsplit_once("(with ")];
    ends.into_iter().flatten().find_map(|(room, keys)| Some((rooms.get(room)?, keys)))
}

fn unlocking(
    plan: &Plan,
    [from, to]: [usize; 2],
    keys: &str,
    source: &Source,
    offset: usize,
) -> Result<Move, Problem> {
    let all = plan.unlockings(from, to);
    if let Some(&(by, _)) = all.iter().find(|(_, named)| slug(named) == slug(keys)) {
        return Ok(Move::Unlock { to, by });
    }
    let [from, to] = [from, to].map(|room| &plan.rooms[room].name);
    let problem = source.problem(offset, format!("no lock from `{from}` to `{to}` takes `{keys}`"));
    Err(problem.help(if all.is_empty() {
        "give only the room's name".to_owned()
    } else {
        suggest(keys, all.iter().map(|(_, named)| named.as_str()))
    }))
}
