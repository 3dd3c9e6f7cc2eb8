"""The evaluator runs parse trees. The special forms, such as `if` and `<-`, are in `forms`."""

import sys
from collections.abc import Callable, Container
from functools import partial
from typing import NamedTuple

from tutor.r.errors import RError
from tutor.r.runtime import operators
from tutor.r.runtime.arguments import (
    DOTS,
    Unmatched,
    match_arguments,
    missing_argument,
    needs_argument,
    plain_signature,
)
from tutor.r.runtime.context import Context
from tutor.r.runtime.lookup import find_function, find_variable
from tutor.r.runtime.registry import Builtin, Site
from tutor.r.runtime.scope import Closure, Pending, Scope
from tutor.r.runtime.slips import explain_slip
from tutor.r.syntax.tree import Argument, Call, Constant, Name, Node
from tutor.r.values.coercion import Named, as_text
from tutor.r.values.indexing import has_fields
from tutor.r.values.kept_rows import refuse_misplaced_rows
from tutor.r.values.objects import DataFrame, Value, Vector, class_name
from tutor.text.language import _

DEEPEST_RECURSION = 100
ONE_OR_MORE = range(1, sys.maxsize)

FormRunner = Callable[[Context, Call, Scope], Value]


class _Form(NamedTuple):
    run: FormRunner
    operand_counts: Container[int] | None


_FORMS: dict[str, _Form] = {}


def special_form(names: str, operands: Container[int] | None = None) -> Callable[[FormRunner], FormRunner]:
    """Register a form under each word of `names`. `operands` holds the numbers of operands that it allows."""

    def register(run: FormRunner) -> FormRunner:
        for name in names.split():
            _FORMS[name] = _Form(run, operands)
        return run

    return register


class Jump(Exception):
    """A `break`, `next` or `return` is on its way out to the loop or function that it leaves."""

    def __init__(self, word: str, value: Value = None) -> None:
        self.word = word
        self.value = value

    def as_error(self) -> RError:
        """Make the error for a jump that has no such loop or function around it."""
        return RError(_("{word} has nothing to leave here.", word=self.word))


def evaluate(context: Context, node: Node, scope: Scope) -> Value:
    """Give the value of the code, and leave in `context.visible` whether the prompt would print it."""
    context.visible = True
    if isinstance(node, Name):
        return find_variable(node, scope)
    if isinstance(node, Constant):
        return node.value  # type: ignore[no-any-return]
    if not isinstance(node, Call):
        return Closure(node, scope)
    try:
        context.tick()
        result = _evaluate_call(context, node, scope)
        if isinstance(result, Vector):
            context.count_made(len(result.data))
        elif isinstance(result, DataFrame):
            context.count_made(result.height * len(result.columns))
        return result
    except RError as error:
        if error.place is None:  # The innermost call that has a place is the one pointed at.
            error.place = node.place
        explain_slip(error, node)
        raise


def _evaluate_call(context: Context, node: Call, scope: Scope) -> Value:
    name = node.name
    if name in _FORMS:
        check_operand_count(node)
        return _FORMS[name].run(context, node, scope)
    if name in operators.BINARY or name in operators.UNARY:
        values = [evaluate(context, operand, scope) for operand in node.operands]
        context.visible = True
        if len(values) == 2 and name in operators.BINARY:
            return operators.binary(context, name, *values)
        if len(values) == 1 and name in operators.UNARY:
            return operators.unary(name, *values)
        raise wrong_operands(name)
    function = find_function(name, scope) if name else evaluate(context, node.function, scope)
    return call_function(context, function, node, scope)


def wrong_operands(name: str) -> RError:
    return RError(_("{function} cannot take these arguments.", function=name))


def check_operand_count(node: Call) -> None:
    """Refuse a special form that has too few or too many operands.

    The parser never builds such a call, but one can be made by name, as in sapply(x, "if").
    """
    form = _FORMS.get(node.name)
    if form is None or form.operand_counts is None:
        return
    if len(node.operands) not in form.operand_counts:
        raise wrong_operands(node.name)


def call_function(context: Context, function: Value, node: Call, scope: Scope) -> Value:
    """Call a function on the arguments of `node`, which are evaluated in `scope`."""
    if isinstance(function, Builtin):
        return _call_builtin(context, function, node, scope)
    if isinstance(function, Closure):
        return _call_closure(context, function, node, scope)
    raise RError(_("A {kind} is not a function. To multiply, write *.", kind=class_name(function)))


def apply(site: Site, function: Value, arguments: Named) -> Value:
    """Call a function, or the name of one, on values."""
    site.context.tick()
    nodes = tuple(Argument(name, Constant(value, "")) for name, value in arguments)
    if isinstance(function, Vector):
        return evaluate(site.context, Call(Name(as_text(function)), nodes), site.scope)
    name = function.name if isinstance(function, Builtin) else "FUN"
    return call_function(site.context, function, Call(Name(name), nodes), site.scope)


def data_scope(data: Value, scope: Scope) -> Scope:
    """Give a scope in which the columns or parts of `data` are variables."""
    if isinstance(data, DataFrame):
        return Scope(dict(data.columns), scope)
    if data is None:
        return scope
    if not has_fields(data):
        raise RError(_("The data must be a data frame, not a {kind}.", kind=class_name(data)))
    names = data.part_names() or []
    return Scope({name: Pending(partial(data.part, name)) for name in names}, scope)


def _dispatching_argument(node: Call, parameter: str) -> Node | None:
    """Find the argument by whose class R chooses a method. Failing a name, it is the first unnamed one."""
    for wanted in (parameter, "formula", None):
        for tag, argument in node.arguments:
            if tag == wanted:
                return argument
    return None


def _dots(context: Context, function: Builtin, rest: Unmatched, scope: Scope) -> object:
    """Give the arguments for `...` as the function's annotation asks: `CodeDots`, `Dots` or `Values`."""
    if function.parameters[DOTS].convert is None:
        return rest
    if function.takes_any_name:
        return [(tag, evaluate(context, argument, scope)) for tag, argument in rest]
    return [evaluate(context, argument, scope) for _tag, argument in rest]


def _call_builtin(context: Context, function: Builtin, node: Call, scope: Scope) -> Value:
    signature = function.usual_signature
    first_node = None
    first_value = None
    if function.dispatches_on:
        first_node = _dispatching_argument(node, function.dispatches_on)
    if first_node is not None:
        first_value = evaluate(context, first_node, scope)
        signature = function.signature_for(first_value)
    matched, rest = match_arguments(signature, node.arguments)

    site = Site(context, scope, node, matched)
    keywords: dict[str, object] = {"site": site} if function.wants_site else {}
    for name, parameter in function.parameters.items():
        if name == DOTS:
            keywords[parameter.python_name] = _dots(context, function, rest, scope)
        elif name not in matched:
            if parameter.is_required:
                raise missing_argument(function.name, name)
        elif parameter.convert is None:
            keywords[parameter.python_name] = matched[name]
        else:
            # The first argument has been evaluated already, and must not run twice.
            value = first_value if matched[name] is first_node else evaluate(context, matched[name], scope)
            refuse_misplaced_rows(value, *keywords.values())
            keywords[parameter.python_name] = function.converted(name, value)
    result = function.function(**keywords)
    if not site.keep_visibility:
        context.visible = not function.invisible
    return result


def _pending_default(context: Context, function: str, parameter: Argument, local: Scope) -> Pending:
    """Stand in for an argument that was not given. As in R, it needs a default only if it is used."""
    name, default = parameter

    def compute() -> Value:
        if default is None:
            raise RError(needs_argument(function, name or ""))
        return evaluate(context, default, local)

    return Pending(compute)


def _call_closure(context: Context, function: Closure, node: Call, scope: Scope) -> Value:
    function_name = node.name or "function"
    signature = plain_signature(function_name, function.node.parameter_names)
    matched, _rest = match_arguments(signature, node.arguments)
    local = Scope({}, function.scope)
    for parameter in function.node.parameters:
        name = parameter.name
        assert name is not None
        if name in matched:
            local.variables[name] = evaluate(context, matched[name], scope)
        else:
            local.variables[name] = _pending_default(context, function_name, parameter, local)
    if context.depth >= DEEPEST_RECURSION:
        raise RError(_("Functions may call each other {limit} deep at most.", limit=DEEPEST_RECURSION))
    context.depth += 1
    try:
        return evaluate(context, function.node.body, local)
    except Jump as jump:
        if jump.word != "return":
            raise jump.as_error() from None
        return jump.value
    finally:
        context.depth -= 1
