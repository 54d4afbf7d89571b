use super::RankedGroups;
use crate::network::{ByGroup, Group, Network, Node};

/// The share of all nodes, the earliest, whose growth is followed.
const EARLY: f64 = 0.01;

/// Replays a grown network, whose nodes and links are in their order of arrival.
pub struct History<'a> {
    network: &'a Network,
    degrees: Vec<u32>,
    links_made: usize,
}

impl<'a> History<'a> {
    pub fn of(network: &'a Network) -> Self {
        Self { network, degrees: vec![0; network.node_count()], links_made: 0 }
    }

    /// Moves forward to when the share `time` of all nodes has arrived, and returns how many those are.
    fn advance_to(&mut self, time: f64) -> usize {
        let arrived = (time * self.network.node_count() as f64).round() as usize;
        for link in
            self.network.links()[self.links_made..].iter().take_while(|link| link[0] < arrived as Node)
        {
            link.iter().for_each(|&node| self.degrees[node as usize] += 1);
            self.links_made += 1;
        }
        arrived
    }

    /// The minority's share of the `top` by degree among those who have arrived, at each of the rising `times`.
    pub fn top_shares(mut self, times: &[f64], top: f64) -> Vec<Option<f64>> {
        let share_at = |&time: &f64| {
            let arrived = self.advance_to(time);
            RankedGroups::from_degrees(self.network.groups(), &self.degrees[..arrived]).top_share(top)
        };
        times.iter().map(share_at).collect()
    }

    /// The mean degree of each group's members among the first 1% of arrivals: the minority's at each of the
    /// rising `times`, then the majority's. `None` until they have all arrived, or if a group has none.
    pub fn early_degrees(mut self, times: &[f64]) -> Vec<Option<f64>> {
        let early = (EARLY * self.network.node_count() as f64).round() as usize;
        let mut means = ByGroup::<Vec<Option<f64>>>::default();
        for &time in times {
            let have_arrived = self.advance_to(time) >= early;
            for group in Group::BOTH {
                let members = self.network.groups()[..early]
                    .iter()
                    .zip(&self.degrees)
                    .filter(|member| *member.0 == group);
                let (count, sum) = members
                    .fold((0.0, 0.0), |(count, sum), (_, &degree)| (count + 1.0, sum + f64::from(degree)));
                means[group].push((have_arrived && count > 0.0).then(|| sum / count));
            }
        }
        [&means.minority()[..], means.majority()].concat()
    }
}
