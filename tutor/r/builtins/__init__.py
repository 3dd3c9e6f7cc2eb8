"""This package holds the built-in functions, with a module for each topic.

`help()` lists each function under the name of the module that defines it.
"""

import importlib
import pkgutil


def load() -> None:
    """Import every module of this package, which registers the functions that it defines."""
    for module in pkgutil.walk_packages(__path__, f"{__name__}."):
        importlib.import_module(module.name)
