"""Formulas, model frames and fitted models, as R objects."""
