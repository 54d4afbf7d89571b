use crate::network::Network;

/// What a node sends along each of its links, and what it gets. Side by side, they cost one cache miss.
#[derive(Clone, Copy, Default)]
pub(super) struct Flow {
    pub sent: f64,
    pub received: f64,
}

/// Adds to each node what the nodes that point to it send: a product with the adjacency matrix.
///
/// It walks the links and not each node's neighbours, whose short loops no processor can predict.
#[inline(never)]
pub(super) fn deliver(network: &Network, flows: &mut [Flow]) {
    let both_ways = !network.is_directed();
    for &[source, target] in network.links() {
        let (source, target) = (source as usize, target as usize);
        flows[target].received += flows[source].sent;
        if both_ways {
            flows[source].received += flows[target].sent;
        }
    }
}
