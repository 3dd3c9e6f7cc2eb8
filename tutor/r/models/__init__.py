"""This package holds formulas, model frames and fitted models, as R objects."""
