import os
import sys
from pathlib import Path

import pytest

# Learners' processes fork from the fork server, so a fault that is to strike them is preloaded there.
SERVE_WITH_FAULTS = """
from tutor.cli import main
from tutor.server.terminal import FORK_SERVER

preload = FORK_SERVER.set_forkserver_preload
FORK_SERVER.set_forkserver_preload = lambda modules: preload([*modules, "server_faults"])
main()
"""


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Start one server for all the tests that leave its class as it is. Each uses names of its own."""
    from servers import Server  # Importing it skips the test where there can be no server.

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(Path(__file__).parent), prepend=os.pathsep)
        started = Server(tmp_path_factory.mktemp("class"), command=[sys.executable, "-c", SERVE_WITH_FAULTS])
    with started:
        yield started
