"""Record R's arguments for the console's functions, in tutor/r/runtime/r_arguments.json.

Usage: python tools/record_arguments.py [RSCRIPT [NAME ...]]

With names, only those functions are recorded afresh. Without them all are, which needs current R with lme4
and readxl.
"""

import json
import subprocess
import sys
from pathlib import Path

from tutor.r import builtins
from tutor.r.runtime.arguments import R_ARGUMENTS, R_ARGUMENTS_FILE
from tutor.r.runtime.registry import BUILTINS


def ask_r(rscript="Rscript", names=()):
    """Give the methods of each function that R has, and for each method its arguments and defaults.

    Without names, R is asked about every function of the console.
    """
    if not names:
        builtins.load()
        names = sorted(BUILTINS)
    command = [rscript, Path(__file__).with_name("r_formals.R"), *names]
    printed = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
    functions = {}
    for line in printed.splitlines():
        function, method, argument, default = line.split("\t")
        methods = functions.setdefault(function, {})
        arguments = methods.setdefault(method, {})
        if argument:
            arguments[argument] = default
    return functions


def main(rscript="Rscript", *names):
    functions = ask_r(rscript, names)
    unknown = [name for name in names if name not in functions]
    if unknown:
        raise SystemExit(f"R has no function called {', '.join(unknown)}.")
    if names:
        functions = R_ARGUMENTS | functions
    # Each function gets a line of its own, so that a change is easy to review.
    lines = [f"{json.dumps(name)}: {json.dumps(functions[name])}" for name in sorted(functions)]
    R_ARGUMENTS_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
