//! Writes a draft as a plan file.

use super::draft::Draft;
use super::request::PlanRequest;
use crate::toml_text::array;
use levelproof_source::toml_string;

pub(super) fn write(draft: &Draft, request: &PlanRequest, seed: u64) -> String {
    let PlanRequest { genre, flow, rooms } = request;
    let name = |room: usize| Some(toml_string(&draft.rooms[room].name));
    let keys = |keys: &[usize]| list(keys.iter().map(|&key| draft.keys[key].as_str()));
    let flag = |is_set: bool| is_set.then(|| "true".to_owned());
    let mut text = table(
        &format!(
            "# levelproof generate plan --genre {} --flow {} --rooms {rooms} --seed {seed}",
            genre.name(),
            flow.name()
        ),
        [
            ("game", Some(toml_string("plan"))),
            ("title", Some(toml_string(&draft.title))),
            ("genre", Some(toml_string(genre.name()))),
            ("start", name(0)),
            ("exit", name(draft.rooms.len() - 1)),
        ],
    );
    for biome in &draft.biomes {
        let fields = [
            ("name", Some(toml_string(biome.name))),
            ("look", Some(toml_string(biome.look))),
            ("mechanics", list([biome.mechanic])),
            ("story", Some(toml_string(biome.story))),
            ("unique", Some(toml_string(biome.unique))),
        ];
        text += &table("\n[[biomes]]", fields);
    }
    for room in &draft.rooms {
        let minutes = format!("{}{}", room.half_minutes / 2, ["", ".5"][room.half_minutes % 2]);
        let fields = [
            ("name", Some(toml_string(&room.name))),
            ("type", Some(toml_string(&room.kind.name()))),
            ("minutes", Some(minutes)),
            ("intensity", Some(room.intensity.to_string())),
            ("biome", Some(toml_string(room.biome))),
            ("keys", keys(&room.keys)),
            ("elements", list(room.elements.iter().copied())),
            ("reward", room.reward.map(toml_string)),
            ("checkpoint", flag(room.has_checkpoint)),
            ("fast_travel", flag(room.has_fast_travel)),
            ("optional", flag(room.is_optional)),
        ];
        text += &table("\n[[rooms]]", fields);
    }
    for link in &draft.links {
        let fields = [
            ("from", name(link.from)),
            ("to", name(link.to)),
            ("lock", keys(&link.lock)),
            ("spent", flag(link.is_spent)),
            ("one_way", flag(link.is_one_way)),
            ("no_return", flag(link.is_final)),
        ];
        text += &table("\n[[links]]", fields);
    }
    text
}

fn table<const N: usize>(heading: &str, fields: [(&str, Option<String>); N]) -> String {
    let lines = fields.into_iter().filter_map(|(key, value)| Some(format!("{key} = {}\n", value?)));
    format!("{heading}\n{}", lines.collect::<String>())
}

fn list<'a>(words: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let words: Vec<_> = words.into_iter().map(toml_string).collect();
    (!words.is_empty()).then(|| array(words))
}
