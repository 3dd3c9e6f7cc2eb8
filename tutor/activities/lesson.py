"""A learner's way through a lesson."""

from tutor.activities.activity import Activity, Choice, Learner, Menu, confirmation
from tutor.activities.console.workspace import Desk
from tutor.activities.steps.base import BrokenState, Setting, StepState
from tutor.activities.steps.experiment import ExperimentState
from tutor.activities.steps.question import QuestionState
from tutor.activities.views import Entry, View
from tutor.errors import TutorError
from tutor.lessons.catalogue import LessonError, Outline
from tutor.lessons.evaluation import derived_seed
from tutor.lessons.loader import load_lesson
from tutor.lessons.questions import Page
from tutor.lessons.schema import Experiment, Explain
from tutor.lessons.seeded_lesson import Stage
from tutor.progress.summary import Progress
from tutor.quizzes.attempts import stored_runs
from tutor.r.runtime.scope import Pending
from tutor.r.session import Session
from tutor.r.values.objects import Value
from tutor.text.language import _


class Walk(Activity):
    held = False
    """Set while a teacher keeps the class on this step."""

    def __init__(self, learner: Learner, outline: Outline, step: str | None = None) -> None:
        self.learner, self.file = learner, load_lesson(outline.path)
        self.outline = (
            outline
            if list(outline.steps) == [each.id for each in self.file.source.steps]
            else self.file.outline()
        )
        log, lesson = learner.log, outline.id
        # An imported record keeps the seed that it was answered under.
        seed = (
            last.body["seed"]
            if (last := log.latest("attempt", f"{lesson}/"))
            else derived_seed(learner.identity, lesson)
        )
        stage, resets = Stage(self.file, seed, learner.monitor), log.events("reset", lesson)
        reset_rank = resets[-1].rank if resets else 0.0
        if stage.draws:
            stage.runs = stored_runs(
                (each for each in log.events("run", f"{lesson}/") if each.rank > reset_rank), stage.data_hash
            )
        self.setting = Setting(stage, log, self.desk, reset_rank)
        self._desk: Desk | None = None
        self._public: Session | None = None
        self._set_up_to = -1
        self._provided: dict[str, object] = {}
        steps = list(self.outline.steps)
        if step is None and (last := log.latest("position", f"{lesson}/")):
            step = last.topic.partition("/")[2]
        if step not in steps:  # A first visit, or the step has been removed since.
            done = Progress(learner).done if step else set()
            step = next((each for each in steps if f"{lesson}/{each}" not in done), steps[0])
        self.go(steps.index(step))

    def go(self, index: int) -> "Walk":
        step = self.file.lesson.steps[index]
        state: StepState
        try:
            if isinstance(step, Experiment):
                state = ExperimentState(self.setting, step)
            else:
                state = (StepState if isinstance(step, Explain) else QuestionState)(self.setting, step)
        except LessonError as error:
            state = BrokenState(step, self.learner.explain(error))
        self.learner.log.add("position", self.setting.topic(step))
        self.index, self.state = index, state
        return self

    @property
    def heading(self) -> str:
        return f"{self.outline.number} {self.outline.title}"

    @property
    def status(self) -> str:
        simulated = self.setting.stage.is_simulated
        labels = [_("held")] * self.held + [_("simulated data")] * simulated
        return " · ".join([*labels, f"{self.index + 1}/{len(self.outline.steps)}"])

    @property
    def place(self) -> object:
        return id(self), self.index

    def view(self) -> View:
        return self.state.view()

    def _new_variables(self, index: int) -> dict[str, Value | Pending]:
        """From a run of the setup that shares no scope with the keys."""
        stage, index = self.setting.stage, min(index, len(self.outline.steps) - 1)
        self._public = self._public or stage.fresh_session(-1)
        stage.set_up_steps(self._public, range(self._set_up_to + 1, index + 1))
        self._set_up_to = index
        values: dict[str, Value | Pending] = {**self._public.scope.variables, **stage.run_values()}
        before, self._provided = self._provided, {**self._public.scope.variables, **stage.runs}
        return {name: values[name] for name, each in self._provided.items() if before.get(name) is not each}

    def desk(self) -> Desk:
        self._desk = self._desk or Desk(self.learner, self.outline.id, self._new_variables)
        self._desk.reach(self.index)
        return self._desk

    def _onward(self) -> Activity:
        if self.held:
            raise TutorError(_("Your teacher is holding the class here."))
        return self.go(self.index + 1) if self.index + 1 < len(self.outline.steps) else self._ending()

    def submit(self, raw: str) -> Activity | None:
        return self._onward() if self.state.submit(raw) else None

    def actions(self) -> dict[str, str]:
        back = {"back": _("Back")} if self.index else {}
        return self.state.actions() | {
            "console": _("Console"),
            **back,
            "skip": _("Skip"),
            "steps": _("Steps"),
            "reset": _("Reset"),
        }

    def act(self, name: str, argument: str) -> Activity | None:
        if name == "back":
            return self.go(self.index - 1)
        if name == "skip":
            return self._onward()
        if name == "steps":
            menu = Menu(lambda: self.heading, self._step_choices, self, selected=str(self.index + 1))
            return menu.submit(argument) if argument else menu
        if name == "reset":
            question = _(
                "Put this lesson's data back as they were? Your console variables and simulations here "
                "are forgotten, and its questions open again. Your marks stay."
            )
            return confirmation(question, _("Yes, reset"), self._reset, self)
        self.state.act(name, argument)
        return None

    def _reset(self) -> Activity:
        self.learner.log.add("reset", self.outline.id)
        return Walk(self.learner, self.outline, self.state.step.id)

    def _step_choices(self) -> list[Choice]:
        done = Progress(self.learner).done
        kinds = {"explain": "", "experiment": _("experiment")}
        return [
            (
                Entry(
                    str(at + 1),
                    f"{'✓' if self.setting.topic(step) in done else ' '} {self.outline.step_title(step.id)}",
                    kinds.get(step.kind, _("question")),
                ),
                lambda at=at: self.go(at),  # type: ignore[misc]
            )
            for at, step in enumerate(self.file.source.steps)
        ]

    def _ending(self) -> Activity:
        from tutor.activities.quiz.sitting import start_quiz

        learner, outline = self.learner, self.outline
        progress = Progress(learner)
        left = [at for at, step in enumerate(outline.steps) if f"{outline.id}/{step}" not in progress.done]
        if not left:
            learner.log.add("finished", outline.id)

        def choices() -> list[Choice]:
            found: list[Choice] = []
            if following := learner.course.after(outline.id):
                found.append(
                    (
                        Entry("n", _("Next lesson: {title}", title=following.title)),
                        lambda: Walk(learner, following),
                    )
                )
            if left:
                found.append(
                    (
                        Entry("s", _("Go back to what you skipped ({count})", count=len(left))),
                        lambda: self.go(left[0]),
                    )
                )
            if outline.templates:
                found.append(
                    (Entry("q", _("A short quiz on this lesson")), lambda: start_quiz(learner, [outline.id]))
                )
            return [*found, (Entry("r", _("Read the last page again")), lambda: self)]

        def page() -> Page:
            first = sum(progress.first_tries.get(f"{outline.id}/{step}", False) for step in outline.questions)
            return Page(
                _(
                    "You have reached the end of this lesson. Right at the first try: {right} of {total}.",
                    right=first,
                    total=len(outline.questions),
                )
            )

        return Menu(lambda: self.heading, choices, None, page)

    def change_language(self) -> None:
        self.state.reword(self.file.lesson.steps[self.index])
