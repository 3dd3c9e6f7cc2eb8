"""These helpers look inside a screen for anything that is not a plain value."""

from dataclasses import fields, is_dataclass
from enum import Enum

_ATOMS = (str, int, float, Enum, type(None))
# Only these modules define what a screen is made of. A dataclass from elsewhere may well be alive.
_VALUE_MODULES = (
    "tutor.activities.views",
    "tutor.lessons.pages",
    "tutor.figures.figure",
    "tutor.figures.layers",
    "tutor.figures.labels",
)


def _contents(value):
    """List what a plain container holds, or give None for anything else."""
    if type(value) in (list, tuple):
        return list(value)
    if type(value) is dict:
        return [*value.keys(), *value.values()]
    if isinstance(value, tuple) and type(value).__module__ in _VALUE_MODULES:
        return list(value)
    if is_dataclass(value) and type(value).__module__ in _VALUE_MODULES:
        return [getattr(value, field.name) for field in fields(value)]
    return None


def live_objects(value):
    """List the objects, at any depth, that are neither plain values nor plain containers."""
    if isinstance(value, _ATOMS):
        return []
    contents = _contents(value)
    if contents is None:
        return [value]
    live = []
    for part in contents:
        live += live_objects(part)
    return live


def screens_met(navigator, *lines):
    """Give the present screen, and then the one that follows each line."""
    screens = [navigator.screen()]
    for line in lines:
        screens.append(navigator.enter(line))
    return screens


def view_kinds(screens):
    return {type(screen.view) for screen in screens}
