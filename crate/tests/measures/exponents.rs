use crate::support::{assert_close, grown, mean_and_error, seeded};
use homophily::measure::{Exponents, RankedGroups};
use homophily::network::{ByGroup, Group};
use proptest::prelude::*;

fn minority_with(degrees: &[u32]) -> RankedGroups {
    RankedGroups::from_degrees(&vec![Group::Minority; degrees.len()], degrees)
}

/// S(k) for k from 0 to `last`, by the law's recurrence.
fn shares_with_at_least(cutoff: u32, beta: f64, last: u32) -> Vec<f64> {
    let next = |share: &mut f64, k: u32| {
        let going_on = if k < cutoff { 1.0 } else { f64::from(k) * beta / (f64::from(k) * beta + 1.0) };
        Some(std::mem::replace(share, *share * going_on))
    };
    (0..=last).scan(1.0, next).collect()
}

#[test]
fn model_networks_give_the_theorys_exponents_with_either_cutoff() {
    for (h, expected) in [(0.5, [3.0, 3.0]), (0.8, [3.611, 2.913])] {
        let degrees: Vec<_> =
            (0..200).map(|seed| RankedGroups::by_degree(&grown(5000, 0.2, h, 2.0, seed))).collect();
        for fit in [Exponents::of, |degrees: &RankedGroups| Exponents::above(degrees, ByGroup::new(2.0, 2.0))]
        {
            let gammas: (Vec<f64>, Vec<f64>) =
                degrees.iter().map(fit).map(|fit| (fit.gamma_a.unwrap(), fit.gamma_b.unwrap())).unzip();
            assert_close(mean_and_error(&gammas.0).0, expected[0], 0.05, "minority");
            assert_close(mean_and_error(&gammas.1).0, expected[1], 0.05, "majority");
        }
    }
}

#[test]
fn no_tail_gives_no_exponent() {
    let flat = Exponents::of(&minority_with(&[2; 50]));
    assert_eq!((flat.beta_a, flat.gamma_a, flat.cutoff_a, flat.tail_a), (Some(0.0), None, Some(2.0), 50.0));
    assert_eq!((flat.beta_b, flat.gamma_b, flat.cutoff_b, flat.tail_b), (None, None, None, 0.0));
    assert_eq!(Exponents::of(&minority_with(&[0; 5])).beta_a, None);
    assert_eq!(Exponents::above(&minority_with(&[1, 2]), ByGroup::new(2.5, 1.0)).beta_a, None);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn fits_peak_the_likelihood_and_the_choice_is_the_closest(
        degrees in prop::collection::vec((0.002..1.0f64).prop_map(|u| (3.0 / u) as u32), 15..80),
    ) {
        let (ranked, last) = (minority_with(&degrees), degrees.iter().max().unwrap() + 1);
        let at_least = |k: u32| degrees.iter().filter(|&&degree| degree >= k).count() as f64;
        let mut closest = (f64::INFINITY, None);
        for cutoff in (1..last - 1).filter(|k| degrees.contains(k) && at_least(*k) >= 10.0) {
            let beta = Exponents::above(&ranked, ByGroup::new(cutoff.into(), 1.0)).beta_a.unwrap();
            let likelihood = |beta| {
                let shares = shares_with_at_least(cutoff, beta, last);
                let tail = degrees.iter().filter(|&&k| k >= cutoff);
                tail.map(|&k| (shares[k as usize] - shares[k as usize + 1]).ln()).sum::<f64>()
            };
            prop_assert!(likelihood(beta) > likelihood(beta * 1.001).max(likelihood(beta * 0.999)));
            let shares = shares_with_at_least(cutoff, beta, last);
            let gaps = (cutoff..=last).map(|k| (shares[k as usize] - at_least(k) / at_least(cutoff)).abs());
            let distance = gaps.fold(0.0, f64::max);
            if distance < closest.0 {
                closest = (distance, Some(f64::from(cutoff)));
            }
        }
        prop_assert_eq!(Exponents::of(&ranked).cutoff_a, closest.1);
    }
}
