import pytest

from tournament.scheduler import fixed


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    """These tests are about what is done with a schedule. The scheduler's own weigh how good."""
    monkeypatch.setattr(fixed, "POLISH_EFFORT", 20_000)
    monkeypatch.setattr(fixed, "PATTERN_EFFORT", 2_000)
