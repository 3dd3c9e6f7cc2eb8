"""Spells out everything that a question holds, under names that no change to our classes may alter."""

import math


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


def question_contents(question):
    precision = question.precision
    return {
        "kind": question.kind,
        "texts": [question.question, question.explanation, *question.hints],
        "key": question.key,
        "model answer": question.model_answer,
        "precision": [precision.digits, precision.decimals, precision.percent],
        "accepted": [[each.id, each.value, each.feedback] for each in question.accepted],
        "wrong": [[each.id, each.value, each.feedback] for each in question.wrong],
        "options": [[each.id, each.text, each.feedback, each.rank] for each in question.options],
    }


def item_contents(item):
    return {
        "topic": item.topic,
        "source": [item.teaches, item.seed, item.data_hash, item.version],
        "title": item.title,
        "page": page_contents(item.page),
        "parts": {name: question_contents(part) for name, part in item.parts.items()},
    }
