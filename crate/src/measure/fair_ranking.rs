use super::ranked_groups::{best_first, is_tie};
use crate::network::{ByGroup, Group, Node};

/// A ranking re-ordered so that every prefix holds the minority's share, to within one person.
#[derive(Debug, Clone)]
pub struct FairRanking<'a> {
    scores: &'a [f64],
    by_score: Vec<Node>,
    order: Vec<Node>,
}

/// Who changes sides at a cut when the ranking is made fair. Both lists are best first, and equally long.
#[derive(Debug, Clone, PartialEq)]
pub struct Moves {
    pub moved_in: Vec<Node>,
    pub moved_out: Vec<Node>,
}

impl<'a> FairRanking<'a> {
    /// Gives each place to the best node left, unless that would put its group a whole person above its
    /// share. So each group keeps its own order, and a fair ranking stays as it is. Costs one sort.
    ///
    /// ```
    /// use homophily::measure::FairRanking;
    /// use homophily::network::Group::{Majority, Minority};
    ///
    /// let fair = FairRanking::of(&[Majority, Majority, Minority, Minority], &[4.0, 3.0, 2.0, 1.0]);
    /// assert_eq!(fair.order(), [0, 2, 1, 3]);
    /// ```
    pub fn of(groups: &[Group], scores: &'a [f64]) -> Self {
        let by_score = best_first(scores);
        let mut ranks = ByGroup::<Vec<u32>>::default();
        for (rank, &node) in (0..).zip(&by_score) {
            ranks[groups[node as usize]].push(rank);
        }
        let nodes = by_score.len() as u64;
        let mut placed = ByGroup::<usize>::default();
        let mut order = Vec::with_capacity(by_score.len());
        for places in 1..=nodes {
            let next_rank = |group: Group| {
                let has_room = placed[group] as u64 * nodes < places * ranks[group].len() as u64;
                if has_room { ranks[group][placed[group]] } else { u32::MAX }
            };
            let group = Group::minority_if(next_rank(Group::Minority) < next_rank(Group::Majority));
            order.push(by_score[next_rank(group) as usize]);
            placed[group] += 1;
        }
        Self { scores, by_score, order }
    }

    /// The nodes, from the first place to the last.
    pub fn order(&self) -> &[Node] {
        &self.order
    }

    /// Who enters and who leaves the `top` (in (0, 1]). An exchange between tied nodes is not a move.
    pub fn moves(&self, top: f64) -> Moves {
        let places = ((top * self.order.len() as f64).round() as usize).max(1).min(self.order.len());
        let mut is_in_fair_top = vec![false; self.order.len()];
        self.order[..places].iter().for_each(|&node| is_in_fair_top[node as usize] = true);
        let (mut moved_in, mut moved_out) = (Vec::new(), Vec::new());
        for (rank, &node) in self.by_score.iter().enumerate() {
            match (rank < places, is_in_fair_top[node as usize]) {
                (true, false) => moved_out.push(node),
                (false, true) => moved_in.push(node),
                _ => {}
            }
        }
        let are_tied =
            |&(&out, &into): &(&Node, &Node)| is_tie(self.scores[out as usize], self.scores[into as usize]);
        let tied = moved_out.iter().rev().zip(&moved_in).take_while(are_tied).count();
        moved_out.truncate(moved_out.len() - tied);
        Moves { moved_in: moved_in[tied..].to_vec(), moved_out }
    }
}
