/// The point in `low..=high` at which `is_past` turns true, to the precision of an `f64`.
pub fn bisect(mut low: f64, mut high: f64, is_past: &dyn Fn(f64) -> bool) -> f64 {
    loop {
        let middle = low.midpoint(high);
        if !(low < middle && middle < high) {
            return high;
        }
        if is_past(middle) { high = middle } else { low = middle }
    }
}
