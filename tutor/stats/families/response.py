"""A response is held as the user gave it, and then as its distribution has read it."""

from dataclasses import dataclass

from tutor.stats.arrays import Array


@dataclass(frozen=True)
class RawResponse:
    """This is the left side of a formula. It has no missing values, and no weight is negative."""

    name: str
    values: Array
    """There is a value for each row, or a matrix if the response has several columns."""
    weights: Array
    levels: list[str] | None = None
    """If the response is a factor, these are its levels, and the values count them from 1."""
    quasi: bool = False
    """A quasi family has no likelihood, so it does not need whole numbers."""


@dataclass(frozen=True)
class Response:
    """This is a response that is ready to be fitted. `y` is on the scale of the mean."""

    y: Array
    weights: Array
    offset: Array | None = None
    trials: Array | None = None
    """These are the row totals of a two-column response. The weights already include them."""
