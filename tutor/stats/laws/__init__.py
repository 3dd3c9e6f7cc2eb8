"""Probability distributions: densities, tail areas and quantiles that keep their digits at the extremes."""
