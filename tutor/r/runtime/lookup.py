"""Finding a name, and saying what was probably meant when it is not there."""

import math
import string
import sys

from tutor.r.errors import RError, suggestion, unsupported
from tutor.r.runtime.registry import BUILTINS, Builtin
from tutor.r.runtime.scope import Closure, Scope
from tutor.r.syntax.deparse import quote_name
from tutor.r.syntax.tree import Name
from tutor.r.values.objects import DataFrame, Value, logical, number, record, same_but_for_width, strings
from tutor.text.language import _

CONSTANTS = Scope(
    {
        "pi": number(math.pi),
        "T": logical(True),
        "F": logical(False),
        "letters": strings(string.ascii_lowercase),
        "LETTERS": strings(string.ascii_uppercase),
        ".Machine": record(
            {
                "double.eps": number(sys.float_info.epsilon),
                "double.xmin": number(sys.float_info.min),
                "double.xmax": number(sys.float_info.max),
                "integer.max": number(2**31 - 1, "integer"),
            }
        ),
    }
)
# Well-known parts of R that the console lacks, with the nearest thing that it has.
_ELSEWHERE = {
    "lm": "glm(y ~ x, family = gaussian)",
    "aov": 'anova(glm(y ~ f, family = gaussian), test = "F")',
    "t.test": "glm(y ~ f, family = gaussian)",
    "chisq.test": "glm(n ~ a + b, family = poisson)",
    "glm.nb": "glm(y ~ x, family = quasipoisson)",
    "lmer": "glmer()",
    "glmmML": "glmer()",
    "ggplot": "plot()",
    "qplot": "plot()",
    "View": "head()",
    "step": "drop1()",
    "stepAIC": "drop1()",
    "Anova": "drop1()",
    "group_by": "aggregate()",
    "summarise": "aggregate()",
    "summarize": "aggregate()",
    "attach": "with()",
    "within": "transform()",
    "vector": "numeric()",
    "merge": "match()",
    "mapply": "sapply()",
    "title": "plot(main = )",
    "arrows": "segments()",
    "ordered": "factor()",
    "optim": "optimize()",
    "ln": "log()",
    "read_csv": "read.csv()",
    "read.xlsx": "read_excel()",
    **dict.fromkeys(
        (
            *(
                "install.packages",
                "setwd",
                "system",
                "eval",
                "parse",
                "get",
                "assign",
                "environment",
                "tryCatch",
            ),
            *("try", "switch", "write.csv", "write.table", "save", "load", "saveRDS", "readRDS", "readLines"),
            *(
                "jitter",
                "grid",
                "qqnorm",
                "qqline",
                "outer",
                "drop",
                "axis",
                "rect",
                "polygon",
                "sub",
                "add1",
            ),
            *("png", "pdf", "dev.off", "file.choose", "array", "as.Date", "nls", "gam", "pairs", "do.call"),
        ),
        "",
    ),
}


def outside_subset(name: str) -> RError | None:
    if name not in _ELSEWHERE:
        return None
    return unsupported(f"{name}()", _ELSEWHERE[name] and _("Try {instead}.", instead=_ELSEWHERE[name]))


def find_variable(node: Name, scope: Scope) -> Value:
    name = node.name
    holder: Scope | None = scope
    while holder is not None:
        if name in holder.variables:
            return holder.own(name)
        holder = holder.parent
    if wide := same_but_for_width(name, scope.visible_names()):
        return find_variable(Name(wide), scope)
    if name in BUILTINS:
        return BUILTINS[name]
    frames = [
        key
        for each in scope.chain()
        for key, value in each.variables.items()
        if isinstance(value, DataFrame) and name in value.columns
    ]
    begun = [
        quote_name(each)
        for each in scope.visible_names()
        if each.startswith(name) and quote_name(each) != each
    ]
    if begun:  # Such as a column called Temp (°C), which needs backticks.
        raise RError(
            _("Object {name} not found.", name=name) + " " + _("Did you mean {name}?", name=begun[0]),
            node.place,
        )
    hint = (
        " "
        + _(
            "It is a column of {frame}: write {frame}${name}, or give data = {frame}.",
            frame=frames[0],
            name=name,
        )
        if frames
        else suggestion(name, [*scope.visible_names(), "TRUE", "FALSE", "NULL"])
        or suggestion(name, BUILTINS, 0.8)
    )
    raise RError(_("Object {name} not found.", name=name) + hint, node.place)


def find_function(name: str, scope: Scope) -> Value:
    """As in R, a variable that is not a function does not hide one of the same name."""
    shadowed = False
    for holder in scope.chain():
        if name in holder.variables:
            if isinstance(value := holder.own(name), Closure | Builtin):
                return value
            shadowed = True
    if name in BUILTINS:
        return BUILTINS[name]
    if shadowed:
        raise RError(
            _("{name} is not a function. To pick values from it write [ ]; to multiply, write *.", name=name)
        )
    own = [
        key for each in scope.chain() for key, value in each.variables.items() if isinstance(value, Closure)
    ]
    hint = suggestion(name, [*own, *BUILTINS]) or " " + _("The console has a part of R; help() lists it.")
    raise outside_subset(name) or RError(_("Could not find the function {name}.", name=name) + hint)
