//! Compiles the script of a scene's player.

use crate::class::Class;
use crate::file::File;
use crate::scene::Script;
use crate::{Compiled, Options, Remark, compiler};
use std::sync::Arc;

/// The scripts of one project that have been parsed so far. Its levels share one.
#[derive(Debug, Default)]
pub struct ScriptCache {}

/// What came of compiling a scene's player.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Player {
    /// What the `file` of each [`Remark`] is an index into. The player's own script is first.
    pub scripts: Vec<Arc<Script>>,
    /// The controller, or the fault that there is none for.
    pub compiled: Result<Compiled, Remark>,
}

/// Compiles the script of the player of `options.context`. Gives nothing if there is no such script.
pub fn compile_player(options: &Options, _cache: &ScriptCache) -> Option<Player> {
    let context = options.context.as_ref()?;
    let own = context.scene.nodes.get(context.player)?.script.clone()?;
    let scripts: Vec<_> = std::iter::successors(Some(own), |it| it.base.clone()).collect();
    let files = scripts.iter().enumerate().map(|(index, it)| File::parse(index, &it.text));
    let files = files.collect::<Result<Vec<_>, _>>();
    let compiled = files.and_then(|files| compiler::compile(&Class::new(&files), options));
    Some(Player { scripts, compiled })
}
