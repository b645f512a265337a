import os

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from gamelib.club.workshop import Workshop
from gamelib.notebook import forms
from gamelib.storage.club import Club

from .support import Volunteer, build_site

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty club folder, in place of the checkout's."""
    monkeypatch.setenv("GAMELIB_CLUB", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def club(home):
    return Club()


@pytest.fixture
def open_workshop(home, monkeypatch):
    monkeypatch.setattr(forms, "DOUBLE_CLICK", 0)
    return lambda: Volunteer(Workshop())


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The strict build, in a folder that will be served as a sub-path. The workers share it."""
    base = tmp_path_factory.getbasetemp()
    www = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "www"
    with FileLock(www.with_suffix(".lock")):
        if not (www / "jeux/sw.js").exists():
            build_site(www / "jeux", tmp_path_factory.mktemp("club"))
    return www / "jeux"
