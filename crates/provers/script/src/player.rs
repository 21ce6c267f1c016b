//! Compiles the script of a scene's player.

use crate::library::Library;
use crate::scene::{Script, Variant};
use crate::{Compiled, Options, Remark, ScriptCache, compiler};
use std::sync::Arc;

/// What came of compiling a scene's player.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Player {
    /// What the `file` of each [`Remark`] is an index into. The player's own script is first.
    pub scripts: Vec<Arc<Script>>,
    /// The controller, or the fault that there is none for.
    pub compiled: Result<Compiled, Remark>,
}

fn script_of(value: &Variant) -> Option<&Arc<Script>> {
    value.resource()?.script.as_ref()
}

/// Compiles the script of the player of `options.context`. Gives nothing if there is no such script.
pub fn compile_player(options: &Options, cache: &ScriptCache) -> Option<Player> {
    let context = options.context.as_ref()?;
    let (project, player) = (&context.project, context.scene.nodes.get(context.player)?);
    let scenes = [&*context.scene].into_iter().chain(project.autoloads.values());
    let of_nodes = scenes.flat_map(|it| &it.nodes).filter_map(|it| it.script.as_ref());
    let of_resources = player.properties.values().chain(context.loaded.values());
    let scripts = [player.script.as_ref()?]
        .into_iter()
        .chain(of_nodes)
        .chain(of_resources.filter_map(script_of))
        .chain(project.classes.values())
        .chain(&project.scripts);
    let library = Library::new(scripts, cache, Some(project.version));
    let compiled = compiler::compile(&library, options);
    Some(Player { scripts: library.scripts.clone(), compiled })
}
