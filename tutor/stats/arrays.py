"""The type of numpy's arrays, under one short name."""

from typing import Any

from numpy.typing import NDArray

Array = NDArray[Any]
