from io import StringIO

import pytest
from django.core.management import call_command
from django.db import connection


def run(*arguments):
    output = StringIO()
    call_command(*map(str, arguments), stdout=output)
    return output.getvalue()


@pytest.fixture(autouse=True)
def folders(settings, tmp_path):
    settings.BACKUP_DIR = tmp_path / "backups"
    settings.SECRET_KEY_FILE = tmp_path / "secret-key"


sqlite_only = pytest.mark.skipif(connection.vendor != "sqlite", reason="a feature of SQLite sites")
