"""The three charts, as `public/parts/chart.html` draws them."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from itertools import accumulate, groupby

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from scoring.engine import Replay, Step
from scoring.engine.ranking import Standing
from scoring.queries.ledger import Posting
from taikai.public.plot import Band, Plot, Scale, Series, Tick, spaced, value_axis
from taikai.templatetags.event import points_in
from taikai.templatetags.look import ordinal, score, times
from tournament.models import Event

HOUR = 3600
CLOCK_STEPS = (HOUR // 4, HOUR // 2, HOUR, 2 * HOUR, 4 * HOUR, 6 * HOUR, 12 * HOUR)
DAY = 24 * HOUR
MOST_CLOCK_TICKS = 6


def game_chart(played: Replay, names: Sequence[str]) -> Plot | None:
    steps = [step for step in played.steps if isinstance(step, Step)]
    if all(step.entry.is_ruling for step in steps):
        return None
    states = [steps[0].before, *(step.after for step in steps)]
    scores = [each for state in states for each in state.scores]
    x = Scale(0, len(steps))
    y, y_ticks = value_axis(scores, states[0].scores[0], 1000, score)
    series = [
        Series(
            name,
            seat + 1,
            [(x(index), y(state.scores[seat])) for index, state in enumerate(states)],
            score(states[-1].scores[seat]),
        )
        for seat, name in enumerate(names)
    ]
    rounds = groupby(enumerate(steps), key=lambda pair: pair[1].before.round)
    x_ticks = [Tick(x(next(hands)[0]), _short_round(index)) for index, hands in rounds]
    return Plot(series, spaced(x_ticks, 10), y_ticks)


def _short_round(index: int) -> str:
    winds = pgettext("the four winds, one character each", "ESWN")
    return f"{winds[index // 4]}{index % 4 + 1}"


def places_chart(places: Sequence[int]) -> Plot | None:
    if not places:
        return None
    x, y = Scale(1, len(places)), Scale(1, 4)
    line = [(x(number), y(place)) for number, place in enumerate(places, 1)]
    x_ticks = [Tick(x(number), str(number)) for number in range(1, len(places) + 1)]
    y_ticks = [Tick(y(place), ordinal(place)) for place in (1, 2, 3, 4)]
    return Plot([Series("", 3, line)], spaced(x_ticks, 10), y_ticks)


def race_chart(
    event: Event,
    runners: Sequence[Standing],
    ledgers: Mapping[int, Sequence[Posting]],
    followed: Standing | None = None,
) -> Plot | None:
    postings = [posting for ledger in ledgers.values() for posting in ledger]
    if not postings:
        return None
    start = min(_start_of(posting) for posting in postings)
    end = max(posting.at.timestamp() for posting in postings)
    # Fixed rounds have nights between them, and an imported event may have no times at all.
    by_clock = end > start and (event.is_rolling or bool(event.timetable))
    most_games = max(max(_games_by(ledger), default=0) for ledger in ledgers.values())
    x = Scale(start, end) if by_clock else Scale(0, most_games or 1)
    y, y_ticks = value_axis([posting.total for posting in postings], 0, 10, _whole_points)
    # By id, so that a colour stays with its player as places change.
    colours = {pk: colour for colour, pk in enumerate(sorted(ledgers), 1)}
    series = []
    for row in runners:
        ledger = ledgers[row.player_id]
        xs = [p.at.timestamp() for p in ledger] if by_clock else _games_by(ledger)
        line = [
            (x(_start_of(ledger[0]) if by_clock else 0), y(0)),
            *((x(at), y(posting.total)) for at, posting in zip(xs, ledger, strict=True)),
            (x(x.end), y(ledger[-1].total)),
        ]
        emphasis = ("followed" if row == followed else "faded") if followed else ""
        colour, total = colours[row.player_id], points_in(row.points, event)
        series.append(Series(row.name, colour, line, total, row.player_id, emphasis))
    if not by_clock:
        return Plot(series, spaced([Tick(x(n), str(n)) for n in range(int(x.end) + 1)], 8), y_ticks)
    return Plot(series, list(_clock_ticks(event, x)), y_ticks, list(_bands(event, x)))


def _games_by(ledger: Sequence[Posting]) -> list[int]:
    """How many games were played by each line: a penalty or a cut takes no step."""
    return list(accumulate(1 if posting.appearance else 0 for posting in ledger))


def _start_of(posting: Posting) -> float:
    return (posting.appearance.game.started_at if posting.appearance else posting.at).timestamp()


def _whole_points(tenths: int) -> str:
    return f"{'+' if tenths > 0 else ''}{score(tenths // 10)}"


def _clock_ticks(event: Event, x: Scale) -> Iterator[Tick]:
    least = (x.end - x.start) / MOST_CLOCK_TICKS
    step = next((step for step in CLOCK_STEPS if step >= least), DAY * -int(-least // DAY))
    offset = event.zone.utcoffset(datetime.fromtimestamp(x.start, event.zone))
    first = x.start + -(x.start + (offset.total_seconds() if offset else 0)) % min(step, DAY)
    for moment in range(round(first), int(x.end) + 1, step):
        local = datetime.fromtimestamp(moment, event.zone)
        yield Tick(x(moment), f"{local:%H:%M}" if step < DAY else f"{local.month}/{local.day}")


def _bands(event: Event, x: Scale) -> Iterator[Band]:
    for window in event.windows:
        start = max(window.starts_at.timestamp(), x.start)
        end = min(window.ends_at.timestamp(), x.end)
        if start < end and (window.special_rules or window.multiplier != 1):
            label = times(window.multiplier) if window.multiplier != 1 else _("Special")
            heat = "hot" if window.multiplier > 2 else "warm"
            tone = "special" if window.special_rules else heat
            yield Band(x(start), x.length(end - start), label, tone)
