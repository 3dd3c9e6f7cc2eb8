"""These helpers run code in a workspace, and stand in for a lesson that supplies it."""

from tutor.r.values.objects import number

TOPIC = "(console)"


def said(workspace, code):
    """Give what the code printed, without the echo of the code itself."""
    written = workspace.written
    workspace.enter(code)
    return "".join(output for _stream, output in workspace.contents().since(written)[1:])


def value_of(workspace, code):
    return workspace.run(code).data.tolist()


def lesson_supply():
    """Make a supply that gives `a` at step 0, `b` at step 2 and a new `a` at step 4."""
    steps = [{"a": number(1)}, {}, {"b": number(2)}, {}, {"a": number(3)}]
    steps_given = 0

    def supply(level):
        nonlocal steps_given
        variables = {}
        for step in steps[steps_given : level + 1]:
            variables |= step
        steps_given = max(steps_given, level + 1)
        return variables

    return supply
