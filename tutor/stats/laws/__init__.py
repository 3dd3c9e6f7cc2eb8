"""These laws give densities, tail areas and quantiles that keep their digits at the extremes."""
