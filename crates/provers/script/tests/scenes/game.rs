//! A Godot project with one level, built by hand.

use crate::support::{self, script, unfolded};
use levelproof_script::scene::*;
use levelproof_script::{Compiled, Options, Player, ScriptCache, compile_player, header};
use std::sync::Arc;

pub type Pairs<'a> = &'a [(&'a str, Variant)];

pub fn properties(pairs: Pairs) -> Properties {
    pairs.iter().map(|(name, value)| ((*name).into(), value.clone())).collect()
}

pub fn text(text: &str) -> Variant {
    Variant::Text(text.into())
}

pub fn dictionary(pairs: Pairs) -> Variant {
    Variant::Dictionary(Arc::new(properties(pairs)))
}

pub fn resource(class: &str, script: Option<Arc<Script>>, pairs: Pairs) -> Variant {
    Variant::Resource(Arc::new(Resource {
        class: class.into(),
        properties: properties(pairs),
        script,
    }))
}

/// The root is `Level`, and the player is `Player`, with the script `player.gd`.
pub struct Game {
    pub project: Project,
    pub scene: Scene,
    pub options: Options,
    pub pieces: Vec<&'static str>,
    pub ignored: Vec<(String, Option<String>)>,
    pub loaded: Vec<(&'static str, Variant)>,
}

impl Game {
    /// `lines` are the body of the player's `_physics_process`, which comes after `head`.
    pub fn new(head: &str, lines: &str) -> Self {
        let root =
            SceneNode { name: "Level".into(), class: "Node2D".into(), ..SceneNode::default() };
        let game = Self {
            project: Project { version: 4, ..Project::default() },
            scene: Scene { nodes: vec![root], connections: Vec::new() },
            options: Options::default(),
            pieces: Vec::new(),
            ignored: Vec::new(),
            loaded: Vec::new(),
        };
        let mut game = game.node("Player", "CharacterBody2D", &[]);
        game.scene.nodes[1].script = Some(game.add_file("player", script(head, lines)));
        game
    }

    /// One whose player is moved right by `expression` on each tick, and further while dash is held.
    pub fn showing(head: &str, lines: &str, expression: &str) -> Self {
        Self::new(
            head,
            &format!("{lines}|move_x({expression} + 100 * Input.get_action_strength('dash'))"),
        )
    }

    /// One whose player runs and slides, after `lines`.
    pub fn running(head: &str, lines: &str) -> Self {
        Self::new(
            head,
            &format!("{lines}|velocity.x += Input.get_axis('left', 'right')|move_and_slide()"),
        )
    }

    fn add_file(&mut self, name: &str, text: String) -> Arc<Script> {
        let (name, class_name) = (format!("{name}.gd"), header(&text).class_name);
        let script = Arc::new(Script { path: format!("res://{name}"), name, text, base: None });
        self.project.scripts.push(Arc::clone(&script));
        self.project.classes.extend(class_name.map(|name| (name, Arc::clone(&script))));
        script
    }

    /// A script of the project that is on no node.
    pub fn file(&mut self, name: &str, text: &str) -> Arc<Script> {
        self.add_file(name, unfolded(text))
    }

    fn index(&self, path: &str) -> usize {
        self.scene.find(0, path).unwrap()
    }

    pub fn node(mut self, path: &str, class: &str, pairs: Pairs) -> Self {
        let (parent, name) = path.rsplit_once('/').unwrap_or((".", path));
        let (parent, index) = (self.index(parent), self.scene.nodes.len());
        self.scene.nodes[parent].children.push(index);
        self.scene.nodes.push(SceneNode {
            name: name.into(),
            class: class.into(),
            parent: Some(parent),
            owner: Some(usize::from(path.starts_with("Player/"))),
            properties: properties(pairs),
            ..SceneNode::default()
        });
        self
    }

    pub fn set(mut self, path: &str, pairs: Pairs) -> Self {
        let index = self.index(path);
        self.scene.nodes[index].properties.extend(properties(pairs));
        self
    }

    /// The script's file is named for the node.
    pub fn script(mut self, path: &str, text: &str) -> Self {
        let index = self.index(path);
        let name = self.scene.nodes[index].name.to_lowercase();
        self.scene.nodes[index].script = Some(self.file(&name, text));
        self
    }

    pub fn autoload(mut self, name: &str, text: &str) -> Self {
        let script = Some(self.file(&name.to_lowercase(), text));
        let node = SceneNode { class: "Node".into(), script, ..SceneNode::default() };
        self.project
            .autoloads
            .insert(name.into(), Scene { nodes: vec![node], connections: Vec::new() });
        self
    }

    pub fn connect(mut self, from: &str, signal: &str, to: &str, method: &str) -> Self {
        let (from, to) = (self.index(from), self.index(to));
        self.scene.connections.push(Connection {
            signal: signal.into(),
            from,
            to,
            method: method.into(),
        });
        self
    }

    pub fn with(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self
    }

    pub fn player(self) -> Player {
        let context = Context {
            pieces: self.pieces.iter().map(|path| self.index(path)).collect(),
            project: Arc::new(self.project),
            scene: Arc::new(self.scene),
            player: 1,
            loaded: self.loaded.into_iter().map(|(path, value)| (path.into(), value)).collect(),
            global_offset: (-1_000.0, 0.0),
            local_offset: (-1_600.0, 0.0),
            collider_offset: (0.0, -8.0),
            scale: (1.0, 1.0),
            ground_layers: [1].into(),
            ignored: self.ignored,
        };
        let options = Options { context: Some(Arc::new(context)), ..self.options };
        compile_player(&options, &ScriptCache::default()).unwrap()
    }

    pub fn compiled(self) -> Compiled {
        self.player().compiled.unwrap()
    }

    /// There must be no doubts.
    pub fn steps(self, inputs: &str) -> Vec<f64> {
        support::steps(&support::hall(self.compiled(), |_| {}), inputs)
    }

    /// Each as `file:line`, with spaces between.
    pub fn doubts(self) -> String {
        let Player { scripts, compiled, .. } = self.player();
        let doubts = compiled.unwrap().doubts;
        doubts.iter().for_each(|doubt| println!("{doubt:?}"));
        let places = doubts.iter().map(|it| format!("{}:{}", scripts[it.file].name, it.line));
        places.collect::<Vec<_>>().join(" ")
    }
}
