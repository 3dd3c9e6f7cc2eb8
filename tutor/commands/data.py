"""data, and data add."""

import http.client
import sys
import urllib.request
from argparse import Namespace
from collections.abc import Callable
from functools import partial

from tutor.errors import TutorError
from tutor.r.errors import RError
from tutor.r.tables.datasets import Dataset, catalogue, install_original
from tutor.r.tables.reading import read_bytes
from tutor.text.language import _

_LARGEST_DOWNLOAD = 1_000_000


def listing(options: Namespace) -> None:
    for dataset in catalogue().values():
        state = (
            _("original, installed")
            if dataset.has_original
            else _("simulated")
            if dataset.simulated
            else _("published table")
        )
        print(f"{dataset.id}: {state}\n  {dataset.provenance}")
        if dataset.url and not dataset.has_original:
            print(f"  {dataset.url}")
    print(
        "\n"
        + _("glm-tutor data add fetches the originals; glm-tutor data add FILE installs one that you have.")
    )


def _download(dataset: Dataset) -> bytes:
    try:
        with urllib.request.urlopen(dataset.url, timeout=15) as response:
            return bytes(response.read(_LARGEST_DOWNLOAD))
    except (OSError, http.client.HTTPException) as error:
        raise TutorError(
            _(
                "It could not be fetched ({reason}). Download {url} elsewhere, then run glm-tutor data "
                "add FILE.",
                reason=getattr(error, "reason", error),
                url=dataset.url,
            )
        ) from None


def add(options: Namespace) -> int:
    sources: dict[str, Callable[[], bytes]] = {str(path): partial(read_bytes, path) for path in options.files}
    sources = sources or {
        each.aliases[-1]: partial(_download, each) for each in catalogue().values() if each.url
    }
    failed = False
    for name, read in sources.items():
        try:
            print(
                _(
                    "{name}: installed as the original {id} data. The lessons now use it.",
                    name=name,
                    id=install_original(read()).id,
                )
            )
        except TutorError as error:
            failed = True
            print(f"{name}: {error.message if isinstance(error, RError) else error}", file=sys.stderr)
    return failed
