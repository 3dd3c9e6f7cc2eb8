"""The pooled bootstrap: everyone tests one null data set, and the class counts its false positives."""

from tutor.activities.activity import Activity, Learner
from tutor.activities.views import Note, View
from tutor.lessons.evaluation import derived_seed, draw_figure
from tutor.lessons.questions import Page
from tutor.r.session import Session
from tutor.r.values.coercion import as_float
from tutor.r.values.objects import numbers, strings
from tutor.records.database import Database
from tutor.records.log import class_events
from tutor.stats.inference import likelihood_ratio_p
from tutor.text.language import _

_ALPHA = 0.05
_SIMULATE = """
d <- read.csv("data3a.csv")
lr_bootstrap(glm(y ~ 1, family = poisson, data = d), glm(y ~ x, family = poisson, data = d), 1)
"""
_HISTOGRAM = """
hist(g, seq(0, max(10, ceiling(max(g))), by = 0.5), main = "", xlab = across, ylab = up)
shade_tail(qchisq(0.95, 1))
"""


def pooled(database: Database, pool: str) -> dict[str, float]:
    """Each learner's G."""
    return dict(class_events(database, "pool", pool, "g"))


def _p_values(drops: list[float]) -> list[float]:
    return list(likelihood_ratio_p(numbers(drops).data, numbers(1).data))


def pool_view(database: Database, pool: str) -> View:
    drops = list(pooled(database, pool).values())
    view = View(
        _("Pooled bootstrap"),
        Page(_("Everyone simulates one field of plants in which size has **no effect**, and tests it.")),
    )
    if drops:
        session = Session()
        session.scope.variables.update(
            g=numbers(drops), across=strings([_("G from each simulated field")]), up=strings([_("learners")])
        )
        view.page.figure = draw_figure(_HISTOGRAM, session)
        rejected = sum(p < _ALPHA for p in _p_values(drops))
        view.readout = _(
            "**{rejected} of {count}** found P < 0.05. Any who did made a type I error, a false "
            "positive. On average "
            "{expected:.1f} would.",
            rejected=rejected,
            count=len(drops),
            expected=_ALPHA * len(drops),
        )
    return view


class Pooling(Activity):
    def __init__(self, learner: Learner, pool: str) -> None:
        self.learner, self.pool = learner, pool

    @property
    def heading(self) -> str:
        return _("Class")

    @property
    def status(self) -> str:
        return _("simulated data")

    def view(self) -> View:
        view = pool_view(self.learner.log.database, self.pool)
        view.instruction = _("Press Enter to simulate your field.")
        if own := self.learner.log.latest("pool", self.pool):
            (p,) = _p_values([own.body["g"]])
            outcome = (
                _("You would reject a null model that is true.")
                if p < _ALPHA
                else _("You would not reject the null model.")
            )
            view.notes, view.instruction = (
                [Note("plain", _("Your field:"), plain=f"G = {own.body['g']:.2f}, P = {p:.3f}. {outcome}")],
                _("Watch the class's histogram grow."),
            )
        return view

    def submit(self, raw: str) -> None:
        log = self.learner.log
        if not log.latest("pool", self.pool):  # One each, fixed by the seed: nobody can fish for a result.
            seed = derived_seed(self.learner.identity, self.pool)
            log.add("pool", self.pool, g=as_float(Session(seed).value(_SIMULATE)), seed=seed)
