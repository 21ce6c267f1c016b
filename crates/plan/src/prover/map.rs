//! A plan as the searches see it: nodes, edges, and the facts that play can make true.

use crate::Plan;
use crate::model::components;
use fixedbitset::FixedBitSet;

/// Something that play makes true for good.
pub(super) enum Fact {
    /// The player has a key that they will never lack again, or has visited a fast travel point.
    /// A spent key that only one lock takes is as good as kept.
    Kept(Option<usize>),
    /// One copy has been taken of a key that several locks compete for.
    Stock(usize),
    /// A lock that spends such keys is open. It costs so many copies of each.
    Door(Vec<(usize, u32)>),
}

pub(super) struct Edge {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) link: Option<usize>,
    pub(super) needs: Vec<usize>,
    pub(super) door: Option<usize>,
    /// Whether it may take a key to come back, if anything can.
    pub(super) is_one_way: bool,
}

/// The nodes are the rooms, and then the sky, through which fast travel goes.
pub(super) struct Map<'a> {
    pub(super) plan: &'a Plan,
    pub(super) sky: usize,
    pub(super) edges: Vec<Edge>,
    pub(super) out: Vec<Vec<usize>>,
    pub(super) into: Vec<Vec<usize>>,
    pub(super) facts: Vec<Fact>,
    /// The facts that entering each node makes true.
    pub(super) gains: Vec<Vec<usize>>,
    /// Which facts are [`Fact::Kept`].
    pub(super) kept: FixedBitSet,
    districts: Vec<usize>,
    /// For each district, the facts that can still matter there.
    ahead: Vec<FixedBitSet>,
    has_drop_ahead: Vec<bool>,
}

impl<'a> Map<'a> {
    pub(super) fn new(plan: &'a Plan) -> Self {
        let sky = plan.rooms.len();
        let mut facts = Vec::new();
        let mut add = |fact| {
            facts.push(fact);
            facts.len() - 1
        };
        let mut uses = vec![0; plan.keys.len()];
        plan.links.iter().flat_map(|link| &link.lock).for_each(|&key| uses[key] += 1);
        let is_contested = |key: usize| plan.keys[key].is_spent && uses[key] > 1;
        let keeping: Vec<_> = (0..uses.len())
            .map(|key| (!is_contested(key)).then(|| add(Fact::Kept(Some(key)))))
            .collect();
        let door = |lock: &[usize]| {
            let mut keys: Vec<_> = lock.iter().copied().filter(|&key| is_contested(key)).collect();
            keys.sort_unstable();
            let cost = keys.chunk_by(PartialEq::eq).map(|same| (same[0], same.len() as u32));
            (!keys.is_empty()).then(|| Fact::Door(cost.collect()))
        };
        let doors: Vec<_> = plan.links.iter().map(|link| door(&link.lock).map(&mut add)).collect();

        let ways = || (0..sky).flat_map(|from| plan.ways(from).iter().map(move |way| (from, way)));
        let unlocked = ways().filter(|(_, way)| plan.links[way.link].lock.is_empty());
        let commons = components(sky, unlocked.map(|(from, way)| (from, way.to)));
        let mut edges: Vec<_> = ways()
            .map(|(from, way)| Edge {
                from,
                to: way.to,
                link: Some(way.link),
                needs: plan.links[way.link].lock.iter().filter_map(|&key| keeping[key]).collect(),
                door: doors[way.link],
                is_one_way: plan.links[way.link].is_one_way
                    && commons[from] != commons[way.to]
                    && !plan.is_exit(way.to),
            })
            .collect();

        let mut gains = vec![Vec::new(); sky + 1];
        for (room, gains) in gains[..sky].iter_mut().enumerate() {
            let keys = plan.rooms[room].keys.iter();
            gains.extend(keys.map(|&key| keeping[key].unwrap_or_else(|| add(Fact::Stock(key)))));
            if plan.is_travel_point(room) {
                let visited = add(Fact::Kept(None));
                gains.push(visited);
                edges.extend([(room, sky, vec![]), (sky, room, vec![visited])].map(
                    |(from, to, needs)| Edge {
                        from,
                        to,
                        link: None,
                        needs,
                        door: None,
                        is_one_way: false,
                    },
                ));
            }
        }

        let (mut out, mut into) = (vec![Vec::new(); sky + 1], vec![Vec::new(); sky + 1]);
        for (index, edge) in edges.iter().enumerate() {
            out[edge.from].push(index);
            into[edge.to].push(index);
        }
        let mut kept = FixedBitSet::with_capacity(facts.len());
        kept.extend((0..facts.len()).filter(|&fact| matches!(facts[fact], Fact::Kept(_))));
        let districts = components(sky + 1, edges.iter().map(|edge| (edge.from, edge.to)));
        let (ahead, has_drop_ahead) = Default::default();
        Self { plan, sky, edges, out, into, facts, gains, kept, districts, ahead, has_drop_ahead }
            .looking_ahead()
    }

    fn looking_ahead(mut self) -> Self {
        let mut nodes: Vec<_> = (0..=self.sky).collect();
        nodes.sort_by_key(|&node| self.districts[node]);
        for members in nodes.chunk_by(|&one, &other| self.districts[one] == self.districts[other]) {
            let (mut ahead, mut has_drop) = (self.no_facts(), false);
            for &node in members {
                ahead.extend(self.gains[node].iter().copied().filter(|&fact| !self.kept[fact]));
                for edge in self.out[node].iter().map(|&edge| &self.edges[edge]) {
                    ahead.extend(edge.needs.iter().copied().chain(edge.door));
                    has_drop |= edge.is_one_way;
                    if let Some(beyond) = self.ahead.get(self.districts[edge.to]) {
                        ahead.union_with(beyond);
                        has_drop |= self.has_drop_ahead[self.districts[edge.to]];
                    }
                }
            }
            self.ahead.push(ahead);
            self.has_drop_ahead.push(has_drop);
        }
        self
    }

    pub(super) fn no_facts(&self) -> FixedBitSet {
        FixedBitSet::with_capacity(self.facts.len())
    }

    pub(super) fn no_nodes(&self) -> FixedBitSet {
        FixedBitSet::with_capacity(self.sky + 1)
    }

    /// Two nodes share a district if each leads to the other with every lock open.
    pub(super) fn district(&self, node: usize) -> usize {
        self.districts[node]
    }

    /// The facts that can still matter to a player at a node.
    pub(super) fn ahead(&self, node: usize) -> &FixedBitSet {
        &self.ahead[self.districts[node]]
    }

    /// Whether a player at a node may yet meet a one-way edge.
    pub(super) fn has_drop_ahead(&self, node: usize) -> bool {
        self.has_drop_ahead[self.districts[node]]
    }

    pub(super) fn is_exit(&self, node: usize) -> bool {
        node != self.sky && self.plan.is_exit(node)
    }

    /// The key that a fact is about having.
    pub(super) fn key_of(&self, fact: usize) -> Option<usize> {
        match self.facts[fact] {
            Fact::Kept(key) => key,
            Fact::Stock(key) => Some(key),
            Fact::Door(_) => None,
        }
    }

    pub(super) fn cost(&self, door: usize) -> &[(usize, u32)] {
        if let Fact::Door(cost) = &self.facts[door] { cost } else { &[] }
    }
}
