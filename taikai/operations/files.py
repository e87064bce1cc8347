"""Files that the settings depend on, so nothing here may need Django's settings."""

import hashlib
import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a private draft that becomes `path` only once it is whole and on the disk."""
    handle, name = tempfile.mkstemp(prefix=f".{path.name}.", suffix=".part", dir=path.parent)
    os.close(handle)
    draft = Path(name)
    try:
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def store_secret_key(path: Path, key: str) -> None:
    with replacing(path) as draft:
        draft.write_text(key, encoding="utf-8")


def stored_secret_key(path: Path) -> str:
    if not path.exists():
        store_secret_key(path, secrets.token_urlsafe(50))
    return path.read_text(encoding="utf-8").strip()


def fingerprint(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in sorted(path for path in folder.rglob("*") if path.is_file()):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:10]
