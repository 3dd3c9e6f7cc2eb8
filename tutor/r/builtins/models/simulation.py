"""These functions simulate from fitted models."""

from collections.abc import Iterator

import numpy as np

from tutor.r.builtins.models.glm import EXAMPLE
from tutor.r.errors import RError
from tutor.r.models.comparing import check_comparable, is_within
from tutor.r.models.families import family_refusals
from tutor.r.models.glm import Model
from tutor.r.runtime.evaluator import apply
from tutor.r.runtime.registry import Site, builtin
from tutor.r.values.coercion import as_float
from tutor.r.values.objects import DataFrame, RList, Value, Vector, check_length, matrix, number, with_na
from tutor.stats.arrays import Array
from tutor.stats.bootstrap import Chunk, refits
from tutor.stats.metropolis import metropolis
from tutor.text.language import _

_PAIR = EXAMPLE + "fit0 <- glm(y ~ 1, family = poisson, data = d)\n"


def check_simulable(model: Model) -> None:
    fit = model.fit
    if fit.family.quasi:
        raise RError(_("A quasi family has no distribution to simulate from. Use poisson or binomial."))
    with family_refusals():
        fit.family.distribution.check_simulable(fit.problem.weights)
    if not np.isfinite(fit.dispersion):
        raise RError(_("The model leaves no degrees of freedom to estimate its dispersion."))


def check_replicates(n: int) -> None:
    if check_length(n) < 1:
        raise RError(_("n must be at least 1."))


def warn_of_failures(site: Site, failed: int, n: int) -> None:
    if failed:
        site.context.warn(
            _("{count:,} of {n:,} replicates could not be fitted, and are NA.", count=failed, n=n)
        )


def _chunks(
    site: Site, fit0: Model, fit1: Model, n: int, mean: Array | None = None, dispersion: float | None = None
) -> Iterator[Chunk]:
    """Check the two models, run the bootstrap, and then warn of the replicates that had trouble."""
    check_comparable([fit0, fit1])
    check_simulable(fit0)
    if not is_within(fit0.fit, fit1.fit):
        raise RError(
            _("The first model must be the smaller one, nested in the second and with the same link.")
        )
    check_replicates(n)
    separated = 0
    failed = 0
    with family_refusals():
        for chunk in refits(fit0.fit, fit1.fit, n, site.context.rng, site.context.progress, mean, dispersion):
            separated += chunk.separated
            failed += int(np.isnan(chunk.drop).sum())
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
    warn_of_failures(site, failed, n)


@builtin(
    "lr_bootstrap",
    "Not in R: n deviance differences, from data simulated under fit0.",
    _PAIR + "g <- lr_bootstrap(fit0, fit, 1000)\nmean(g >= 4.51)",
)
def lr_bootstrap(site: Site, fit0: Model, fit1: Model, n: int = 1000) -> Value:
    drops = [chunk.drop for chunk in _chunks(site, fit0, fit1, n)]
    return Vector(with_na(np.concatenate(drops)))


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
    if mean is not None:
        low, high = distribution.mean_range
        possible = (mean > low) & (mean < high)
        if len(mean) not in (1, fit0.frame.height) or not possible.all():
            raise RError(_("mean must give a possible mean for each row."))
        mean = np.resize(mean, fit0.frame.height)
    if dispersion is not None:
        allowed = dispersion > 0 if distribution.has_dispersion else dispersion >= 1
        if not allowed:
            raise RError(_("dispersion must be at least 1."))
    columns: dict[str, list[Array]] = {"G": [], "deviance": [], "phi": [], "estimate": []}
    for chunk in _chunks(site, fit0, fit1, n, mean, dispersion):
        columns["G"].append(chunk.drop)
        columns["deviance"].append(chunk.larger.deviance)
        columns["phi"].append(chunk.pearson / fit1.fit.residual_df)
        columns["estimate"].append(chunk.last_coefficient)
    return DataFrame({name: Vector(with_na(np.concatenate(pieces))) for name, pieces in columns.items()})


def _like_the_response(model: Model, draws: Array) -> Value:
    """Give each row of draws the form that the model's response had: two columns, a factor or numbers."""
    names = [f"sim_{position + 1}" for position in range(len(draws))]
    original = model.frame.variables[model.response_name]
    trials = model.fit.response.trials
    if trials is not None:
        matrices: list[Value] = []
        for successes in np.round(draws * trials):
            matrices.append(matrix(np.c_[successes, trials - successes], None, original.dimnames[1]))
        return RList(matrices, names)
    if original.levels:
        columns = [Vector(draw + 1, "factor", None, original.levels) for draw in draws]
    else:
        columns = [Vector(draw) for draw in draws]
    return DataFrame(dict(zip(names, columns, strict=True)), model.frame.row_labels)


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
    draw = fit.family.sampler(fit.mu[fit.used], weights, fit.dispersion, nsim)
    draws[:, fit.used] = draw(rng, nsim)
    return _like_the_response(object_, draws)


@builtin(
    "metropolis",
    "Not in R: n steps of a Metropolis sampler for one parameter, given its log density.",
    "mean(metropolis(function(p) dbeta(p, 1, 10, log = TRUE), start = 0.5, n = 2000, step = 0.2))",
)
def metropolis_(site: Site, log_density: Value, start: float, n: int, step: float) -> Value:
    def height(x: float) -> float:
        return as_float(apply(site, log_density, [(None, number(x))]))

    if not (np.isfinite(height(start)) and step > 0):
        raise RError(_("The start must have a density above 0, and the step must be above 0."))
    return Vector(metropolis(height, start, check_length(n), step, site.context.rng))
