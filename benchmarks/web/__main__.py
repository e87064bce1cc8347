"""The processes that the benchmarks start: `build EVENT`, `serve`, or another command."""

import sys

import django
from django.db import connection

from benchmarks.web.counting import Count
from taikai import cli
lazy from benchmarks.web.events import build
lazy from benchmarks.web.serve import add_baselines

if sys.argv[1] == "build":
    django.setup()
    build(sys.argv[2])
elif sys.argv[1] == "serve":
    django.setup()
    add_baselines()
    cli.main()
elif sys.argv[1] in cli.STANDALONE:
    cli.main()
    print(0)
else:
    with connection.execute_wrapper(count := Count()):
        cli.main()
    print(count.queries)
