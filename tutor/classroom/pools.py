"""The pooled bootstrap: everyone tests one null data set, and the class counts its false positives."""

import numpy as np

from tutor.activities.views import ExperimentView
from tutor.figures.figure import Figure
from tutor.lessons.evaluation import draw_figure
from tutor.lessons.pages import Page
from tutor.r.session import Session
from tutor.r.values.coercion import as_float
from tutor.r.values.objects import numbers, strings
from tutor.records.class_events import PoolDrawn
from tutor.records.database import Database
from tutor.records.whole_class import contributions
from tutor.stats.inference import likelihood_ratio_p
from tutor.text.language import _

ALPHA = 0.05
_SIMULATE = """
d <- read.csv("data3a.csv")
lr_bootstrap(glm(y ~ 1, family = poisson, data = d), glm(y ~ x, family = poisson, data = d), 1)
"""
_HISTOGRAM = """
hist(g, seq(0, max(10, ceiling(max(g))), by = 0.5), main = "", xlab = across, ylab = up)
shade_tail(qchisq(0.95, 1))
"""


def simulate_g(seed: int) -> float:
    return as_float(Session(seed).value(_SIMULATE))


def pooled(database: Database, pool: str) -> dict[str, float]:
    """Give each learner's G."""
    return {name: draw.g for name, draw in contributions(database, PoolDrawn, pool).items()}


def p_values(g_values: list[float]) -> list[float]:
    return list(likelihood_ratio_p(np.array(g_values), np.ones(1)))


def _histogram(g_values: list[float]) -> Figure:
    session = Session()
    session.scope.variables.update(
        g=numbers(g_values), across=strings([_("G from each simulated field")]), up=strings([_("learners")])
    )
    return draw_figure(_HISTOGRAM, session)


def pool_view(database: Database, pool: str) -> ExperimentView:
    title = _("Pooled bootstrap")
    text = _("Everyone simulates one field of plants in which size has **no effect**, and tests it.")
    g_values = list(pooled(database, pool).values())
    if not g_values:
        return ExperimentView(title=title, page=Page(text), readout="")
    readout = _(
        "**{rejected} of {count}** found P < 0.05. Any who did made a type I error, a false "
        "positive. On average {expected:.1f} would.",
        rejected=sum(p < ALPHA for p in p_values(g_values)),
        count=len(g_values),
        expected=ALPHA * len(g_values),
    )
    return ExperimentView(title=title, page=Page(text, figure=_histogram(g_values)), readout=readout)
