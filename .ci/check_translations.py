"""Fail if the Japanese catalogue lacks a string, keeps a dead one or is not compiled."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import polib

CATALOGUE = Path("taikai/locale/ja/LC_MESSAGES/django.po")


def texts(entries):
    return {(each.msgctxt, each.msgid): each.msgstr or each.msgstr_plural for each in entries}


def extracted():
    """The catalogue as `make messages` would leave it, made in a copy of the source."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder) / "source"
        shutil.copytree(".", copy, ignore=shutil.ignore_patterns(".*", "__pycache__"))
        bin_folder = Path(sys.executable).parent
        make = ["make", "--silent", "--old-file=.venv/run.installed", f"BIN={bin_folder}"]
        subprocess.run([*make, "messages"], cwd=copy, check=True)
        return polib.pofile(str(copy / CATALOGUE))


def problems():
    committed, wanted = polib.pofile(str(CATALOGUE)), extracted()
    translated = texts(committed.translated_entries())
    for key in texts(wanted).keys() - translated.keys():
        yield f"not translated: {key}"
    for key in texts(committed).keys() - texts(wanted).keys():
        yield f"no longer in the source: {key}"
    if texts(polib.mofile(str(CATALOGUE.with_suffix(".mo")))) != translated:
        yield "django.mo is not compiled from django.po"


if found := sorted(problems()):
    sys.exit("\n".join([*found, "Run `make messages`, translate, and run it again."]))
print("The Japanese catalogue is complete and compiled.")
