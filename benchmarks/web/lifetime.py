"""How soon the server answers, and what it weighs after a day."""

from statistics import median
from time import perf_counter

from benchmarks.web.report import Verdict, ratio
from benchmarks.web.routes import public_pages
from benchmarks.web.scorer import Scorer
from benchmarks.web.sites import PAGE, PRODUCT, Site, python
from benchmarks.web.viewers import crowd_at, stream_of

STARTS = 5
# Only what a server on SQLite cannot do without: not Celery, Redis, psycopg or openpyxl.
IMPORT_LIBRARIES = """
import django.conf; django.conf.settings.configure()
import django.core.wsgi, django.core.management, django.db.backends.sqlite3.base, django.shortcuts
import rest_framework.views, pydantic.main, mahjong.hand_calculating.hand
import a2wsgi, environ, servestatic
import uvicorn, uvicorn.protocols.http.httptools_impl, uvloop
"""


def starting(site: Site, starts: int = STARTS) -> Verdict:
    ours, imports = [], []
    for _ in range(starts):
        with site.serving(PRODUCT) as server:
            ours.append(server.seconds_to_answer)
        began = perf_counter()
        python(site.data, "-c", IMPORT_LIBRARIES)
        imports.append(perf_counter() - began)
    what = f"`taikai serve` answers, to importing its libraries, {site.name}"
    return ratio(what, median(ours), median(imports), 2)


def a_day(site: Site) -> Verdict:
    """As many games again, with every public page watched, and asked for after each game."""
    with site.serving(PRODUCT) as server:
        scorer, pages = Scorer(server), public_pages(site)
        streams = [stream for page in pages if (stream := stream_of(server.get(page)))]
        with crowd_at(server, streams) as crowd:
            for game in range(site.games):
                number = scorer.number
                while scorer.games_ended == game:
                    scorer.save()
                    crowd.idle(0)
                theirs = (f"{PAGE}players/{player}/" for player in scorer.players)
                for page in (*pages, *theirs, f"{PAGE}games/{number}/"):
                    server.get(page, {"Accept-Language": ("ja", "en")[game % 2]}).ok()
            megabytes = server.status("VmHWM") * 1024 / 1e6
    measured = f"{site.games} games, {len(streams)} pages watched"
    return Verdict("Peak memory over a simulated 24 hours", measured, megabytes, "<", 200, " MB")
