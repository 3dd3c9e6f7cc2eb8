"""Record R's arguments for every function of the console, in tutor/r/runtime/r_arguments.json.

Run it after adding a function, with current R, lme4 and readxl: python tools/record_arguments.py [RSCRIPT]
"""

import json
import subprocess
import sys
from pathlib import Path

from tutor.r import builtins
from tutor.r.runtime.arguments import R_ARGUMENTS_FILE
from tutor.r.runtime.registry import BUILTINS


def ask_r(rscript="Rscript"):
    """Give the methods of each function that R has, and for each method its arguments and defaults."""
    builtins.load()
    command = [rscript, Path(__file__).with_name("r_formals.R"), *sorted(BUILTINS)]
    printed = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
    functions = {}
    for line in printed.splitlines():
        function, method, argument, default = line.split("\t")
        methods = functions.setdefault(function, {})
        arguments = methods.setdefault(method, {})
        if argument:
            arguments[argument] = default
    return functions


def main():
    functions = ask_r(*sys.argv[1:])
    # Each function gets a line of its own, so that a change is easy to review.
    lines = [f"{json.dumps(name)}: {json.dumps(methods)}" for name, methods in functions.items()]
    R_ARGUMENTS_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
