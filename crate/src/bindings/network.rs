use super::convert::{Numeric, Thrown, number, numbers, read, read_seed, write, write_plain};
use crate::limit::{self, Limit};
use crate::measure::{
    self, DEFAULT_SHUFFLES, FairRanking, Mixing, RankedGroups, Ranking, Rankings, SHUFFLES, Scores,
    ShuffleTest, Shuffles,
};
use crate::model;
use crate::network::{Counts, Group, Network};
use js_sys::{Float64Array, Uint32Array};
use std::rc::Rc;
use tsify::Ts;
use wasm_bindgen::prelude::*;

pub(super) type By = Option<Ts<Ranking>>;

/// A network with two groups. Call `free()` when done with it, to give its memory back at once.
#[wasm_bindgen(js_name = Network)]
pub struct NetworkHandle {
    #[wasm_bindgen(skip)]
    pub network: Rc<Network>,
    rankings: Rankings,
}

impl From<Network> for NetworkHandle {
    fn from(network: Network) -> Self {
        Self { network: Rc::new(network), rankings: Rankings::default() }
    }
}

pub(super) fn read_ranking(by: By) -> Result<Ranking, Thrown> {
    by.map_or(Ok(Ranking::Degree), |by| read("ranking", by))
}

impl NetworkHandle {
    pub(super) fn scored(&self, ranking: Ranking) -> &Scores {
        self.rankings.scores(&self.network, ranking)
    }

    pub(super) fn ranked(&self, by: By) -> Result<&RankedGroups, Thrown> {
        Ok(self.rankings.ranked(&self.network, read_ranking(by)?))
    }
}

/// A network from its groups (1 for the minority) and its links, pair after pair. Loops and repeats are dropped.
#[wasm_bindgen(js_name = networkOf)]
pub fn network_of(
    #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] groups: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] links: &JsValue,
    directed: Option<bool>,
) -> Result<NetworkHandle, Thrown> {
    let groups = super::convert::whole_numbers(groups, &Limit::whole("groups", 0, 1))?;
    let ends = super::convert::whole_numbers(links, &Limit::whole("links", 0, u32::MAX))?;
    let (links, []) = ends.as_chunks() else {
        return Err(crate::Error::not_allowed("the length of links", ends.len(), "even").into());
    };
    let groups = groups.into_iter().map(|group| Group::minority_if(group == 1)).collect();
    let build = if directed == Some(true) { Network::new_directed } else { Network::new };
    Ok(build(groups, links.to_vec())?.into())
}

#[wasm_bindgen(js_class = Network)]
impl NetworkHandle {
    /// 1 for each node of the minority, 0 for the majority.
    pub fn groups(&self) -> Vec<u8> {
        self.network.groups().iter().map(|&group| group as u8).collect()
    }

    /// Pairs of nodes, one after another: a newcomer and its target, or a follower and the followed.
    pub fn links(&self) -> Uint32Array {
        self.network.links().as_flattened().into()
    }

    #[wasm_bindgen(js_name = isDirected)]
    pub fn is_directed(&self) -> bool {
        self.network.is_directed()
    }

    /// Nodes and links by group. A mutual pair of followers counts as one link.
    pub fn counts(&self) -> Ts<Counts> {
        write(&self.network.undirected().counts())
    }

    pub fn scores(&self, ranking: By) -> Result<Float64Array, Thrown> {
        Ok(self.scored(read_ranking(ranking)?).values[..].into())
    }

    /// `topShare` for several sizes of top.
    #[wasm_bindgen(js_name = topShares, unchecked_return_type = "(number | null)[]")]
    pub fn top_shares(
        &self,
        #[wasm_bindgen(unchecked_param_type = "readonly number[]")] tops: &JsValue,
        ranking: By,
    ) -> Result<JsValue, Thrown> {
        let tops = numbers(tops, &limit::TOP)?;
        Ok(write_plain(&self.ranked(ranking)?.top_shares(&tops)))
    }

    /// The nodes from first to last. Tied nodes take turns by group.
    #[wasm_bindgen(js_name = lineUp)]
    pub fn line_up(&self, ranking: By) -> Result<Vec<u32>, Thrown> {
        Ok(measure::line_up(self.network.groups(), &self.scored(read_ranking(ranking)?).values))
    }

    /// The nodes from first to last, re-ordered so that every prefix holds the minority's share.
    #[wasm_bindgen(js_name = fairRanking)]
    pub fn fair_ranking(&self, ranking: By) -> Result<Vec<u32>, Thrown> {
        Ok(FairRanking::of(self.network.groups(), &self.scored(read_ranking(ranking)?).values)
            .order()
            .to_vec())
    }

    pub fn mixing(&self) -> Ts<Mixing> {
        write(&Mixing::of(&self.network.undirected().counts()))
    }

    /// Dyadicity and heterophilicity against shuffled labels.
    #[wasm_bindgen(js_name = shuffleTest)]
    pub fn shuffle_test(&self, seed: &Numeric, shuffles: Option<Numeric>) -> Result<Ts<ShuffleTest>, Thrown> {
        let shuffles =
            shuffles.map_or(Ok(DEFAULT_SHUFFLES.into()), |shuffles| number(&shuffles, &SHUFFLES))?;
        Ok(write(&Shuffles::of(&self.network, read_seed(seed)?, shuffles as u32).test()))
    }
}

/// A grown network as it was with `nodes` nodes, the last of which had made at most `links_of_last` links.
#[wasm_bindgen(js_name = firstArrivals)]
pub fn first_arrivals(grown: &NetworkHandle, nodes: u32, links_of_last: Option<u32>) -> NetworkHandle {
    model::first_arrivals(&grown.network, nodes, links_of_last.unwrap_or(u32::MAX)).into()
}

/// Each earlier node's chance of being the next pick of the last node, which has homophily `h`.
#[wasm_bindgen(js_name = oddsOfNextPick)]
pub fn odds_of_next_pick(grown: &NetworkHandle, h: f64) -> Vec<f64> {
    model::odds_of_next_pick(&grown.network, h)
}
