"""Drawing a quiz question from its template and a seed, and marking its parts."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from tutor.lessons.catalogue import LessonError
from tutor.lessons.evaluation import (
    blaming,
    derived_seed,
    lesson_session,
    pose_page,
    pose_question,
    run_quietly,
)
from tutor.lessons.loader import LessonFile
from tutor.lessons.questions import Page, Posed, Verdict
from tutor.lessons.schema import Number, Question, Template
from tutor.marking.marker import mark, shows_working
from tutor.monitor import Monitor
from tutor.r.errors import InterruptError, RError
from tutor.r.models.glm import Model
from tutor.r.models.glmer import MixedModel
from tutor.r.session import Session
from tutor.r.tables.datasets import fingerprint
from tutor.r.values.coercion import as_flag
from tutor.r.values.objects import DataFrame, Vector, number, strings
from tutor.text.language import _

_MOST_TRIES = 60


@dataclass
class Item:
    """All that is needed to show and mark the question, whatever becomes of its template."""

    lesson: str
    template: str
    teaches: str
    seed: int
    title: str
    page: Page
    parts: dict[str, Posed]
    data_hash: str
    version: str

    @property
    def topic(self) -> str:
        return f"{self.lesson}/{self.template}"


def collision(posed: Posed) -> str:
    """The id of a typical wrong answer that could be marked right, if there is one."""
    unit = posed.precision.unit
    right = [posed.key, *(each.value for each in posed.accepted)]
    close = (
        each.id
        for each in posed.wrong
        for value in right
        if abs(each.value - value) <= unit(value) + unit(each.value) / 2 + 1e-12 * abs(value)
    )
    return next(close, "")


class Variant:
    """The first draw from `seed` that passes the screening."""

    def __init__(self, file: LessonFile, template_id: str, seed: int, monitor: Monitor | None = None) -> None:
        self.file, self.template, self.seed, self.monitor = (
            file,
            file.template(template_id),
            seed,
            monitor or Monitor(),
        )
        self.where = f"{file.path}: {template_id}"
        self.rejections: list[str] = []
        for self.tries in range(_MOST_TRIES):
            try:
                reason = self._draw()
            except InterruptError:
                raise
            except RError as error:  # An unlucky draw can break a fit; a broken template fails every draw.
                reason = str(error)
            if not reason:
                return
            self.rejections.append(reason)
        raise LessonError(
            f"{self.where}: no draw in {_MOST_TRIES} passed; most failed on: "
            f"{max(self.rejections, key=self.rejections.count)}"
        )

    def visible(self) -> Session:
        """A new session with the data alone."""
        session = lesson_session(self.monitor)
        run_quietly(session, self.template.setup, derived_seed(self.seed, self.tries, "setup"))
        return session

    def _draw(self) -> str:
        template: Template = self.template
        self.session = session = self.visible()
        data = [
            each if isinstance(each, DataFrame) else DataFrame({"": each})
            for each in session.scope.variables.values()
            if isinstance(each, DataFrame | Vector)
        ]
        story = (
            template.stories[derived_seed(self.seed, "story") % len(template.stories)]
            if template.stories
            else {}
        )
        session.scope.variables.update({name: strings([text]) for name, text in story.items()})
        run_quietly(session, template.compute, derived_seed(self.seed, self.tries, "compute"))
        for name, value in session.scope.variables.items():
            if isinstance(value, Model) and value.trouble:
                return f"{name} has separation, or did not converge"
            if isinstance(value, MixedModel) and not value.mixed.converged:
                return f"{name} did not converge"
        if unmet := next((code for code in template.require if not as_flag(session.value(code))), None):
            return f"require: {unmet}"
        page = pose_page(template, session)
        parts = {part.id: pose_question(part, session, self.seed) for part in template.parts}
        for part_id, posed in parts.items():
            if mistake := collision(posed):
                return f"{part_id}: the wrong answer {mistake} lies within tolerance of the key"
        lesson = self.file.source.id
        data_hash = f"{derived_seed(*map(fingerprint, data)):012x}"
        self.item = Item(
            lesson,
            template.id,
            template.teaches,
            self.seed,
            template.title,
            page,
            parts,
            data_hash,
            self.file.version,
        )
        return ""

    def _posed_after(self, part: Question, carried: Session) -> Posed | None:
        """The part as it would be with the learner's earlier values, unless they are impossible."""
        earlier = dict(carried.scope.variables)
        try:
            return replace(pose_question(part, carried, self.seed), accepted=[])
        except InterruptError:
            raise
        except RError:
            carried.scope.variables = earlier
            return None

    def mark(self, answers: dict[str, str]) -> dict[str, Verdict]:
        """A part is right too if it follows correctly from a recognised mistake or a near miss."""
        verdicts = mark_as_posed(self.item, answers, self.visible)
        carried = self.session.child(0)
        differs = False
        for part in self.template.parts:
            posed, verdict = self.item.parts[part.id], verdicts[part.id]
            worked = shows_working(posed, verdict)
            follows = self._posed_after(part, carried) if differs else None
            if follows and verdict.outcome == "wrong":
                following = mark(follows, answers.get(part.id, ""), self.visible)
                worked = worked or shows_working(follows, following)
                if following.outcome == "right":
                    remark = _("This follows correctly from your earlier answer, so it earns the mark.")
                    verdicts[part.id] = Verdict("right", remark=remark, value=verdict.value)
            if worked and isinstance(part, Number) and part.name and verdict.value is not None:
                carried.scope.variables[part.name] = number(verdict.value)
                differs = differs or verdict.value != posed.key
        return verdicts

    def holds(self, condition: str) -> bool:
        with blaming(self.where):
            return as_flag(self.session.value(condition))


def mark_as_posed(
    item: Item, answers: dict[str, str], scope: Callable[[], Session] = Session
) -> dict[str, Verdict]:
    """Mark each part against its stored key alone, with no follow-through."""
    return {part_id: mark(posed, answers.get(part_id, ""), scope) for part_id, posed in item.parts.items()}
