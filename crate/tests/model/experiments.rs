use crate::support::{assert_agree, mean_and_error, model, seeded, simulate};
use homophily::experiment::{Experiment, Measure, Setting, Tally};
use homophily::measure::{History, RankedGroups};
use homophily::model::{ModelOptions, Theory, grow};
use homophily::random::repeat_seed;
use proptest::prelude::*;

fn experiment() -> Experiment {
    use Measure::*;
    let setting = |(f, h)| Setting {
        tops: vec![0.1, 0.5],
        times: vec![0.0, 0.3, 1.0],
        spreads: Some(5),
        ..Setting::of(ModelOptions::symmetric(150, f, h, 2.0))
    };
    let measures = vec![
        DegreeShare,
        LinkShares,
        TopShare,
        TopCount,
        TopShareOverTime,
        DegreeGrowth,
        Gamma,
        Degrees,
        Reach,
        Time,
        Gini,
        MeanGap,
        Assortativity,
        PerceivedShare,
    ];
    Experiment {
        settings: [(0.2, 0.8), (0.2, 1.0), (0.0, 0.0)].map(setting).to_vec(),
        measures,
        runs: 7,
        seed: 3,
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn any_cut_in_any_order_gives_the_same_result(order in Just((0..21u32).collect::<Vec<_>>()).prop_shuffle(), size in 1..8u32) {
        let experiment = experiment();
        let [mut whole, mut pieced] = [(); 2].map(|()| Tally::new(&experiment).unwrap());
        whole.add(0, &experiment.run(0..21).unwrap());
        for first in order.into_iter().filter(|task| task % size == 0) {
            pieced.add(first, &experiment.run(first..first + size).unwrap());
        }
        for setting in 0..3 {
            // NaN equals nothing, so this also shows that there is none.
            prop_assert_eq!(pieced.outcome(setting), whole.outcome(setting));
            prop_assert_eq!(whole.outcome(setting).runs, 7);
        }
    }
}

#[test]
fn a_series_is_the_mean_error_and_quantiles_of_its_runs() {
    let model = model(400, 0.2, 0.8, 2.0);
    let mut shares: Vec<f64> = (0..21)
        .map(|run| RankedGroups::by_degree(&grow(&model, repeat_seed(1, run))).top_share(0.1).unwrap())
        .collect();
    let outcome = simulate(
        Setting { tops: vec![0.1], ..Setting::of(*model.options()) },
        &[Measure::TopShare, Measure::Degrees],
        21,
    );
    let (series, (mean, error)) = (&outcome.series[0], mean_and_error(shares.iter().copied()));
    shares.sort_by(f64::total_cmp);
    for (ours, literal) in
        [(&series.mean, mean), (&series.error, error), (&series.low, shares[1]), (&series.high, shares[19])]
    {
        assert!((ours[0].unwrap() - literal).abs() < 1e-12);
    }
    assert_eq!(outcome.degrees.degrees_a.iter().map(|row| row[1]).sum::<f64>(), 21.0 * 80.0);
}

#[test]
fn history_is_the_network_as_it_was() {
    let network = grow(&model(1000, 0.2, 0.8, 2.0), 4);
    let then = RankedGroups::by_degree(&homophily::model::first_arrivals(&network, 300, u32::MAX));
    assert_eq!(
        History::of(&network).top_shares(&[0.3, 1.0], 0.1),
        [then.top_share(0.1), RankedGroups::by_degree(&network).top_share(0.1)]
    );
}

#[test]
fn early_degrees_grow_with_the_exponents_of_theory() {
    let model = model(50_000, 0.2, 0.8, 2.0);
    let slopes = |group: usize| {
        (0..30).map(move |seed| {
            let means = History::of(&grow(&model, seed)).early_degrees(&[0.1, 1.0]);
            (means[2 * group + 1].unwrap() / means[2 * group].unwrap()).log10()
        })
    };
    let theory = Theory::of(&model);
    assert_agree("the minority's β", mean_and_error(slopes(0)), (theory.beta_a.unwrap(), 0.0));
    assert_agree("the majority's β", mean_and_error(slopes(1)), (theory.beta_b.unwrap(), 0.0));
}

#[test]
fn fitted_exponents_are_within_a_twentieth_of_theory() {
    for h in [0.5, 0.8] {
        let model = model(5000, 0.2, h, 2.0);
        let (fitted, theory) =
            (simulate(Setting::of(*model.options()), &[Measure::Gamma], 200), Theory::of(&model));
        for (fitted, theory) in fitted.series[0].mean.iter().zip([theory.gamma_a, theory.gamma_b]) {
            assert!((fitted.unwrap() - theory.unwrap()).abs() < 0.05, "{fitted:?} against {theory:?}");
        }
    }
}

#[test]
fn followers_have_no_arrivals_to_follow() {
    let options = r#"{ "followers": { "nodes": 50, "links": 100, "minorityFraction": 0.2, "hAA": 0.5, "hBB": 0.5,
        "activityExponentA": 3, "activityExponentB": 3 }, "times": [0.5] }"#;
    let run = |measure| {
        let settings = vec![serde_json::from_str(options).unwrap()];
        Experiment { settings, measures: vec![measure], runs: 1, seed: 1 }.run(0..1)
    };
    assert!(run(Measure::Gini).is_ok());
    for measure in [Measure::TopShareOverTime, Measure::DegreeGrowth] {
        assert!(run(measure).unwrap_err().to_string().contains("need a model"));
    }
}
