"""These helpers spell out all that a question holds, under names that no change to our classes may alter."""

import math

from tutor.lessons.questions import ChoiceQuestion, CommandQuestion, NumberQuestion, OrderQuestion


def _numbers(values):
    """JSON has no NaN, with which a figure breaks its lines."""
    return [None if math.isnan(value) else value for value in values]


def _pen_contents(pen):
    return [pen.colour, pen.symbol, pen.dash]


def _layer_contents(layer):
    return {
        "shape": layer.shape,
        "x": _numbers(layer.x),
        "y": _numbers(layer.y),
        "pen": _pen_contents(layer.pen),
        "texts": list(layer.texts),
        "side": layer.side,
    }


def _panel_contents(panel):
    tail = panel.tail
    return {
        "ranges": [*panel.x_range, *panel.y_range],
        "labels": [panel.x_label, panel.y_label, panel.title],
        "layers": [_layer_contents(layer) for layer in panel.layers],
        "legend": [[entry.text, entry.shape, _pen_contents(entry.pen)] for entry in panel.legend],
        "names": [list(tick) for tick in panel.x_names],
        "tail": [tail.at, tail.count, tail.total, tail.lower] if tail else None,
        "axes": panel.axes,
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
