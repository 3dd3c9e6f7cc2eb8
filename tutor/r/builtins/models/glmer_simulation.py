"""The bootstrap test of a random intercept."""

import numpy as np

from tutor.r.builtins.models.simulation import check_simulable
from tutor.r.errors import RError
from tutor.r.models.glmer import MixedModel
from tutor.r.runtime.registry import Site, builtin
from tutor.r.values.objects import Value, Vector, check_length, with_na
from tutor.stats.mixed_bootstrap import null_gains
from tutor.text.language import _


@builtin(
    "lr_bootstrap_glmm",
    "Not in R: n values of G for a GLMM's random intercept, from data simulated without it.",
    "data(germination)\n"
    "fit <- glmer(cbind(germ, n - germ) ~ extract + (1 | plate), family = binomial, data = germination)\n"
    "mean(lr_bootstrap_glmm(fit, 200) == 0)",
)
def lr_bootstrap_glmm(site: Site, fit: MixedModel, n: int = 1000) -> Value:
    family = fit.fit.family
    if fit.nodes != 1 or family.link.name != family.distribution.links[0]:
        raise RError(_("lr_bootstrap_glmm() needs the family's default link, and nAGQ = 1."))
    check_simulable(fit.plain)
    if check_length(n) < 1:
        raise RError(_("n must be at least 1."))
    group = fit.groups.data.astype(int) - 1
    gains = np.concatenate(list(null_gains(fit.fit, group, n, site.context.rng, site.context.tick)))
    failed = int(np.isnan(gains).sum())
    if failed:
        site.context.warn(
            _("{count:,} of {n:,} replicates could not be fitted, and are NA.", count=failed, n=n)
        )
    return Vector(with_na(gains))
