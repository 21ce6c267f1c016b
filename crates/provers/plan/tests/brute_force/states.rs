//! The search of every state.

use levelproof_plan::{Move, Outline, Plan, State};
use rustc_hash::{FxHashMap, FxHashSet};

pub struct States {
    /// Every state that play reaches, and whether an exit can be reached from it.
    pub can_win: FxHashMap<State, bool>,
    pub is_beatable: bool,
    pub is_entered: Vec<bool>,
    pub is_crossed: Vec<bool>,
}

impl States {
    pub fn of(plan: &Plan) -> Self {
        let mut sources = FxHashMap::<State, Vec<State>>::from_iter([(plan.begin(), Vec::new())]);
        let mut waiting = vec![plan.begin()];
        let mut is_entered = vec![false; plan.rooms.len()];
        let mut is_crossed = vec![false; plan.links.len()];
        while let Some(state) = waiting.pop() {
            is_entered[state.room()] = true;
            let mut after = state.clone();
            for next in (0..plan.rooms.len()).flat_map(|to| {
                let crossings = plan.crossings(state.room(), to);
                crossings.map(move |by| Move::Unlock { to, by }).chain([Move::Travel(to)])
            }) {
                let Ok(link) = plan.step(&mut after, next) else { continue };
                link.into_iter().for_each(|link| is_crossed[link] = true);
                let after = std::mem::replace(&mut after, state.clone());
                waiting.extend((!sources.contains_key(&after)).then(|| after.clone()));
                sources.entry(after).or_default().push(state.clone());
            }
        }
        let mut waiting: Vec<_> = sources.keys().filter(|it| plan.is_exit(it.room())).collect();
        let mut winning = FxHashSet::default();
        while let Some(state) = waiting.pop() {
            if winning.insert(state) {
                waiting.extend(&sources[state]);
            }
        }
        let can_win = sources.keys().map(|it| (it.clone(), winning.contains(it))).collect();
        Self { can_win, is_beatable: !winning.is_empty(), is_entered, is_crossed }
    }

    /// Those of a plan after a change.
    pub fn after(plan: &Plan, change: impl FnOnce(&mut Outline)) -> Self {
        let mut outline = Outline::clone(plan);
        change(&mut outline);
        Self::of(&Plan::new(outline))
    }

    pub fn has_trap(&self) -> bool {
        self.is_beatable && self.can_win.values().any(|can_win| !can_win)
    }
}
