"""A model predicts its own rows or new ones, with standard errors if they are wanted."""

from dataclasses import dataclass

import numpy as np

from tutor.r.models.glm import Model
from tutor.r.models.matrix import model_matrix
from tutor.r.models.new_rows import new_frame
from tutor.r.runtime.context import Context
from tutor.r.values.objects import DataFrame, RList
from tutor.stats.arrays import Array
from tutor.stats.fit import Fit
from tutor.text.language import _


@dataclass(frozen=True)
class Prediction:
    fit: Fit
    rows: Array
    """These are the rows of the model matrix that are predicted."""
    labels: list[str]
    eta: Array

    def values(self, as_mean: bool) -> Array:
        return self.fit.family.link.inverse(self.eta) if as_mean else self.eta

    def standard_errors(self, as_mean: bool) -> Array:
        """Give NaN where separation or non-convergence rules them out. A mean's is by the delta method."""
        fit = self.fit
        errors: Array = np.sqrt(fit.unscaled_variance_at(self.rows) * fit.dispersion)
        if as_mean:
            errors *= np.abs(fit.family.link.slope(self.eta, self.values(as_mean=True)))
        errors[fit.unbounded_at(np.nan_to_num(self.rows)) | fit.unconverged] = np.nan
        return errors


def prediction_of(context: Context, model: Model, data: DataFrame | RList | None) -> Prediction:
    """Predict the rows of `data` or, if there is none, the rows that were fitted."""
    fit = model.fit
    if data is None:
        return Prediction(fit, fit.matrix, model.frame.row_labels, fit.eta)
    frame = new_frame(context, model, data)
    rows = model_matrix(model.terms, frame.variables, model.levels, frame.height).values
    eta = fit.predictor(rows, frame.offset(model.terms))
    if fit.rank < rows.shape[1]:
        context.warn(_("Some coefficients are NA, so predictions for new combinations may mislead."))
    return Prediction(fit, rows, frame.row_labels, eta)
