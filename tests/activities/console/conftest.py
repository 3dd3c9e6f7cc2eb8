import pytest
from workspaces import TOPIC

from tutor.activities.console.workspace import Workspace


@pytest.fixture
def reopen(learner):
    """Give a function that opens the learner's console anew, with a lesson's supply if one is passed."""
    return lambda *supply: Workspace(learner, TOPIC, *supply)
