"""Help, and the learner's variables."""

from collections import defaultdict

from rich.text import Text

from tutor.r.errors import RError, suggestion
from tutor.r.runtime.evaluator import evaluate
from tutor.r.runtime.lookup import outside_subset
from tutor.r.runtime.registry import BUILTINS, CodeDots, Site, builtin, choose
from tutor.r.syntax.tree import Call, Name, Node
from tutor.r.values.coercion import as_labels, as_text, collation
from tutor.r.values.objects import Value, strings
from tutor.text.language import _, later
from tutor.text.wrapping import wrap

_SYNTAX = {
    "return": (later("Leaves a function with a value."), "f <- function(x) return(2 * x)"),
    "invisible": (later("Gives a value without printing it."), "invisible(1)"),
    "suppressWarnings": (later("Runs code without showing its warnings."), "suppressWarnings(sqrt(-1))"),
    "suppressMessages": (later("Runs code without showing its warnings."), 'suppressMessages(message("no"))'),
}


def _paragraph(text: str, first: str = "", rest: str | None = None) -> str:
    return "".join(line.plain + "\n" for line in wrap(Text(text), 76, first, rest))


def _index() -> str:
    topics = defaultdict(list)
    for name, function in BUILTINS.items():
        topics[function.function.__module__.rpartition(".")[2]].append(name)
    listing = "".join(
        _paragraph(" ".join(sorted(names, key=collation)), f"{topic:14}")
        for topic, names in sorted(topics.items())
    )
    return listing + _("Type ?glm for help on one function. Tab completes names.") + "\n"


@builtin(
    "help",
    "Short help on a function, as ?name gives; with no name, the list of functions.",
    "help(glm)",
    invisible=True,
)
def help_(site: Site, topic: Node | None = None) -> Value:
    if topic is None:
        site.context.write(_index())
        return None
    name = (
        topic.name if isinstance(topic, Name | Call) else as_text(evaluate(site.context, topic, site.scope))
    )
    if name in _SYNTAX:
        usage, (summary, example) = f"{name}(x)", _SYNTAX[name]
    elif name in BUILTINS:
        usage, summary, example = BUILTINS[name].show(), BUILTINS[name].summary, BUILTINS[name].example
    else:
        raise outside_subset(name) or RError(
            _("There is no help on {name}.", name=name) + suggestion(name, BUILTINS)
        )
    indented = "".join(f"  {line}\n" for line in example.split("\n"))
    site.context.write(_paragraph(usage, "", "  ") + _paragraph(_(summary)) + _("Example:") + "\n" + indented)
    return None


@builtin("ls", "The names of your variables.", "ls()")
def ls(site: Site) -> Value:
    return strings(sorted(site.scope.variables, key=collation))


@builtin("rm", "Removes variables.", "x <- 1\nrm(x)", invisible=True)
def rm(site: Site, dots: CodeDots, list_: Value = None) -> Value:
    names = [
        node.name if isinstance(node, Name) else as_text(evaluate(site.context, node, site.scope))
        for _tag, node in dots
    ]
    for name in names + as_labels(list_):
        if site.scope.variables.pop(name, ...) is ...:
            site.context.warn(_("Object {name} not found.", name=name))
    return None


@builtin("q quit", "Says how to leave the console.", "q()", invisible=True)
def quit_(site: Site, save: str = "default") -> Value:
    choose(save, ("default", "no"), "save")
    site.context.notice(_("To leave the console, press Esc in the app, or Ctrl-D in plain mode."))
    return None
