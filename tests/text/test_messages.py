"""These tests check the Japanese catalogue against the messages in the source."""

import gettext
import re

import pytest
from update_messages import CATALOGUE, current_catalogue

PLACEHOLDER = re.compile(r"\{\w+(?::[^}]*)?\}")


@pytest.fixture(scope="module")
def messages():
    return [message for message in current_catalogue() if message.id]


def test_the_messages_are_found_in_the_source(messages):
    assert len(messages) > 500


def test_every_message_is_translated(messages):
    untranslated = [message.id for message in messages if not message.string]
    assert untranslated == []


def test_every_translation_is_compiled(messages):
    with CATALOGUE.with_suffix(".mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    stale = [message.id for message in messages if compiled.gettext(message.id) != message.string]
    assert stale == []


def test_every_translation_keeps_its_placeholders(messages):
    changed = []
    for message in messages:
        if set(PLACEHOLDER.findall(message.id)) != set(PLACEHOLDER.findall(message.string)):
            changed.append(message.id)
    assert changed == []
