"""Runs parse trees."""

import inspect
import sys
from collections.abc import Callable, Container, Sequence
from functools import partial

from tutor.r.errors import RError, equals_hint, for_mixed_models, unsupported
from tutor.r.runtime import operators
from tutor.r.runtime.arguments import DOTS, match_arguments, missing_argument, own_signature
from tutor.r.runtime.context import Context
from tutor.r.runtime.lookup import find_function, find_variable
from tutor.r.runtime.registry import Builtin, Parameter, Site
from tutor.r.runtime.scope import Closure, Formula, Pending, Scope
from tutor.r.syntax.deparse import deparse
from tutor.r.syntax.parser import literal_text
from tutor.r.syntax.tree import Argument, Call, Constant, Name, Node, call
from tutor.r.values import indexing, replacement
from tutor.r.values.coercion import Named, as_factor, as_flag, as_float, as_text, as_vector, elements
from tutor.r.values.kept_rows import refuse_misplaced_rows
from tutor.r.values.objects import NA, DataFrame, RList, Value, Vector, describe, logical, strings
from tutor.text.language import _

DEEPEST_RECURSION = 100


class Jump(Exception):
    """break, next or return, on its way out."""

    def __init__(self, word: str, value: Value = None) -> None:
        self.word, self.value = word, value


def evaluate(context: Context, node: Node, scope: Scope) -> Value:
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
        error.place = error.place or node.place
        raise


def _evaluate_call(context: Context, node: Call, scope: Scope) -> Value:
    name = node.name
    if name in _FORMS:
        _check_form(node)
        return _FORMS[name](context, node, scope)
    if name in operators.BINARY or name == "!":
        values = [evaluate(context, each, scope) for each in node.operands]
        context.visible = True
        if len(values) == 2 and name != "!":
            return operators.binary(context, name, *values)
        if len(values) == 1 and name in ("+", "-", "!"):
            return operators.unary(name, *values)
        raise _wrong_operands(name)
    function = find_function(name, scope) if name else evaluate(context, node.function, scope)
    return call_function(context, function, node, scope)


def _wrong_operands(name: str) -> RError:
    return RError(_("{function} cannot take these arguments.", function=name))


def _check_form(node: Call) -> None:
    """The parser builds these calls properly, but they can also be made by name, as in sapply(x, "[", 1)."""
    name = node.name
    if name not in _OPERAND_COUNTS:
        return
    operands = node.operands
    if len(operands) not in _OPERAND_COUNTS[name]:
        raise _wrong_operands(name)
    if name == "$" and not isinstance(operands[1], Name):
        raise _wrong_operands(name)


def call_function(context: Context, function: Value, node: Call, scope: Scope) -> Value:
    if isinstance(function, Builtin):
        return _call_builtin(context, function, node, scope)
    if isinstance(function, Closure):
        return _call_closure(context, function, node, scope)
    raise RError(_("A {kind} is not a function. To multiply, write *.", kind=describe(function)))


def apply(site: Site, function: Value, arguments: Named) -> Value:
    """Call a function, or the name of one, on values."""
    site.context.tick()
    nodes = tuple(Argument(name, Constant(value, "")) for name, value in arguments)
    if isinstance(function, Vector):
        return evaluate(site.context, Call(Name(as_text(function)), nodes), site.scope)
    name = function.name if isinstance(function, Builtin) else "FUN"
    return call_function(site.context, function, Call(Name(name), nodes), site.scope)


def inside(data: Value, scope: Scope) -> Scope:
    """A scope where the columns of `data` are variables."""
    if isinstance(data, DataFrame):
        return Scope(dict(data.columns), scope)
    if data is None:
        return scope
    if isinstance(data, Vector) or (data.part_names() is None and not isinstance(data, RList)):
        raise RError(_("The data must be a data frame, not a {kind}.", kind=describe(data)))
    return Scope({name: Pending(partial(data.part, name)) for name in data.part_names() or ()}, scope)


def _first_argument(node: Call, name: str) -> Node | None:
    """The argument by whose class R chooses a method."""
    for wanted in (name, "formula", None):
        for tag, argument in node.arguments:
            if tag == wanted:
                return argument
    return None


def _converted(function: Builtin, name: str, parameter: Parameter, value: Value) -> object:
    if value is None and parameter.optional:
        return None
    assert parameter.convert is not None
    try:
        return parameter.convert(value)
    except RError as error:
        if describe(value) == "glmerMod":
            raise for_mixed_models(function.name) from None
        raise RError(f"{function.name}({name} = …): {error.message}") from None


def _call_builtin(context: Context, function: Builtin, node: Call, scope: Scope) -> Value:
    signature = function.usual_signature
    first_node = first_value = None
    if function.dispatches_on:
        first_node = _first_argument(node, function.dispatches_on)
    if first_node is not None:
        first_value = evaluate(context, first_node, scope)
        signature = function.signature_for(first_value)
    matched, rest = match_arguments(signature, node.arguments)

    site = Site(context, scope, node, matched)
    keywords: dict[str, object] = {"site": site} if function.wants_site else {}
    for name, parameter in function.parameters.items():
        if name == DOTS:
            if parameter.convert is None:
                keywords[parameter.python_name] = rest
            elif function.takes_any_name:
                keywords[parameter.python_name] = [
                    (tag, evaluate(context, each, scope)) for tag, each in rest
                ]
            else:
                keywords[parameter.python_name] = [evaluate(context, each, scope) for _tag, each in rest]
        elif name not in matched:
            if parameter.default is inspect.Parameter.empty:
                raise missing_argument(function.name, name)
        elif parameter.convert is None:
            keywords[parameter.python_name] = matched[name]
        else:
            value = first_value if matched[name] is first_node else evaluate(context, matched[name], scope)
            refuse_misplaced_rows(value, *keywords.values())
            keywords[parameter.python_name] = _converted(function, name, parameter, value)
    result = function.function(**keywords)
    if not site.keep_visibility:
        context.visible = not function.invisible
    return result


def _call_closure(context: Context, function: Closure, node: Call, scope: Scope) -> Value:
    parameters = function.node.parameters
    signature = own_signature(node.name or "function", tuple([name or "" for name, _default in parameters]))
    matched, _rest = match_arguments(signature, node.arguments)
    local = Scope({}, function.scope)

    def default_for(name: str, default: Node | None) -> Pending:
        def compute() -> Value:
            if default is None:
                raise RError(
                    _("{function}() needs its argument {name}.", function=node.name or "function", name=name)
                )
            return evaluate(context, default, local)

        return Pending(compute)

    for name, default in parameters:
        assert name is not None
        local.variables[name] = (
            evaluate(context, matched[name], scope) if name in matched else default_for(name, default)
        )
    if context.depth >= DEEPEST_RECURSION:
        raise RError(_("Functions may call each other {limit} deep at most.", limit=DEEPEST_RECURSION))
    context.depth += 1
    try:
        return evaluate(context, function.node.body, local)
    except Jump as jump:
        if jump.word != "return":
            raise RError(_("{word} has nothing to leave here.", word=jump.word)) from None
        return jump.value
    finally:
        context.depth -= 1


def _indices(context: Context, arguments: Sequence[Argument], scope: Scope) -> list[indexing.Index]:
    if any(name for name, _node in arguments):
        raise RError(equals_hint())
    return [None if each is None else as_vector(evaluate(context, each, scope)) for _name, each in arguments]


def _index(context: Context, node: Call, scope: Scope) -> Value:
    target = evaluate(context, node.operands[0], scope)
    drop = [
        as_flag(evaluate(context, each, scope)) for name, each in node.arguments if name == "drop" and each
    ]
    indices = _indices(context, [each for each in node.arguments[1:] if each.name != "drop"], scope)
    context.visible = True
    value = (
        indexing.subset(target, indices, all(drop)) if node.name == "[" else indexing.element(target, indices)
    )
    return (
        as_factor(value)
        if any(drop) and isinstance(target, Vector) and isinstance(value, Vector) and value.levels
        else value
    )


def _field(context: Context, node: Call, scope: Scope) -> Value:
    target, name = node.operands
    value = indexing.field(evaluate(context, target, scope), name.name)  # type: ignore[union-attr]
    context.visible = True
    return value


def _to_be_changed(context: Context, node: Node, scope: Scope) -> Value:
    """In d$new[condition] <- value, a column that is not there yet is all NA."""
    if isinstance(node, Call) and node.name == "$":
        _check_form(node)
        frame = evaluate(context, node.operands[0], scope)
        if isinstance(frame, DataFrame):
            column = frame.columns.get(deparse(node.operands[1]).strip("`"))
            return logical(NA).recycled(frame.height) if column is None else column
    return evaluate(context, node, scope)


def _store(context: Context, target: Node, value: Value, scope: Scope, outer: bool) -> None:
    if name := target.name if isinstance(target, Name) else literal_text(target):
        if outer:  # The last scope holds R's constants, and is shared.
            above = list(scope.chain())[:-1]
            scope = next((each for each in above[1:] if name in each.variables), context.scope)
        scope.variables[name] = value
        return
    if not isinstance(target, Call) or not target.operands or target.name in operators.BINARY:
        raise RError(_("Only a name, or a part of a variable, can be assigned to.") + " " + equals_hint())
    _check_form(target)
    if target.name not in ("$", "[", "[[") and len(target.arguments) > 1:
        raise _wrong_operands(f"{target.name}() <-")
    owner = target.operands[0]
    old = _to_be_changed(context, owner, scope)
    if target.name == "$":
        new = replacement.set_field(old, target.operands[1].name, value)  # type: ignore[union-attr]
    elif target.name in ("[", "[["):
        setter = replacement.set_subset if target.name == "[" else replacement.set_element
        new = setter(old, _indices(context, target.arguments[1:], scope), value)
    else:
        new = replacement.set_attribute(target.name, old, value)
    _store(context, owner, new, scope, outer)


def _assign(context: Context, node: Call, scope: Scope) -> Value:
    target, source = node.operands
    value = evaluate(context, source, scope)
    _store(context, target, value, scope, outer=node.name == "<<-")
    context.visible = False
    return value


def _block(context: Context, node: Call, scope: Scope) -> Value:
    value = None
    for statement in node.operands:
        value = evaluate(context, statement, scope)
    context.visible |= node.name == "("
    return value


def _if(context: Context, node: Call, scope: Scope) -> Value:
    condition, *branches = node.operands
    chosen = branches[:1] if as_flag(evaluate(context, condition, scope)) else branches[1:]
    context.visible = False
    return evaluate(context, chosen[0], scope) if chosen else None


def _loop(context: Context, node: Call, scope: Scope) -> Value:
    *header, body = node.operands
    over = evaluate(context, header[1], scope) if node.name == "for" else None
    items = elements(
        strings(over.levels).take(over.data.astype(int) - 1)
        if isinstance(over, Vector) and over.levels
        else over
    )
    while node.name != "while" or as_flag(evaluate(context, header[0], scope)):
        context.tick()
        if node.name == "for":
            try:
                _store(context, header[0], next(items), scope, outer=False)
            except StopIteration:
                break
        try:
            evaluate(context, body, scope)
        except Jump as jump:
            if jump.word == "return":
                raise
            if jump.word == "break":
                break
    context.visible = False
    return None


def _only_argument(context: Context, node: Call, scope: Scope, name: str) -> Value:
    matched, _rest = match_arguments(own_signature(node.name, (name,)), node.arguments)
    return evaluate(context, matched[name], scope) if matched else None


def _quietly(context: Context, node: Call, scope: Scope) -> Value:
    emit = context.emit
    context.emit = lambda output: emit(output) if output[0] == "out" else None
    try:
        return _only_argument(context, node, scope, "expr")
    finally:
        context.emit = emit


def _jump(context: Context, node: Call, scope: Scope) -> Value:
    raise Jump(node.name, evaluate(context, node.operands[0], scope) if node.operands else None)


def _short_circuit(context: Context, node: Call, scope: Scope) -> Value:
    left = as_float(evaluate(context, node.operands[0], scope))
    if left == left and bool(left) == (node.name == "||"):
        return logical(bool(left))
    right = as_float(evaluate(context, node.operands[1], scope))
    return operators.binary(context, node.name[0], logical(left), logical(right))


def _pipe(context: Context, node: Call, scope: Scope) -> Value:
    source, step = node.operands
    step = Call(step, (), step.place) if isinstance(step, Name) else step
    if not isinstance(step, Call) or not step.name[:1].isalpha():
        raise unsupported(_("A pipe into anything but a function call"))
    if node.name == "%>%" and any(isinstance(each, Name) and each.name == "." for each in step.operands):
        return evaluate(context, step, Scope({".": evaluate(context, source, scope)}, scope))
    return evaluate(
        context, Call(step.function, (Argument(None, source), *step.arguments), step.place), scope
    )


def _invisible(context: Context, node: Call, scope: Scope) -> Value:
    value = _only_argument(context, node, scope, "x")
    context.visible = False
    return value


_OPERAND_COUNTS: dict[str, Container[int]] = {
    **dict.fromkeys(("<-", "<<-", "=", "$", "&&", "||", "%>%", "|>", "while"), (2,)),
    **dict.fromkeys(("[", "[["), range(1, sys.maxsize)),
    **dict.fromkeys(("(", "repeat"), (1,)),
    **dict.fromkeys(("break", "next"), (0,)),
    "return": (0, 1),
    "for": (3,),
    "if": (2, 3),
    "~": (1, 2),
}
_FORMS: dict[str, Callable[[Context, Call, Scope], Value]] = {
    **dict.fromkeys(("<-", "<<-", "="), _assign),
    **dict.fromkeys(("[", "[["), _index),
    **dict.fromkeys(("{", "("), _block),
    **dict.fromkeys(("for", "while", "repeat"), _loop),
    **dict.fromkeys(("break", "next", "return"), _jump),
    **dict.fromkeys(("&&", "||"), _short_circuit),
    **dict.fromkeys(("%>%", "|>"), _pipe),
    **dict.fromkeys(("suppressWarnings", "suppressMessages"), _quietly),
    "$": _field,
    "if": _if,
    "invisible": _invisible,
    "~": lambda context, node, scope: Formula(node, scope),
    "?": lambda context, node, scope: evaluate(context, call("help", *node.operands), scope),
}
