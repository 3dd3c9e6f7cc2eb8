"""These forms hold code back, rearrange it or quieten it: formulas, help, pipes and invisible()."""

from tutor.r.errors import unsupported
from tutor.r.runtime.arguments import match_arguments, plain_signature
from tutor.r.runtime.context import Context, Output
from tutor.r.runtime.evaluator import evaluate, special_form
from tutor.r.runtime.scope import Formula, Scope
from tutor.r.syntax.tree import Argument, Call, Name, call
from tutor.r.values.objects import Value
from tutor.text.language import _


@special_form("~", operands=(1, 2))
def _formula(context: Context, node: Call, scope: Scope) -> Value:
    return Formula(node, scope)


@special_form("?")
def _help(context: Context, node: Call, scope: Scope) -> Value:
    return evaluate(context, call("help", *node.operands), scope)


@special_form("%>% |>", operands=(2,))
def _pipe(context: Context, node: Call, scope: Scope) -> Value:
    source, step = node.operands
    if isinstance(step, Name):
        step = Call(step, (), step.place)
    if not isinstance(step, Call) or not step.name[:1].isalpha():
        raise unsupported(_("A pipe into anything but a function call"))
    has_placeholder = any(isinstance(operand, Name) and operand.name == "." for operand in step.operands)
    if node.name == "%>%" and has_placeholder:
        piped = evaluate(context, source, scope)
        return evaluate(context, step, Scope({".": piped}, scope))
    arguments = (Argument(None, source), *step.arguments)
    return evaluate(context, Call(step.function, arguments, step.place), scope)


def _only_argument(context: Context, node: Call, scope: Scope, name: str) -> Value:
    """Evaluate the argument of a form that has one parameter. If it is left out, give NULL."""
    matched, _rest = match_arguments(plain_signature(node.name, (name,)), node.arguments)
    return evaluate(context, matched[name], scope) if matched else None


@special_form("invisible")
def _invisible(context: Context, node: Call, scope: Scope) -> Value:
    value = _only_argument(context, node, scope, "x")
    context.visible = False
    return value


@special_form("suppressWarnings suppressMessages")
def _quietly(context: Context, node: Call, scope: Scope) -> Value:
    emit = context.emit

    def emit_results_only(output: Output) -> None:
        stream, _content = output
        if stream == "out":
            emit(output)

    with context.sending_output(emit_results_only):
        return _only_argument(context, node, scope, "expr")
