import pytest

from tests.taikai.live import urls
from tests.taikai.live.server import chores, site  # noqa: F401


@pytest.fixture
def renders(settings):
    """Adds the small test pages, and lists each time that one is rendered."""
    settings.ROOT_URLCONF = urls.__name__
    urls.renders.clear()
    return urls.renders
