import os
import tempfile

os.environ["TAIKAI_DATA_DIR"] = tempfile.mkdtemp(prefix="taikai-tests-")

from taikai.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
