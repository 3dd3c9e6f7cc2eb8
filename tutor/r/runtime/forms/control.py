"""These forms decide what runs next: blocks, conditions, loops and jumps."""

from math import isnan

from tutor.r.runtime import operators
from tutor.r.runtime.context import Context
from tutor.r.runtime.evaluator import Jump, evaluate, special_form
from tutor.r.runtime.forms.assignment import assign
from tutor.r.runtime.scope import Scope
from tutor.r.syntax.tree import Call, Node
from tutor.r.values.coercion import as_flag, as_float, elements
from tutor.r.values.objects import Value, Vector, logical, strings


@special_form("{")
def _block(context: Context, node: Call, scope: Scope) -> Value:
    value = None
    for statement in node.operands:
        value = evaluate(context, statement, scope)
    return value


@special_form("(", operands=(1,))
def _parentheses(context: Context, node: Call, scope: Scope) -> Value:
    value = evaluate(context, node.operands[0], scope)
    context.visible = True
    return value


@special_form("if", operands=(2, 3))
def _if(context: Context, node: Call, scope: Scope) -> Value:
    condition, if_true, *if_false = node.operands
    if as_flag(evaluate(context, condition, scope)):
        return evaluate(context, if_true, scope)
    if if_false:
        return evaluate(context, if_false[0], scope)
    context.visible = False
    return None


@special_form("&& ||", operands=(2,))
def _short_circuit(context: Context, node: Call, scope: Scope) -> Value:
    left_node, right_node = node.operands
    deciding = node.name == "||"  # TRUE on the left decides "or", and FALSE decides "and".
    left = as_float(evaluate(context, left_node, scope))
    if not isnan(left) and bool(left) == deciding:
        return logical(deciding)
    right = as_float(evaluate(context, right_node, scope))
    operator = "|" if node.name == "||" else "&"
    return operators.binary(context, operator, logical(left), logical(right))


def _run_turn(context: Context, body: Node, scope: Scope) -> bool:
    """Run the body of a loop once, and tell whether the loop goes on."""
    context.tick()
    try:
        evaluate(context, body, scope)
    except Jump as jump:
        if jump.word == "return":
            raise
        return jump.word == "next"
    return True


@special_form("for", operands=(3,))
def _for(context: Context, node: Call, scope: Scope) -> Value:
    variable, sequence, body = node.operands
    values = evaluate(context, sequence, scope)
    if isinstance(values, Vector) and values.levels:  # A loop over a factor visits its labels.
        values = strings(values.levels).take(values.data.astype(int) - 1)
    for value in elements(values):
        assign(context, variable, value, scope)
        if not _run_turn(context, body, scope):
            break
    context.visible = False
    return None


@special_form("while", operands=(2,))
def _while(context: Context, node: Call, scope: Scope) -> Value:
    condition, body = node.operands
    while as_flag(evaluate(context, condition, scope)):
        if not _run_turn(context, body, scope):
            break
    context.visible = False
    return None


@special_form("repeat", operands=(1,))
def _repeat(context: Context, node: Call, scope: Scope) -> Value:
    (body,) = node.operands
    while _run_turn(context, body, scope):
        pass
    context.visible = False
    return None


@special_form("break next", operands=(0,))
def _leave_turn(context: Context, node: Call, scope: Scope) -> Value:
    raise Jump(node.name)


@special_form("return", operands=(0, 1))
def _return(context: Context, node: Call, scope: Scope) -> Value:
    operands = node.operands
    value = evaluate(context, operands[0], scope) if operands else None
    raise Jump("return", value)
