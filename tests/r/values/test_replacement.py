"""Assigning to a part of a value says exactly what does not fit."""

import pytest
from support import Console


@pytest.mark.parametrize("assignment", ["d$b <- 1:2", 'd[["b"]] <- 1:2', 'd["a"] <- list(1:2)'])
def test_a_frame_without_rows_has_no_places_to_fill(assignment):
    console = Console("d <- data.frame(a = numeric(0))")
    assert "2 values cannot fill 0 places" in console.error(assignment)
