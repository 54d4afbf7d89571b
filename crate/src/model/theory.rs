use super::parameters::{Model, ModelOptions};
use super::root::bisect;
use crate::network::ByGroup;
use serde::Serialize;

/// The model in the limit of many nodes. A quantity of a group or of links that don't exist is `None`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Theory {
    /// The minority's share of all link ends.
    pub degree_share: Option<f64>,
    /// A minority node's degree grows as time to this power.
    pub beta_a: Option<f64>,
    pub beta_b: Option<f64>,
    /// The minority's degrees fall off as k to minus this power. With β = 0 there is no tail.
    pub gamma_a: Option<f64>,
    pub gamma_b: Option<f64>,
    #[serde(rename = "linkShareAA")]
    pub link_share_aa: Option<f64>,
    #[serde(rename = "linkShareBB")]
    pub link_share_bb: Option<f64>,
}

impl Theory {
    /// Solves Eq. 12 of Karimi et al. 2018, extended to unequal activity. Variants are left out of account:
    /// see [`Model::has_theory`].
    ///
    /// ```
    /// use homophily::model::{Model, ModelOptions, Theory};
    ///
    /// let neutral = Theory::of(&Model::new(ModelOptions::symmetric(5000, 0.2, 0.5, 2.0))?);
    /// assert!((neutral.gamma_a.unwrap() - 3.0).abs() < 1e-12);
    /// # Ok::<(), homophily::Error>(())
    /// ```
    pub fn of(model: &Model) -> Self {
        Self::solve(model.options())
    }

    pub(super) fn solve(options: &ModelOptions) -> Self {
        let &ModelOptions { minority_fraction: f, h_aa, h_bb, m_a, m_b, .. } = options;
        let w = f * m_a / (f * m_a + (1.0 - f) * m_b);
        if w == 0.0 || w == 1.0 {
            let alone_h = if w == 0.0 { h_bb } else { h_aa };
            return if alone_h == 0.0 { Self::default() } else { Self::from_picks(w, w, 1.0 - w) };
        }
        let picks_own = |h: f64, own_share: f64| match h * own_share {
            0.0 => f64::from(h == 1.0),
            weight => weight / (weight + (1.0 - h) * (1.0 - own_share)),
        };
        let surplus =
            |x: f64| 2.0 * x - w * (1.0 + picks_own(h_aa, x)) - (1.0 - w) * (1.0 - picks_own(h_bb, 1.0 - x));
        // The cubic's closed form degenerates at h = 0, ½ and 1; a bracket does not.
        let x = bisect(w / 2.0, (1.0 + w) / 2.0, &|x| surplus(x) >= 0.0);
        Self::from_picks(w, picks_own(h_aa, x), picks_own(h_bb, 1.0 - x))
    }

    /// From the share of links that the minority starts, and the chance that each group picks its own.
    fn from_picks(w: f64, p_aa: f64, p_bb: f64) -> Self {
        let received_a = w * p_aa + (1.0 - w) * (1.0 - p_bb);
        let received_b = w * (1.0 - p_aa) + (1.0 - w) * p_bb;
        // Eqs 15 and 17, as the share of a group's link ends that it received, which is exact at 0.
        let beta = |started: f64, received: f64| (started > 0.0).then(|| received / (started + received));
        let gamma = |beta: Option<f64>| beta.map(|beta| 1.0 + 1.0 / beta).filter(|gamma| gamma.is_finite());
        let (beta_a, beta_b) = (beta(w, received_a), beta(1.0 - w, received_b));
        Self {
            degree_share: Some((w + received_a) / 2.0),
            beta_a,
            beta_b,
            gamma_a: gamma(beta_a),
            gamma_b: gamma(beta_b),
            link_share_aa: Some(w * p_aa),
            link_share_bb: Some((1.0 - w) * p_bb),
        }
    }

    pub(super) fn betas(&self) -> ByGroup<Option<f64>> {
        ByGroup::new(self.beta_a, self.beta_b)
    }
}
