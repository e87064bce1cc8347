"""Rolling seating beside random seating, over 24 hours: `python -m benchmarks.rotation`.

Every policy gets the same fields of 13 to 19 players, who come and go at the same times.
"""

import os
from argparse import ArgumentParser
from statistics import mean, pstdev
from tempfile import TemporaryDirectory

import django
from django.core.management import call_command
from django.db import transaction

lazy from benchmarks.marathon_seating import Marathon, Policy  # needs Django set up

SIZES = range(13, 20)
COLUMNS = ("Games", "Byes", "Byes: range", "Byes: SD", "Minutes free a game", "Opponents", "Most")


def report(seeds: int) -> None:
    policies = {
        "Taikai, plain lottery": Policy(),
        "Taikai, fair draw": Policy(fair=True),
        "Random, with the same waits": Policy(at_random=True),
        "Random, no waits": Policy(at_random=True, wait_minutes=0),
    }
    print("| Seating |", " | ".join(COLUMNS), "|")
    for name, policy in policies.items():
        runs = []
        for size in SIZES:
            for seed in range(seeds):
                with transaction.atomic():
                    books = Marathon(size, 100 * seed + size, policy).play()
                    transaction.set_rollback(True)
                byes = [books.byes[player] for player in books.games]
                runs.append(
                    (
                        mean(books.games.values()),
                        mean(byes),
                        max(byes) - min(byes),
                        pstdev(byes),
                        books.minutes_free.total() / books.games.total(),
                        mean(map(len, books.opponents.values())),
                        mean(max(met.values()) for met in books.opponents.values()),
                    )
                )
        means = (f"{mean(column):.1f}" for column in zip(*runs, strict=True))
        print(f"| {name} |", " | ".join(means), "|", flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=1, help="marathons for each size of field")
    seeds = parser.parse_args().seeds
    with TemporaryDirectory() as folder:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="taikai.settings",
            TAIKAI_DATA_DIR=folder,
            DATABASE_URL="",
            REDIS_URL="",
        )
        django.setup()
        call_command("migrate", verbosity=0)
        report(seeds)


if __name__ == "__main__":
    main()
