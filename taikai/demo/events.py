"""The two events that `serve --demo` adds."""

from datetime import date, datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo, available_timezones

from django.db import transaction

from scoring.actions.closing import close_event
from taikai.demo.simulation import DEMO_STAFF, Simulation
from tournament.actions.events import create_event
from tournament.actions.players import add_players
from tournament.editing import SYSTEM
from tournament.models import Event
from tournament.regulation import regulation_in_force

# Creatures of folklore, so that nobody takes them for people.
PLAYERS = (
    "河童 Kappa", "天狗 Tengu", "化け狸 Tanuki", "九尾 Kyubi", "猫又 Nekomata", "雪女 Yukionna",
    "鵺 Nue", "獏 Baku", "麒麟 Kirin", "鳳凰 Ho-o", "木霊 Kodama", "鎌鼬 Kamaitachi",
    "塗壁 Nurikabe", "雷獣 Raiju", "海坊主 Umibozu", "白澤 Hakutaku",
)  # fmt: skip
HOME_ZONE = "Asia/Tokyo"


@transaction.atomic
def add_demo(now: datetime) -> None:
    """Adds what is missing. A live demo that nobody has touched moves up to the present."""
    if not Event.objects.filter(slug="demo-finished").exists():
        _add_finished(now)
    old = Event.objects.filter(slug="demo").first()
    if old is None:
        _add_live(now)
    elif _is_spent(old, now):
        members = list(old.memberships.values("user_id", "role"))
        old.delete()
        event = _add_live(now)
        for member in members:
            event.memberships.create(**member)


def _add_finished(now: datetime) -> None:
    day = now.date() - timedelta(days=7)
    night = _begin("demo-finished", "百鬼夜行杯 Finished demo", day, HOME_ZONE, seed=1)
    night.play_until(now)
    close_event(night.event, actor=DEMO_STAFF, now=night.now)


def _add_live(now: datetime) -> Event:
    zone = _zone_in_early_afternoon(now)
    day = now.astimezone(ZoneInfo(zone)).date() - timedelta(days=1)
    night = _begin("demo", "妖怪マラソン Demo", day, zone, seed=2)
    night.play_until(now)
    night.mark_dice()
    return night.event


def _begin(slug: str, name: str, day: date, zone: str, *, seed: int) -> Simulation:
    morning = datetime(day.year, day.month, day.day, 9, tzinfo=ZoneInfo(zone))
    event = create_event(
        name=name,
        slug=slug,
        day=day,
        time_zone=zone,
        organiser_id=None,
        actor=DEMO_STAFF,
        now=morning,
    )
    add_players(event, PLAYERS, actor=DEMO_STAFF, now=morning)
    return Simulation(event, Random(seed), event.windows[0].starts_at)


def _zone_in_early_afternoon(now: datetime) -> str:
    """The demo keeps the real timetable, so it is held wherever special rules are now in force."""
    zones = [HOME_ZONE, *sorted(zone for zone in available_timezones() if "/" in zone)]
    return next(zone for zone in zones if now.astimezone(ZoneInfo(zone)).hour == 13)


def _is_spent(event: Event, now: datetime) -> bool:
    regulation = regulation_in_force(event, now)
    touched = event.changes.exclude(actor__in=[DEMO_STAFF.name, SYSTEM.name]).exists()
    return not touched and not (regulation and regulation.special_rules)
