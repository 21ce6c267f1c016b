//! The calls that build a tween.

use super::later::{Act, LaterAct};
use super::{PROGRESS, ScriptReader};
use crate::motion::clip::Property;
use crate::motion::constants::ConstValue;
use crate::motion::tween::Tweener;
use crate::motion::{PLACEMENTS, rig};

impl ScriptReader<'_, '_> {
    pub(super) fn build_tween(
        &mut self,
        owner: &ConstValue,
        index: usize,
        method: &str,
        arguments: &[Option<ConstValue>],
    ) -> Option<ConstValue> {
        let argument = |index: usize| arguments.get(index)?.as_ref();
        let seconds = |index| argument(index)?.number().filter(|&it| it >= 0.0);
        let (goals, duration) = match method {
            "tween_property" => {
                (Some(self.goals(argument(0), argument(1), argument(2))?), seconds(3))
            }
            "tween_interval" => (Some(Vec::new()), seconds(0)),
            _ => (None, None),
        };
        let tween = &mut self.tweens[index];
        if let Some(goals) = goals {
            let is_parallel = tween.is_parallel[1] && !tween.tweeners.is_empty();
            tween.is_parallel[1] = tween.is_parallel[0];
            let (duration, style) = (duration?, tween.style);
            tween.tweeners.push(Tweener {
                goals,
                duration,
                style,
                is_parallel,
                ..Tweener::default()
            });
            return Some(ConstValue::Tweener(index));
        }
        match (
            tween.tweeners.last_mut().filter(|_| matches!(owner, ConstValue::Tweener(_))),
            method,
        ) {
            (Some(tweener), "set_trans" | "set_ease") => tweener.style.set(argument(0)?.text()?)?,
            (Some(tweener), "set_delay") => tweener.delay = seconds(0)?,
            (Some(tweener), "as_relative") => tweener.is_relative = true,
            (Some(tweener), "from") => tweener.from = Some(argument(0)?.numbers()?),
            (None, "set_trans" | "set_ease") => tween.style.set(argument(0)?.text()?)?,
            (None, "set_loops") if arguments.is_empty() || seconds(0)? == 0.0 => tween.loops = true,
            (None, "set_parallel") => {
                tween.is_parallel = [arguments.is_empty() || argument(0)?.truth()?; 2]
            }
            (None, "parallel" | "chain") => tween.is_parallel[1] = method == "parallel",
            (None, "set_process_mode" | "set_pause_mode" | "bind_node" | "play") => {}
            _ => return None,
        }
        Some(owner.clone())
    }

    /// What a call of `tween_property` does to the numbers that place a node.
    fn goals(
        &self,
        target: Option<&ConstValue>,
        path: Option<&ConstValue>,
        value: Option<&ConstValue>,
    ) -> Option<Vec<(usize, Property, f64)>> {
        let (path, scene) = (path?.text()?, self.scope.scene);
        let name = path.split(':').next().unwrap_or(path);
        if !PLACEMENTS.contains(&name) && !PROGRESS.contains(&name) {
            return Some(Vec::new());
        }
        let &ConstValue::Node(node) = target? else { return None };
        let (properties, factor) = Property::named(path, &scene.nodes[node].class)?;
        let values = value?.numbers().filter(|all| all.len() == properties.len())?;
        // The scene has no ratio for a tween to begin from, unless it is 0.
        let has_start = properties[0] != Property::Ratio
            || rig::numbers(&scene.nodes[node])[Property::Progress as usize] == 0.0;
        let goals = properties
            .iter()
            .zip(values)
            .map(|(&property, value)| (node, property, value * factor));
        (has_start && factor == 1.0).then(|| goals.collect())
    }

    pub(super) fn finish_tweens(&mut self) {
        let by = self.scope.node;
        for tween in &self.tweens {
            if let Some((playback, channels)) = tween.channels(self.scope.scene) {
                self.found.channels.extend(channels.into_iter().map(|it| (by, playback, it)));
                continue;
            }
            for &(node, ..) in tween.tweeners.iter().flat_map(|it| &it.goals) {
                self.found.later.insert(LaterAct { by, target: Some(node), act: Act::Moves });
            }
        }
    }
}
