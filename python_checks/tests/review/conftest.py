import json
import shutil

import pytest

from harness import run_command
from reviewing import FIXTURE_DIRECTORY, ReviewClient
from sync_contracts.identity.state import State
from sync_contracts.review.app import create_app
from sync_contracts.review.session import ReviewSession
from sync_contracts.review.sources import StateSource


class InProcessReviewClient(ReviewClient):
    def __init__(self, directory, name):
        self.session = ReviewSession(StateSource(State(directory)), name)
        self.session.load_initial_state()
        self.flask_client = create_app(self.session).test_client()

    def get(self, path):
        return self.flask_client.get(path, follow_redirects=True).text

    def post(self, path, fields):
        return self.flask_client.post(path, data=fields, follow_redirects=True).text


@pytest.fixture(scope="session")
def initial_state(tmp_path_factory):
    directory = tmp_path_factory.mktemp("review")
    run = run_command(
        *(
            "identity",
            FIXTURE_DIRECTORY / "records.csv",
            "--campaign-members",
            FIXTURE_DIRECTORY / "members.csv",
        ),
        *("--anchor", "salesforce", "--state", directory / "state", "--out", directory / "out"),
    )
    assert run.code == 0, run.stderr
    return directory / "state"


@pytest.fixture
def state(initial_state, tmp_path):
    """A copy of `initial_state`, whose builds write to the sibling directory `out`."""
    copy = State(shutil.copytree(initial_state, tmp_path / "state"))
    arguments = json.loads(copy.last_run.read_text())["arguments"]
    copy.save_arguments([*arguments, f"--out={tmp_path / 'out'}"])
    return copy


@pytest.fixture
def create_client(state):
    return lambda name="revops": InProcessReviewClient(state.directory, name)


@pytest.fixture
def client(create_client):
    return create_client()
