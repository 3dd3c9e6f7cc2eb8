"""These are the parts that the stored forms of papers and figures share."""

import math
from typing import Annotated

from pydantic import BaseModel, ConfigDict, PlainSerializer


def _for_json(value: float) -> float | str:
    """JSON has no infinity and no NaN, with which a figure breaks its lines."""
    return value if math.isfinite(value) else str(value)


Number = Annotated[float, PlainSerializer(_for_json)]


class StoredForm(BaseModel):
    """No field of a stored form has a default, so a part that is missing is an error and never a zero."""

    model_config = ConfigDict(frozen=True, defer_build=True)
