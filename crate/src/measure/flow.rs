use crate::network::{Adjacency, Network};

/// The links a node above which a network counts as dense.
const DENSE: usize = 12;

/// What a node sends along each of its links, and what it gets. Side by side, they cost one cache miss.
#[derive(Clone, Copy, Default)]
pub(super) struct Flow {
    pub sent: f64,
    pub received: f64,
}

/// Adds to each node what the nodes that point to it send: a product with the adjacency matrix.
///
/// In a sparse network it walks the links and not each node's neighbours, whose short loops no processor can predict.
#[inline(never)]
pub(super) fn deliver(network: &Network, flows: &mut [Flow]) {
    if network.links().len() > DENSE * flows.len() {
        return gather(network.incoming(), flows);
    }
    let both_ways = !network.is_directed();
    for &[source, target] in network.links() {
        let (source, target) = (source as usize, target as usize);
        flows[target].received += flows[source].sent;
        if both_ways {
            flows[source].received += flows[target].sent;
        }
    }
}

/// Four sums at a time, since each addition waits for the one before it.
fn gather(incoming: &Adjacency, flows: &mut [Flow]) {
    for node in 0..flows.len() {
        let (fours, rest) = incoming.of(node as u32).as_chunks();
        let sent = |sender: u32| flows[sender as usize].sent;
        let sums = fours.iter().fold([0.0; 4], |sums, &[a, b, c, d]| {
            [sums[0] + sent(a), sums[1] + sent(b), sums[2] + sent(c), sums[3] + sent(d)]
        });
        let all = rest.iter().fold(sums[0] + sums[1] + sums[2] + sums[3], |sum, &sender| sum + sent(sender));
        flows[node].received += all;
    }
}
