//! Every node with its scores, ranks and features, as CSV.

use super::Audit;
use super::standing::{places_in, ranks};
use crate::Result;
use crate::measure::{FairRanking, Features, Ranking};

type Feature = (&'static str, fn(&Features) -> f64);

const FEATURES: [Feature; 9] = [
    ("neighbours", |node| node.degree.into()),
    ("minority_neighbours", |node| node.neighbours_a.into()),
    ("majority_neighbours", |node| node.neighbours_b.into()),
    ("minority_share_of_neighbours", |node| node.neighbour_share.unwrap_or(f64::NAN)),
    ("triangles", |node| node.triangles.into()),
    ("minority_triangles", |node| node.triangles_aa.into()),
    ("mixed_triangles", |node| node.triangles_ab.into()),
    ("majority_triangles", |node| node.triangles_bb.into()),
    ("pagerank_from_minority", |node| node.restarted_pagerank),
];

impl Audit {
    /// With a score, a rank and a fair rank for each of `rankings`.
    pub fn node_table(&self, rankings: &[Ranking]) -> Result<String> {
        let network = &self.selected.network;
        let mut columns: Vec<(String, Vec<f64>)> = Vec::new();
        for ranking in Ranking::ALL.into_iter().filter(|ranking| rankings.contains(ranking)) {
            let is_in_degree = ranking == Ranking::Degree && network.is_directed();
            let name = if is_in_degree { "in_degree".into() } else { format!("{ranking:?}").to_lowercase() };
            let scores = &self.scores(ranking).values;
            let fair_ranks = places_in(FairRanking::of(network.groups(), scores).order());
            columns.push((name.clone(), scores.clone()));
            columns.push((format!("{name}_rank"), ranks(scores)));
            columns.push((format!("{name}_fair_rank"), fair_ranks));
        }
        let features = self.features().features(None);
        columns.extend(FEATURES.map(|(name, of)| (name.into(), features.iter().map(of).collect())));
        let export =
            columns.iter().try_fold(self.export()?, |export, (name, values)| export.column(name, values));
        Ok(export?.node_csv())
    }
}
