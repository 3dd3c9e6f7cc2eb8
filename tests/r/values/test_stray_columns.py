"""A column that a stray cell made into text is never taken for numbers, and can be mended."""

import pytest
from support import Console

from tutor.r.values.objects import StrayCell, strings


@pytest.fixture
def with_stray_cell():
    console = Console()
    column = strings(["10", "lost", "9"])
    column.stray = StrayCell("y", "lost", 3)
    console.session.scope.variables["y"] = column
    console.run('d <- data.frame(x = 1:3, f = c("a", "a", "b")); d$y <- y')
    return console


@pytest.mark.parametrize(
    "code",
    [
        *("y + 1", "y > 9", 'y < "9"', "9 == y", "y %in% 9", "match(9, y)", "d > 1"),
        *("max(y)", "range(y)", "sort(y)", "order(y)", "rank(y)", "which.max(y)", "cor(d$x, y)"),
        *("tapply(y, d$f, mean)", "aggregate(d['y'], d['f'], max)", "xtabs(y ~ f, d)"),
        *("colMeans(d[-2])", "apply(d[-2], 1, sort)", "cbind(y, 1)[, 1] > 9", "t(y) > 9", "matrix(y) > 9"),
        *("d[-2, ]$y > 9", "y[1] <- NA; y > 9", "d$x[1] <- y[1]; d$x > 9", "d[1, 3] <- 1; d$y > 9"),
        *('ifelse(y == "lost", NA, y) > 9', "sapply(y, c) > 9", "unlist(split(y, d$f)) > 9", "rev(y) > 9"),
    ],
)
def test_a_column_with_a_stray_cell_is_never_used_as_numbers(with_stray_cell, code):
    assert 'line 3 of the file has "lost"' in with_stray_cell.error(code)


def test_a_stray_cell_can_be_found_and_mended(with_stray_cell):
    assert with_stray_cell.numbers('which(y == "lost")') == [2]
    assert with_stray_cell.numbers("table(y)") == [1, 1, 1]
    assert with_stray_cell.numbers('y[y == "lost"] <- "8"; sort(as.numeric(y))') == [8, 9, 10]
