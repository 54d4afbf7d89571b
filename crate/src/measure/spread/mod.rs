//! News that spreads by the susceptible-informed process: each newly informed node gets one try at each
//! neighbour. In a directed network, news travels from a node to its followers.

mod outbreak;
mod tries;
mod volley;

use crate::Result;
use crate::limit::{self, Limit, Limited};
use crate::network::{ByGroup, Group, Network, Node};
use crate::random::{self, Purpose};
use outbreak::Outbreak;
use rand::RngExt;
use serde::{Deserialize, Serialize};
use volley::RUNS_A_VOLLEY;

/// The paper's chance that one try passes the news on.
pub const USUAL_PROBABILITY: f64 = 0.2;
/// These are always made one at a time.
const FIRST_RUNS: u32 = 16;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SpreadOptions {
    /// The chance that one try passes the news on.
    pub probability: f64,
    pub runs: u32,
    pub seed: u32,
}

impl Limited for SpreadOptions {
    const LIMITS: &'static [Limit] = &[limit::PROBABILITY, limit::RUNS, limit::SEED];
}

/// How news travels from one group to another.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Passage {
    /// The share of (source, other node) pairs in which the other node heard.
    pub reach: Option<f64>,
    /// The mean step at which those that heard did so.
    pub time: Option<f64>,
}

/// The four paths, the source's group first: `ab` leads from the minority to the majority.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Paths {
    pub aa: Passage,
    pub ab: Passage,
    pub ba: Passage,
    pub bb: Passage,
}

/// Sums over runs, by the source's group and then the target's.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct SpreadTotals {
    pub pairs: ByGroup<ByGroup<u64>>,
    pub informed: ByGroup<ByGroup<u64>>,
    pub steps: ByGroup<ByGroup<u64>>,
}

/// Spreads news from `runs` uniformly chosen sources. Where news reaches few, only they cost time.
///
/// ```
/// use homophily::measure::{SpreadOptions, spread};
/// use homophily::model::{Model, ModelOptions, grow};
///
/// let apart = grow(&Model::new(ModelOptions::symmetric(500, 0.2, 1.0, 2.0))?, 7);
/// let paths = spread(&apart, SpreadOptions { probability: 0.5, runs: 100, seed: 1 })?;
/// assert_eq!((paths.ba.reach, paths.ba.time), (Some(0.0), None));
/// # Ok::<(), homophily::Error>(())
/// ```
pub fn spread(network: &Network, options: SpreadOptions) -> Result<Paths> {
    let probability = limit::PROBABILITY.check(options.probability)?;
    Ok(SpreadTotals::of(network, probability, options.seed, limit::RUNS.check(options.runs)?).paths())
}

impl SpreadTotals {
    pub fn of(network: &Network, probability: f64, seed: u32, runs: u32) -> Self {
        let mut totals = Self::default();
        if network.node_count() == 0 {
            return totals;
        }
        let (mut outbreak, mut sources) = (Outbreak::on(network), Vec::new());
        let (mut done, mut sources_in, mut most_steps) = (0, ByGroup::<u64>::default(), 0);
        while done < runs {
            // The runs so far show which way is quicker. It is part of what a seed means.
            let at_once = RUNS_A_VOLLEY.min(runs - done);
            let informed = (totals.informed.minority().total() + totals.informed.majority().total()) as f64;
            let is_volley = done >= FIRST_RUNS
                && volley::cost(network, most_steps + 2) * f64::from(done)
                    < outbreak.cost(probability) * informed * f64::from(at_once);
            let mut stream = random::stream(seed, Purpose::Spread, done);
            sources.clear();
            for _ in 0..if is_volley { at_once } else { 1 } {
                let source = stream.random_range(0..network.node_count() as Node);
                sources_in[network.group(source)] += 1;
                sources.push(source);
            }
            let mut add = |step: u32, from: Group, informed: ByGroup<u32>| {
                most_steps = most_steps.max(step);
                for to in Group::BOTH {
                    totals.informed[from][to] += u64::from(informed[to]);
                    totals.steps[from][to] += u64::from(informed[to]) * u64::from(step);
                }
            };
            if is_volley {
                volley::run(network, &sources, probability, stream, &mut add);
            } else {
                let (groups, from) = (network.groups(), network.group(sources[0]));
                let on_step = |step, informed: &[Node]| {
                    let minority = informed.iter().map(|&node| groups[node as usize] as u32).sum();
                    add(step, from, ByGroup::new(minority, informed.len() as u32 - minority));
                };
                outbreak.run(sources[0], probability, stream, |_, _, _| {}, on_step);
            }
            done += sources.len() as u32;
        }
        let sizes = network.group_sizes();
        let others = |from, to| u64::from(sizes[to].saturating_sub(u32::from(to == from)));
        totals.pairs = ByGroup::from_fn(|from| ByGroup::from_fn(|to| sources_in[from] * others(from, to)));
        totals
    }

    pub fn paths(&self) -> Paths {
        let ratio = |sum: u64, count: u64| (count > 0).then(|| sum as f64 / count as f64);
        let path = |from: Group, to: Group| Passage {
            reach: ratio(self.informed[from][to], self.pairs[from][to]),
            time: ratio(self.steps[from][to], self.informed[from][to]),
        };
        let [a, b] = Group::BOTH;
        Paths { aa: path(a, a), ab: path(a, b), ba: path(b, a), bb: path(b, b) }
    }
}

/// One node's first hearing of the news.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Telling {
    pub teller: Node,
    pub listener: Node,
    pub step: u32,
}

/// Who told whom in one spread from `source`, in order.
pub fn trace_spread(network: &Network, source: Node, probability: f64, seed: u32) -> Result<Vec<Telling>> {
    Limit::real("source", 0.0, network.node_count() as f64 - 1.0).check(source)?;
    let (probability, stream) =
        (limit::PROBABILITY.check(probability)?, random::stream(seed, Purpose::Spread, source));
    let mut tellings = Vec::new();
    let note = |step, entry, listener| {
        tellings.push(Telling { teller: network.incoming().owner(entry), listener, step })
    };
    Outbreak::on(network).run(source, probability, stream, note, |_, _| {});
    Ok(tellings)
}
