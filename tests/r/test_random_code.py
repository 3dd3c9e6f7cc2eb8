"""No code, however odd, lets a Python error or a Python value reach the learner."""

import contextlib

from hypothesis import given, settings
from hypothesis import strategies as st
from support import PLANTS, Console

from tutor.figures.description import describe
from tutor.figures.figure import Figure
from tutor.figures.text.render import render
from tutor.r.errors import FaultError, RError
from tutor.r.runtime.registry import BUILTINS
from tutor.r.values.objects import RObject

VALUES = [
    *("0", "1", "-1", "2.5", "1e300", "NA", "NaN", "Inf", "NULL", "TRUE", '"a"', '""'),
    *("1:3", "c(1, NA, -2)", "numeric(0)", "d", "d$y", "d$f", "d[0, ]", "factor(d$f)", "fit0", "fit1"),
    *("y ~ x", "~x", "sqrt", "list()", "list(a = 1)", "matrix(1:4, 2)", "table(d$f)", "function(x) x"),
    *("poisson", "__class__", '"__import__"', "summary(fit1)"),
]
OPERATORS = ["+", "^", ":", "==", "<", "&&", "|", "%in%", "%*%", "%>%"]
FORMS = [
    "{}[{}]",
    "{}[[{}]]",
    "{}[{}, 1]",
    "x <- {}; x[{}] <- 1; x",
    "x <- {}; names(x) <- {}; x",
    "x <- {}; x$a <- {}; x",
    "({})({})",
]
FORMS += ["{} " + operator + " {}" for operator in OPERATORS]
PREPARED = Console(PLANTS + "plot(1:3)", seconds=2)


def call_text(name, arguments):
    return f"{name}({', '.join(arguments)})"


values = st.sampled_from(VALUES).map("({})".format)
calls = st.builds(call_text, st.sampled_from(sorted(BUILTINS)), st.lists(values, max_size=3))
forms = st.builds(str.format, st.sampled_from(FORMS), values, values)


@settings(max_examples=2500)
@given(calls | forms | st.text(alphabet="xd1. \n\"'`\\()[]{},;$<-=~%!:#ｘー", max_size=15))
def test_no_code_escapes_as_a_python_error_or_value(code):
    session = PREPARED.session.child(0)
    outputs = []
    with contextlib.suppress(RError), session.sending_output(outputs.append):
        session.run("plot(1:3)")
        try:
            result = session.run(code)
        except FaultError as fault:
            raise AssertionError(code) from fault
        assert result is None or isinstance(result, RObject)
    figures = [output for _stream, output in outputs if isinstance(output, Figure)]
    for figure in figures[1:]:  # The first is the plot that the code was given to draw on.
        assert render(figure, 60, 12)
        assert isinstance(describe(figure), str)
