use homophily::draw::contour::outlines;
use std::f64::consts::PI;

/// The signed area inside the outlines of where `height` reaches `level`, on a grid of 61 by 61.
fn area(height: fn(f64, f64) -> f64, level: f64) -> f64 {
    let values: Vec<f64> = (0..61 * 61)
        .map(|place| height(f64::from(place % 61) - 30.0, f64::from(place / 61) - 30.0))
        .collect();
    let shoelace = |outline: &Vec<[f32; 2]>| -> f32 {
        outline.iter().zip(outline.iter().cycle().skip(1)).map(|(a, b)| a[0] * b[1] - b[0] * a[1]).sum()
    };
    f64::from(outlines(&values, 61, level).iter().map(shoelace).sum::<f32>()) / 2.0
}

#[test]
fn outlines_enclose_discs_holes_and_edges() {
    let disc = PI * 400.0;
    assert!((area(|x, y| -x.hypot(y), -20.0) - disc).abs() < 2.0);
    assert!((area(|x, y| x.hypot(y), 20.0) - (3600.0 - disc)).abs() < 2.0);
    assert!((area(|x, _| x, 10.5) - 19.5 * 60.0).abs() < 0.01);
    assert_eq!(area(|_, _| 0.0, 1.0), 0.0);
}
