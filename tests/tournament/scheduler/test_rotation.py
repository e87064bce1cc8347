"""Whatever happens to the pool between two confirmations, the plan stays sound."""

from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from tournament.scheduler.history import History
from tournament.scheduler.lottery import Candidate
from tournament.scheduler.rotation import Past, Plan, Pool, rotate

PLAYERS = range(1, 15)
PAST = Past(History.of([]), {p: Candidate(p, p % 3, p % 5 == 0) for p in PLAYERS}, {})
steps = st.tuples(
    st.sets(st.sampled_from(PLAYERS), max_size=3),  # who leaves the pool, or joins it
    st.sets(st.integers(1, 4)),  # free tables
    st.sampled_from(["", "", "", "wait", "volunteer", "keep", "edit"]),
)


def wished(plan, wish, queue):
    if wish == "volunteer":
        return replace(plan, volunteers=(*plan.volunteers, *sorted(queue)[:2]))
    if wish == "keep" and plan.tables:
        return replace(plan, kept=plan.tables[-1].players)
    return replace(plan, edited=True) if wish == "edit" else plan


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.integers(0, 14), st.lists(steps, min_size=1, max_size=8), st.booleans())
def test_every_plan_fills_the_free_tables_once_and_then_stands_still(size, changes, fair):
    queue, plan = dict.fromkeys(PLAYERS[:size], 0), Plan()
    for turn, (moving, tables, wish) in enumerate(changes, 1):
        queue = {player: queue.get(player, turn) for player in queue.keys() ^ moving}
        pool = Pool(queue, tuple(sorted(tables)), waiting=wish == "wait")
        before = wished(plan, wish, queue)
        plan, lottery = rotate(pool, before, PAST, fair=fair, seed=turn)

        placed = [*plan.byes, *(player for table in plan.tables for player in table.players)]
        numbers = [table.number for table in plan.tables]
        assert len(set(placed)) == len(placed)
        assert set(placed) <= queue.keys()
        assert numbers == sorted(tables & set(numbers))
        if not pool.waiting:
            assert len(numbers) == min(len(queue) // 4, len(tables))
        if lottery:
            assert not {each.player for each in lottery.candidates} & set(before.drawn)
        again, redrawn = rotate(pool, plan, PAST, fair=fair, seed=99)
        assert (again.tables, set(again.byes), redrawn) == (plan.tables, set(plan.byes), None)


def test_a_fingerprint_follows_every_fact_of_the_pool_but_not_its_order():
    pool = Pool({1: 5, 2: 6}, (1,))
    changes = [{"queue": {1: 5, 2: 7}}, {"free_tables": (2,)}, {"waiting": True}]
    assert pool.fingerprint == replace(pool, queue={2: 6, 1: 5}).fingerprint
    assert pool.fingerprint not in {replace(pool, **change).fingerprint for change in changes}
