"""The lesson format, as docs/writing-lessons.md describes it."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

FORMAT = 1
Id = Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9-]{0,39}$")]
RName = Annotated[str, Field(pattern=r"^[A-Za-z][A-Za-z0-9._]*$")]
Code = Annotated[str, BeforeValidator(lambda value: value.upper() if value in ("true", "false") else value)]
"""R code. YAML's true and false stand for TRUE and FALSE."""
_MAY_BE_NULL = BeforeValidator(lambda value: None if value in ("~", "null", "Null", "NULL") else value)
"""For fields that are not text, where these words can only mean that there is no value."""


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


def _distinct(what: str, ids: Iterable[str]) -> None:
    if repeated := [name for name, count in Counter(ids).items() if count > 1]:
        raise ValueError(f"two {what} have the id {repeated[0]}; rename one")


class OtherAnswer(Part):
    """An answer other than the key: a typical mistake, or an accepted alternative."""

    id: Id
    value: Code
    feedback: str
    test: Code = ""


class Option(Part):
    id: Id
    text: str
    feedback: str
    right: Code = "FALSE"


class Control(Part):
    name: RName
    label: str
    labels: list[str] = []
    low: Code = Field("1", alias="from")
    high: Code = Field("1", alias="to")
    by: Code = "1"
    start: Code = ""


class Draw(Part):
    into: RName
    code: Code
    sizes: list[Annotated[int, Field(ge=1)]] = Field([1, 10, 1000], min_length=1, max_length=4)
    at_least: int = Field(1000, ge=1, le=20_000)


class Shown(Part):
    id: Id
    title: str = ""
    text: str = ""
    setup: Code = ""
    compute: Code = ""
    show: Code = ""
    figure: Code = ""
    claims: dict[str, Code] = {}


class ExplainStep(Shown):
    kind: Literal["explain"]


class QuestionStep(Shown):
    question: str
    hints: list[str] = []
    explanation: str


class ComputedStep(QuestionStep):
    answer: Code
    accepted: list[OtherAnswer] = []
    wrong: list[OtherAnswer] = []
    constant: bool = False

    @model_validator(mode="after")
    def _variants_differ(self) -> Self:
        _distinct("answers", (each.id for each in self.accepted + self.wrong))
        return self


class NumberStep(ComputedStep):
    kind: Literal["number"]
    digits: Annotated[int | None, Field(ge=1, le=10), _MAY_BE_NULL] = None
    decimals: Annotated[int | None, Field(ge=0, le=10), _MAY_BE_NULL] = None
    exact: bool = False
    percent: bool = False
    name: Annotated[RName | None, BeforeValidator(lambda value: None if value == "~" else value)] = None

    @model_validator(mode="after")
    def _one_precision(self) -> Self:
        if (self.digits is not None) + (self.decimals is not None) + self.exact != 1:
            raise ValueError("give exactly one of digits, decimals and exact")
        return self


class CommandStep(ComputedStep):
    kind: Literal["console"]
    test: Code = ""


class ListedStep(QuestionStep):
    options: list[Option] = Field(min_length=2, max_length=8)

    @model_validator(mode="after")
    def _options_differ(self) -> Self:
        _distinct("options", (each.id for each in self.options))
        return self


class ChoiceStep(ListedStep):
    kind: Literal["choice"]
    several: bool = False
    shuffle: bool = True


class OrderStep(ListedStep):
    kind: Literal["order"]


class ExperimentStep(Shown):
    kind: Literal["experiment"]
    question: str
    predictions: list[str] = Field([], max_length=6)
    task: str
    controls: list[Control] = Field([], max_length=3)
    draw: Annotated[Draw | None, _MAY_BE_NULL] = None
    update: Code = ""
    readout: str = ""
    explanation: str

    @model_validator(mode="after")
    def _something_moves(self) -> Self:
        if not self.figure or not (self.controls or self.draw):
            raise ValueError("an experiment needs a figure, and controls or a draw")
        return self


AnyQuestionStep = NumberStep | ChoiceStep | OrderStep | CommandStep
Step = Annotated[ExplainStep | AnyQuestionStep | ExperimentStep, Field(discriminator="kind")]


class Template(Shown):
    teaches: Id
    stories: list[dict[RName, str]] = []
    require: list[Code] = []
    parts: list[Annotated[NumberStep | ChoiceStep | OrderStep, Field(discriminator="kind")]] = Field(
        min_length=1, max_length=3
    )

    @model_validator(mode="after")
    def _parts_share_the_page(self) -> Self:
        _distinct("parts", (each.id for each in self.parts))
        if any(each.setup or each.compute or each.show or each.figure or each.text for each in self.parts):
            raise ValueError("text, setup, compute, show and figure belong to the template, not to its parts")
        return self


class Lesson(Part):
    format: int = Field(ge=1, le=FORMAT)
    id: Id
    number: int = Field(ge=1, le=999)
    title: str
    summary: str = ""
    language: Literal["en", "ja"] = "en"
    data: dict[RName, str] = {}
    setup: Code = ""
    compute: Code = ""
    steps: list[Step] = Field(min_length=1)
    quiz: list[Template] = []
    translations: dict[Literal["en", "ja"], dict[str, str]] = {}

    @model_validator(mode="after")
    def _ids_fit(self) -> Self:
        _distinct("steps or templates", (each.id for each in [*self.steps, *self.quiz]))
        for template in self.quiz:
            if template.teaches not in {step.id for step in self.steps}:
                raise ValueError(
                    f"the template {template.id} teaches {template.teaches}, which is not a step here"
                )
        return self


class Term(Part):
    id: Id
    title: str
    text: str


class Glossary(Part):
    terms: list[Term]
