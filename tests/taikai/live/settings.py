"""For real server processes that also serve the small test pages."""

from taikai.settings import *  # noqa: F403

ROOT_URLCONF = "tests.taikai.live.urls"
