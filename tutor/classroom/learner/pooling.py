"""The pooled bootstrap as a learner meets it."""

from dataclasses import replace

from tutor.activities.activity import Activity, Next
from tutor.activities.learner import Learner
from tutor.activities.views import Note, View
from tutor.classroom.pools import ALPHA, p_values, pool_view, simulate_g
from tutor.lessons.seeds import derived_seed
from tutor.records.class_events import PoolDrawn
from tutor.text.language import _


class Pooling(Activity):
    def __init__(self, learner: Learner, pool: str) -> None:
        super().__init__()
        self._learner = learner
        self.pool = pool

    @property
    def heading(self) -> str:
        return _("Class")

    @property
    def status(self) -> str:
        return _("simulated data")

    def view(self) -> View:
        log = self._learner.log
        view = pool_view(log.database, self.pool)
        draw = log.latest(PoolDrawn, self.pool)
        if draw is None:
            return replace(view, instruction=_("Press Enter to simulate your field."))
        (p,) = p_values([draw.g])
        if p < ALPHA:
            outcome = _("You would reject a null model that is true.")
        else:
            outcome = _("You would not reject the null model.")
        note = Note("plain", _("Your field:"), plain=f"G = {draw.g:.2f}, P = {p:.3f}. {outcome}")
        return replace(view, notes=[note], instruction=_("Watch the class's histogram grow."))

    def submit(self, raw: str) -> Next:
        """Each learner has one draw, which their seed fixes, so nobody can fish for a result."""
        log = self._learner.log
        if not log.latest(PoolDrawn, self.pool):
            seed = derived_seed(self._learner.identity, self.pool)
            log.add(PoolDrawn(self.pool, g=simulate_g(seed), seed=seed))
        return None
