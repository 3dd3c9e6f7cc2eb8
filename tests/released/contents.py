"""These helpers spell out all that a question holds, under names that no change to our classes may alter."""

import math

from tutor.figures.layers import SIDES, Bars, Boxes, Labels, Line, Points, Rules, Slope
from tutor.lessons.questions import ChoiceQuestion, CommandQuestion, NumberQuestion, OrderQuestion


def _numbers(values):
    """JSON has no NaN, with which a figure breaks its lines."""
    return [None if math.isnan(value) else value for value in values]


# Release 0.1.0 knew colours by these names, and had none for black or for the usual grey of bars.
_COLOUR_NAMES = {"#000000": "", "#D3D3D3": "", "#BEBEBE": "bright_black", "#FF0000": "red", "#0000FF": "blue"}


def _pen_contents(pen, is_fill=False):
    return [_COLOUR_NAMES[pen.fill if is_fill else pen.colour], pen.symbol, pen.dash]


def _shape_and_values(layer):
    match layer:
        case Points():
            return "points", layer.x, layer.y
        case Line():
            return "line", layer.x, layer.y
        case Labels():
            return "text", layer.x, layer.y
        case Bars():
            assert not any(layer.bases)
            sides = []
            for start, end in zip(layer.starts, layer.ends, strict=True):
                sides += [start, end]
            return "bars", sides, layer.tops
        case Boxes():
            heights = []
            for box in layer.boxes:
                heights += box[1:6]
            return "boxes", [box.at for box in layer.boxes], heights
        case Rules():
            return ("horizontal", [], layer.at) if layer.is_horizontal else ("vertical", layer.at, [])
        case Slope():
            return "slope", [], [layer.intercept, layer.slope]


def _layer_contents(layer):
    shape, x, y = _shape_and_values(layer)
    return {
        "shape": shape,
        "x": _numbers(x),
        "y": _numbers(y),
        "pen": _pen_contents(layer.pen, is_fill=shape in ("bars", "boxes")),
        "texts": list(layer.texts) if shape == "text" else [],
        "side": SIDES.index(layer.side) + 1 if shape == "text" and layer.side else 0,
    }


def _entry_contents(entry):
    if entry.has_fill:
        return [entry.text, "bars", _pen_contents(entry.pen, is_fill=True)]
    return [entry.text, "points" if entry.has_point else "line", _pen_contents(entry.pen)]


def _panel_contents(panel):
    tail = panel.tail
    entries = []
    for legend in panel.legends:
        entries += map(_entry_contents, legend.entries)
    return {
        "ranges": [*panel.x.limits, *panel.y.limits],
        "labels": [panel.x.label, panel.y.label, panel.title],
        "layers": [_layer_contents(layer) for layer in panel.layers],
        "legend": entries,
        "names": [list(tick) for tick in panel.x.ticks or []],
        "tail": [tail.at, tail.count, tail.total, tail.lower] if tail else None,
        "axes": panel.x.is_shown,
    }


def page_contents(page):
    contents = {"text": page.text, "output": page.output}
    if page.figure:
        contents["columns"] = page.figure.columns
        contents["panels"] = [_panel_contents(panel) for panel in page.figure.panels]
    return contents


def _kind(question):
    match question:
        case NumberQuestion():
            return "number"
        case ChoiceQuestion():
            return "several" if question.several else "choice"
        case OrderQuestion():
            return "order"
        case CommandQuestion():
            return "console"


def _known_answers(answers):
    return [[answer.id, answer.value, answer.feedback] for answer in answers]


def _number_contents(question):
    if not isinstance(question, NumberQuestion):
        # Release 0.1.0 gave these values to every question that asks for no number.
        return {"key": 0.0, "precision": [None, None, False], "accepted": [], "wrong": []}
    precision = question.precision
    return {
        "key": question.key,
        "precision": [precision.digits, precision.decimals, precision.percent],
        "accepted": _known_answers(question.accepted),
        "wrong": _known_answers(question.wrong),
    }


def question_contents(question):
    options = question.lettered_options.values()
    return {
        "kind": _kind(question),
        "texts": [question.text, question.explanation, *question.hints],
        "model answer": question.model_answer,
        "options": [[option.id, option.text, option.feedback, option.rank] for option in options],
        **_number_contents(question),
    }


def item_contents(item):
    return {
        "topic": str(item.topic),
        "source": [item.teaches, item.seed, item.data_hash, item.version],
        "title": item.title,
        "page": page_contents(item.page),
        "parts": {name: question_contents(part) for name, part in item.parts.items()},
    }
