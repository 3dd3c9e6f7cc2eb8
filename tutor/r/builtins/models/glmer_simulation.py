"""This function tests a random intercept by the parametric bootstrap."""

import numpy as np

from tutor.r.builtins.models.glmer import MIXED_EXAMPLE
from tutor.r.builtins.models.simulation import check_replicates, check_simulable, warn_of_failures
from tutor.r.errors import RError
from tutor.r.models.families import family_refusals
from tutor.r.models.glmer import MixedModel
from tutor.r.runtime.registry import Site, builtin
from tutor.r.values.objects import Value, Vector, with_na
from tutor.stats.mixed_bootstrap import null_gains
from tutor.text.language import _


@builtin(
    "lr_bootstrap_glmm",
    "Not in R: n values of G for a GLMM's random intercept, from data simulated without it.",
    MIXED_EXAMPLE + "mean(lr_bootstrap_glmm(fit, 200) == 0)",
)
def lr_bootstrap_glmm(site: Site, fit: MixedModel, n: int = 1000) -> Value:
    if fit.nodes != 1 or not fit.fit.family.is_canonical:
        raise RError(_("lr_bootstrap_glmm() needs the family's default link, and nAGQ = 1."))
    check_simulable(fit.plain)
    check_replicates(n)
    with family_refusals():
        chunks = list(null_gains(fit.fit, fit.group_of_row, n, site.context.rng, site.context.tick))
    gains = np.concatenate(chunks)
    warn_of_failures(site, int(np.isnan(gains).sum()), n)
    return Vector(with_na(gains))
