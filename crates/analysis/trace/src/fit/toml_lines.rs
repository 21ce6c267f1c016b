//! Proposals as lines of a game file.

use super::{Bound, Proposal, written};
use levelproof_platform::{Key, Movement, Moves};

/// The lines of some proposals. `movement` has the proposals in it.
pub(super) fn of(proposals: &[Proposal], movement: &Movement) -> Vec<String> {
    let mut lines = Vec::new();
    for table in ["movement", "exports"] {
        let own: Vec<_> = proposals.iter().filter(|it| it.table == table).collect();
        lines.extend(own.first().map(|_| format!("[{table}]")));
        let move_of = |proposal: &Proposal| Some(proposal.key.split_once('.')?.0.to_owned());
        for group in
            own.chunk_by(|one, other| move_of(one).is_some() && move_of(one) == move_of(other))
        {
            let kind = Moves::KINDS.iter().find(|kind| Some(kind.name.into()) == move_of(group[0]));
            let line = match kind.and_then(|kind| Some((kind, movement.moves.get(kind)?))) {
                // The line takes the place of the move's old one, so it needs every key.
                Some((kind, values)) => {
                    let pair = |key: &Key| {
                        let name = format!("{}.{}", kind.name, key.name);
                        let proposed = group.iter().find(|it| it.key == name).map(|it| it.value);
                        let value = proposed
                            .or(values.get(key.name)?.number(movement.tick_rate).map(written))?;
                        Some(format!("{} = {value}", key.name))
                    };
                    let pairs: Vec<_> = kind.keys.iter().filter_map(pair).collect();
                    format!("{} = {{ {} }}", kind.name, pairs.join(", "))
                }
                None => format!("{} = {}", group[0].key, group[0].value),
            };
            let remarks: Vec<_> = group.iter().map(|it| remark(it, kind.is_some())).collect();
            lines.push(format!("{line:<26} # {}", remarks.join("; ")));
        }
    }
    lines
}

fn remark(proposal: &Proposal, is_of_move: bool) -> String {
    let name = proposal.key.split_once('.').filter(|_| is_of_move).map(|it| format!("{} ", it.1));
    let was = proposal.was.map_or("was not set".into(), |was| format!("was {was}"));
    let bound = match proposal.bound {
        Some(Bound::AtLeast) => ", and more would match too",
        Some(Bound::AtMost) => ", and less would match too",
        None => "",
    };
    let tie = proposal.tied_to.as_ref().map(|other| format!(", if `{other}` is right"));
    format!("{}{was}{bound}{}", name.unwrap_or_default(), tie.unwrap_or_default())
}
