//! Distributions of whole numbers, with NumPy's parameters.

use cuprous::Result;

use super::Random;
use super::law::{Law, law};
use crate::site::Site;
use crate::{Array, IntoExpr};

pub(super) static BINOMIAL: &Law = law!(binomial(n, p) where n >= 0.0, p >= 0.0, p <= 1.0);

impl Random {
    /// The successes in `n` trials that each have the chance `p`.
    ///
    /// # Errors
    /// Its [parameters](Random#parameters) must meet `n >= 0` and `0 <= p <= 1`.
    #[track_caller]
    pub fn binomial(
        &mut self,
        n: impl IntoExpr<i64>,
        p: impl IntoExpr<f64>,
        shape: &[usize],
    ) -> Result<Array<i64>> {
        let parameters = [n.into_expr().into_node(), p.into_expr().into_node()];
        self.sample(Site::of("binomial"), BINOMIAL, parameters, shape)
    }

    /// The trials up to and including the first success, where each has the chance `p`. They stop at `i64::MAX`.
    ///
    /// # Errors
    /// Its [parameter](Random#parameters) must meet `0 < p <= 1`.
    #[track_caller]
    pub fn geometric(&mut self, p: impl IntoExpr<f64>, shape: &[usize]) -> Result<Array<i64>> {
        let law = law!(whole inverse geometric(p) where p > 0.0, p <= 1.0);
        self.sample(Site::of("geometric"), law, [p.into_expr().into_node()], shape)
    }

    /// The good items among `nsample` that are drawn, without replacement, from `ngood` good and `nbad` bad ones.
    ///
    /// # Errors
    /// No [parameter](Random#parameters) may be negative, and they must meet `nsample <= ngood + nbad <= 9e15`.
    #[track_caller]
    pub fn hypergeometric(
        &mut self,
        ngood: impl IntoExpr<i64>,
        nbad: impl IntoExpr<i64>,
        nsample: impl IntoExpr<i64>,
        shape: &[usize],
    ) -> Result<Array<i64>> {
        let law = law!(hypergeometric(ngood, nbad, nsample)
            where ngood >= 0.0, nbad >= 0.0, nsample >= 0.0, ngood + nbad <= 9e15, nsample <= ngood + nbad);
        let parameters = [ngood.into_expr(), nbad.into_expr(), nsample.into_expr()];
        self.sample(Site::of("hypergeometric"), law, parameters.map(|own| own.into_node()), shape)
    }

    /// Numbers `k` from 1 on, whose chances are in proportion to `p^k / k`.
    ///
    /// # Errors
    /// Its [parameter](Random#parameters) must meet `0 <= p < 1`.
    #[track_caller]
    pub fn logseries(&mut self, p: impl IntoExpr<f64>, shape: &[usize]) -> Result<Array<i64>> {
        let law = law!(logseries(p) where p >= 0.0, p < 1.0);
        self.sample(Site::of("logseries"), law, [p.into_expr().into_node()], shape)
    }

    /// The failures before `n` successes, where each trial has the chance `p`. `n` need not be whole.
    ///
    /// # Errors
    /// Its [parameters](Random#parameters) must meet `n > 0` and `0 < p <= 1`. So that the counts fit an `i64`,
    /// `(2n + 50)(1 - p) / p` must not pass `9e18`.
    #[track_caller]
    pub fn negative_binomial(
        &mut self,
        n: impl IntoExpr<f64>,
        p: impl IntoExpr<f64>,
        shape: &[usize],
    ) -> Result<Array<i64>> {
        let law = law!(negative_binomial(n, p) where n > 0.0, p > 0.0, p <= 1.0,
            (n + 25.0) * (1.0 - p) <= 4.5e18 * p => "`n` must be small enough for `p` that the counts fit an `i64`");
        let parameters = [n.into_expr().into_node(), p.into_expr().into_node()];
        self.sample(Site::of("negative_binomial"), law, parameters, shape)
    }

    /// Poisson counts whose mean is `lam`.
    ///
    /// # Errors
    /// Its [parameter](Random#parameters) must meet `0 <= lam <= 9.2e18`.
    #[track_caller]
    pub fn poisson(&mut self, lam: impl IntoExpr<f64>, shape: &[usize]) -> Result<Array<i64>> {
        let law = law!(poisson(lam) where lam >= 0.0, lam <= 9.2e18);
        self.sample(Site::of("poisson"), law, [lam.into_expr().into_node()], shape)
    }

    /// Numbers `k` from 1 to `i64::MAX`, whose chances are in proportion to `k^-a`.
    ///
    /// # Errors
    /// Its [parameter](Random#parameters) must be finite, and over 1.
    #[track_caller]
    pub fn zipf(&mut self, a: impl IntoExpr<f64>, shape: &[usize]) -> Result<Array<i64>> {
        self.sample(Site::of("zipf"), law!(zipf(a) where a > 1.0), [a.into_expr().into_node()], shape)
    }
}
