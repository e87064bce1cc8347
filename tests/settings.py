"""The product's settings, cut off from the developer's own data and services."""

import atexit
import os
import shutil
import tempfile

for name in [name for name in os.environ if name.startswith("TAIKAI_")]:
    del os.environ[name]
os.environ.update(
    TAIKAI_DATA_DIR=tempfile.mkdtemp(prefix="taikai-tests-"),
    DATABASE_URL=os.environ.get("TEST_DATABASE_URL", ""),
    REDIS_URL="",
    EMAIL_URL="",
)
atexit.register(shutil.rmtree, os.environ["TAIKAI_DATA_DIR"], ignore_errors=True)

from taikai.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
STATIC_URL = "/static/"
SNAPSHOT_MINUTES = 0
if not os.environ["DATABASE_URL"]:
    # A file, so that threads meet the locking that they meet in the product.
    database = DATABASES["default"]  # noqa: F405
    database["TEST"] = {"NAME": f"{database['NAME']}-test"}
    database["OPTIONS"]["init_command"] = "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF"
