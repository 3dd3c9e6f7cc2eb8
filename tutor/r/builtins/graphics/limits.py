"""These limits keep a plot quick to draw, whatever it is given."""

from tutor.r.errors import RError
from tutor.r.values.coercion import as_labels, as_vector
from tutor.r.values.objects import Value, Vector
from tutor.text.language import _

MOST_LAYERS = 2000
MOST_POINTS = 1_000_000
MOST_BARS = 1000
LONGEST_LABEL = 200


def check_points(count: int) -> None:
    if count > MOST_POINTS:
        raise too_much_to_plot()


def too_much_to_plot() -> RError:
    return RError(
        _(
            "A plot may have {layers:,} layers and {points:,} points at most.",
            layers=MOST_LAYERS,
            points=MOST_POINTS,
        )
    )


def short_labels(value: Value, most: int) -> list[str]:
    """Give the first `most` values as text, each cut to what a figure has room for."""
    vector = as_vector(value)
    first = Vector(vector.data[:most], vector.kind, None, vector.levels)
    return [label[:LONGEST_LABEL] for label in as_labels(first)]
