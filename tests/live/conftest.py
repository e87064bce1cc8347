from tests.live.server import chores, site  # noqa: F401
