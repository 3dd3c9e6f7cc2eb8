"""The Japanese catalogue."""

import gettext
import re

from update_messages import CATALOGUE, current_catalogue


def test_every_message_is_translated_compiled_and_keeps_its_placeholders():
    with CATALOGUE.with_suffix(".mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    messages = [each for each in current_catalogue() if each.id]
    assert len(messages) > 500
    assert [each.id for each in messages if not each.string or compiled.gettext(each.id) != each.string] == []
    fields = re.compile(r"\{\w+(?::[^}]*)?\}")
    assert [
        each.id for each in messages if set(fields.findall(each.id)) != set(fields.findall(each.string))
    ] == []
