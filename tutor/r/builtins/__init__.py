"""The built-in functions, a module for each topic."""

import importlib
import pkgutil


def load() -> None:
    """Importing a module registers its functions."""
    for module in pkgutil.walk_packages(__path__, f"{__name__}."):
        importlib.import_module(module.name)
