"""Simulating from fitted models."""

from collections.abc import Iterator

import numpy as np

from tutor.r.builtins.models.glm import EXAMPLE
from tutor.r.errors import RError
from tutor.r.models.glm import Model, check_comparable
from tutor.r.runtime.evaluator import apply
from tutor.r.runtime.registry import Site, builtin
from tutor.r.values.coercion import as_float
from tutor.r.values.objects import DataFrame, RList, Value, Vector, check_length, matrix, number, with_na
from tutor.stats.bootstrap import Chunk, refits
from tutor.stats.families import BINOMIAL
from tutor.stats.inference import is_nested
from tutor.stats.links import Array
from tutor.stats.metropolis import metropolis
from tutor.stats.sampling import sampler
from tutor.text.language import _

_PAIR = EXAMPLE + "fit0 <- glm(y ~ 1, family = poisson, data = d)\n"


def check_simulable(model: Model) -> None:
    fit = model.fit
    if fit.family.quasi:
        raise RError(_("A quasi family has no distribution to simulate from. Use poisson or binomial."))
    if fit.family.distribution is BINOMIAL and (fit.response.weights % 1).any():
        raise RError(_("To simulate, the numbers of trials must be whole numbers."))
    if (
        not fit.family.distribution.has_scale
        and fit.family.distribution is not BINOMIAL
        and (fit.problem.weights != 1).any()
    ):
        raise RError(_("Counts with prior weights cannot be simulated."))
    if not np.isfinite(fit.dispersion):
        raise RError(_("The model leaves no degrees of freedom to estimate its dispersion."))


def _chunks(
    site: Site, fit0: Model, fit1: Model, n: int, mean: Array | None = None, dispersion: float | None = None
) -> Iterator[Chunk]:
    check_comparable([fit0, fit1])
    check_simulable(fit0)
    if fit0.fit.family != fit1.fit.family or not is_nested(fit0.fit, fit1.fit):
        raise RError(
            _("The first model must be the smaller one, nested in the second and with the same link.")
        )
    if check_length(n) < 1:
        raise RError(_("n must be at least 1."))
    separated = failed = 0
    for chunk in refits(fit0.fit, fit1.fit, n, site.context.rng, site.context.progress, mean, dispersion):
        separated, failed = separated + chunk.separated, failed + int(np.isnan(chunk.drop).sum())
        yield chunk
    if separated:
        site.context.warn(
            _(
                "{count:,} of {n:,} replicates had separation. They are kept, with the deviance that "
                "their fits approach.",
                count=separated,
                n=n,
            )
        )
    if failed:
        site.context.warn(
            _("{count:,} of {n:,} replicates could not be fitted, and are NA.", count=failed, n=n)
        )


@builtin(
    "lr_bootstrap",
    "Not in R: n deviance differences, from data simulated under fit0.",
    _PAIR + "g <- lr_bootstrap(fit0, fit, 1000)\nmean(g >= 4.51)",
)
def lr_bootstrap(site: Site, fit0: Model, fit1: Model, n: int = 1000) -> Value:
    return Vector(with_na(np.concatenate([chunk.drop for chunk in _chunks(site, fit0, fit1, n)])))


@builtin(
    "lr_simulate",
    "Not in R: refits both models to n data sets drawn from the given means and dispersion. Gives G and, "
    "for fit1, its deviance, its Pearson dispersion phi and its last coefficient.",
    _PAIR + "runs <- lr_simulate(fit0, fit, 1000, mean = fitted(fit))\nmean(runs$G >= 3.84)",
)
def lr_simulate(
    site: Site,
    fit0: Model,
    fit1: Model,
    n: int = 1000,
    mean: Array | None = None,
    dispersion: float | None = None,
) -> Value:
    distribution = fit0.fit.family.distribution
    low, high = distribution.limits
    if mean is not None:
        if len(mean) not in (1, fit0.frame.height) or not ((mean > low) & (mean < high)).all():
            raise RError(_("mean must give a possible mean for each row."))
        mean = np.resize(mean, fit0.frame.height)
    if dispersion is not None and not (dispersion > 0 if distribution.has_scale else dispersion >= 1):
        raise RError(_("dispersion must be at least 1."))
    parts = [
        (chunk.drop, chunk.larger.deviance, chunk.pearson / fit1.fit.residual_df, chunk.last_coefficient)
        for chunk in _chunks(site, fit0, fit1, n, mean, dispersion)
    ]
    columns = zip(("G", "deviance", "phi", "estimate"), zip(*parts, strict=True), strict=True)
    return DataFrame({name: Vector(with_na(np.concatenate(pieces))) for name, pieces in columns})


@builtin(
    "simulate",
    "New responses drawn from a fitted model, as sim_1, sim_2, ….",
    EXAMPLE + "head(simulate(fit, nsim = 2))",
)
def simulate(site: Site, object_: Model, nsim: int = 1, seed: int | None = None) -> Value:
    check_simulable(object_)
    fit = object_.fit
    if nsim < 1:
        raise RError(_("nsim must be at least 1."))
    check_length(nsim * max(len(fit.mu), 100))
    rng = site.context.rng if seed is None else np.random.default_rng(seed % 2**64)
    draws = np.zeros((nsim, len(fit.mu)))
    # A two-column response keeps its own trials, whatever prior weights it has.
    weights = fit.problem.weights if fit.response.trials is None else fit.response.trials[fit.used]
    draw = sampler(fit.family.distribution, fit.mu[fit.used], weights, fit.dispersion, nsim)
    draws[:, fit.used] = draw(rng, nsim)
    names, original = [f"sim_{at + 1}" for at in range(nsim)], object_.frame.variables[object_.response_name]
    if fit.response.trials is not None:
        successes = np.round(draws * fit.response.trials)
        return RList(
            [
                matrix(np.c_[each, fit.response.trials - each], None, original.dimnames[1])
                for each in successes
            ],
            names,
        )
    columns = [
        Vector(each + 1, "factor", None, original.levels) if original.levels else Vector(each)
        for each in draws
    ]
    return DataFrame(dict(zip(names, columns, strict=True)), object_.frame.row_labels)


@builtin(
    "metropolis",
    "Not in R: n steps of a Metropolis sampler for one parameter, given its log density.",
    "mean(metropolis(function(p) dbeta(p, 1, 10, log = TRUE), start = 0.5, n = 2000, step = 0.2))",
)
def metropolis_(site: Site, log_density: Value, start: float, n: int, step: float) -> Value:
    def height(x: float) -> float:
        return as_float(apply(site, log_density, [(None, number(x))]))

    if not np.isfinite(height(start)) or not step > 0:
        raise RError(_("The start must have a density above 0, and the step must be above 0."))
    return Vector(metropolis(height, start, check_length(n), step, site.context.rng))
