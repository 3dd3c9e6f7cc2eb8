"""A random-walk Metropolis sampler draws from the density of one parameter."""

from collections.abc import Callable

import numpy as np

from tutor.stats.arrays import Array


def metropolis(
    log_density: Callable[[float], float], start: float, count: int, step: float, rng: np.random.Generator
) -> Array:
    """Give the `count` states after `start`. The density needs no normalising constant."""
    jumps = rng.normal(0, step, count)
    # An exponential number is minus the log of a uniform one, so it is the fall in log density to allow.
    allowances = rng.exponential(size=count)
    chain = np.empty(count)
    state = start
    height = log_density(start)
    for index, (jump, allowance) in enumerate(zip(jumps, allowances, strict=True)):
        proposal = state + jump
        proposed_height = log_density(proposal)
        if height - proposed_height < allowance:
            state = proposal
            height = proposed_height
        chain[index] = state
    return chain
