"""These rules say which models can be compared, and when a comparison gets no P-value."""

from typing import NamedTuple

import numpy as np

from tutor.r.errors import RError
from tutor.r.models.glm import NOT_CONVERGED, Model
from tutor.r.models.glmer import MixedModel
from tutor.r.values.objects import Value, with_na
from tutor.stats.fit import Fit
from tutor.stats.inference import is_nested
from tutor.text.language import _, later

_NOT_NESTED = later("A P-value is blank where the models are not nested. Compare those by AIC.")


class Likelihood(NamedTuple):
    """This is a maximised log-likelihood, with the counts that AIC and BIC need."""

    value: float
    parameters: int
    rows: int


def likelihood_of(model: Value) -> Likelihood:
    if isinstance(model, MixedModel):
        return Likelihood(model.mixed.log_likelihood, model.parameters, model.fit.observations)
    if not isinstance(model, Model):
        raise RError(_("A fitted model is needed here, such as the result of glm()."))
    value = float(with_na(np.array(model.fit.log_likelihood)))
    return Likelihood(value, model.fit.parameters, model.frame.height)


def _same_rows(first: Model, second: Model) -> bool:
    if first.frame.height != second.frame.height:
        return False
    # Row labels can be compared only within one set of data.
    return first.data is not second.data or first.frame.row_labels == second.frame.row_labels


def _same_response(first: Fit, second: Fit) -> bool:
    same_values = np.allclose(first.response.y, second.response.y, rtol=1e-12, atol=0)
    return same_values and np.allclose(first.response.weights, second.response.weights)


def check_comparable(models: list[Model]) -> None:
    """Deviances can be compared only on the same rows of the same response."""
    first = models[0]
    for other in models[1:]:
        if not _same_rows(first, other):
            raise RError(
                _(
                    "The models were fitted to different rows ({first} and {other}), perhaps because of "
                    "missing values. Refit both on na.omit(d).",
                    first=first.frame.height,
                    other=other.frame.height,
                )
            )
        if not _same_response(first.fit, other.fit):
            raise RError(
                _("The models have different responses or weights, so their deviances cannot be compared.")
            )
        if other.fit.family.name != first.fit.family.name:
            raise RError(_("The models have different families, so their deviances cannot be compared."))


def is_within(smaller: Fit, larger: Fit) -> bool:
    """Tell whether the smaller model is a special case of the larger, with the same family and link."""
    return smaller.family == larger.family and is_nested(smaller, larger)


def reason_to_withhold(smaller: Fit, larger: Fit) -> str:
    """Say why the test between two GLMs gets no P-value. The text is empty if it gets one."""
    if larger.unbounded.sum() > smaller.unbounded.sum():
        return _(
            "A P-value is blank where the term causes separation, since χ² is then no guide. "
            "lr_bootstrap() still works."
        )
    if smaller.unconverged or larger.unconverged:
        return _(NOT_CONVERGED)
    if smaller.rank != larger.rank and not is_within(smaller, larger):
        return _(_NOT_NESTED)
    return ""


def _holds_random_intercept(larger: Model | MixedModel, smaller: MixedModel) -> bool:
    """Tell whether both models divide the rows into the same groups, whatever those are called."""
    if not isinstance(larger, MixedModel):
        return False
    pairs = set(zip(smaller.groups.data, larger.groups.data, strict=True))
    return len(pairs) == len(smaller.groups.levels) == len(larger.groups.levels)


def reason_among_mixed(smaller: Model | MixedModel, larger: Model | MixedModel) -> str:
    """Say why a test that may involve mixed models gets no P-value. The text is empty if it gets one."""
    if likelihood_of(smaller).parameters == likelihood_of(larger).parameters:
        return ""  # With no degrees of freedom there is no P-value to withhold.
    if isinstance(smaller, MixedModel) and not _holds_random_intercept(larger, smaller):
        return _(_NOT_NESTED)
    if not is_within(smaller.fit, larger.fit):
        return _(_NOT_NESTED)
    for model in (smaller, larger):
        if isinstance(model, MixedModel) and not model.mixed.converged:
            return _(NOT_CONVERGED)
    return reason_to_withhold(smaller.fit, larger.fit)
