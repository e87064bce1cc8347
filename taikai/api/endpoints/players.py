from typing import Annotated, Literal, Self

from django.db import transaction
from django.http import Http404
from django.urls import reverse
from django.utils.translation import get_language
from pydantic import Field, StrictBool

from taikai.addresses import public_url
from taikai.api.access import Level, forbidden
from taikai.api.call import Call
from taikai.api.endpoint import endpoint
from taikai.api.fields import Body, Ids, Page, Shape, Text
from taikai.throttle import SIGN_UP, throttle
from tournament import models
from tournament.actions import attendance, links, players, sign_up, teams
from tournament.editing import Actor
from tournament.models.event import MAX_PLAYERS
from tournament.queries.whereabouts import State, whereabouts
from tournament.rules.strict import at_most


class Player(Shape):
    id: int
    name: str
    team_id: int | None
    attendance: models.Attendance


class Whereabouts(Shape):
    state: State
    sentence: str
    table: int | None
    wind: int | None
    round: int | None


class LocatedPlayer(Player):
    whereabouts: Whereabouts


class Entrant(Player):
    site_name: str
    email: str | None = Field(description="Null except for organisers.")


class Players(Shape):
    players: list[Player]


class NewPlayers(Body):
    names: Annotated[list[Text], at_most(MAX_PLAYERS)]
    attendance: Literal["present", "expected"] = "present"


class PlayerChange(Body):
    name: Text | None = None
    site_name: Text | None = None
    email: Text | None = Field(None, description="For organisers only.")
    team: Text | None = Field(None, description="A team's name. Empty leaves the team.")


class AttendanceChange(Body):
    players: Ids
    attendance: Literal["expected", "present", "resting", "gone"]


class Changed(Shape):
    changed: int


class Teams(Body):
    teams: dict[Text, Ids] = Field(max_length=MAX_PLAYERS, description="Players, by team name.")


class SignUp(Body):
    name: Text
    email: Text
    site_name: Text = ""
    agreed: StrictBool = Field(description="They agree to the rules.")


class Link(Shape):
    url: str

    @classmethod
    def to(cls, call: Call, link: models.AccessLink) -> Self:
        return cls(url=public_url(call.request, reverse("accounts:open_link", args=[link.token])))


@endpoint("GET", "players/")
def list_players(call: Call) -> Page[LocatedPlayer]:
    """Everyone who has a place, and where they are now."""
    where = whereabouts(call.audience, call.now)
    return call.page(
        call.event.players.entered(),
        lambda rows: (LocatedPlayer.of(p, whereabouts=where[p.pk]) for p in rows if p.pk in where),
    )


@endpoint("POST", "players/", Level.STAFF, 201)
def add_players(call: Call, body: NewPlayers) -> Players:
    """Add players, all or none."""
    state = models.Attendance(body.attendance)
    added = players.add_players(call.event, body.names, attendance=state, **call.by)
    return Players(players=Player.each(added))


@endpoint("GET", "players/<int:player_id>/")
def get_player(call: Call, player_id: int) -> LocatedPlayer:
    """A player, and where they are now."""
    if not (where := whereabouts(call.audience, call.now).get(player_id)):
        raise Http404
    return LocatedPlayer.of(call.player(player_id), whereabouts=where)


@endpoint("PATCH", "players/<int:player_id>/", Level.STAFF)
def change_player(call: Call, player_id: int, body: PlayerChange) -> Player:
    """Change what is given, and leave the rest."""
    if body.email is not None and call.level < Level.ORGANISER:
        raise forbidden(Level.ORGANISER)
    player = call.player(player_id)
    players.change_player(player, **body.model_dump(), **call.by)
    return Player.of(player)


@endpoint("DELETE", "players/<int:player_id>/", Level.STAFF)
def remove_player(call: Call, player_id: int) -> None:
    """Withdraw someone who has not played."""
    sign_up.remove_player(call.player(player_id), **call.by)


@endpoint("POST", "players/<int:player_id>/admit/", Level.STAFF)
def admit_player(call: Call, player_id: int) -> Player:
    """Give someone on the waiting list a place."""
    player = call.player(player_id)
    sign_up.admit_player(player, **call.by)
    return Player.of(player)


@endpoint("GET", "players/<int:player_id>/link/", Level.STAFF)
def get_player_link(call: Call, player_id: int) -> Link:
    """The player's personal link."""
    return Link.to(call, links.link_for_player(call.player(player_id), **call.by))


@endpoint("DELETE", "players/<int:player_id>/link/", Level.STAFF)
def revoke_player_link(call: Call, player_id: int) -> None:
    """Revoke the personal link. The next one asked for is new."""
    links.revoke_link(links.link_for_player(call.player(player_id), **call.by), **call.by)


@endpoint("GET", "entrants/", Level.STAFF)
def list_entrants(call: Call) -> Page[Entrant]:
    """Everyone, the waiting list included, with what they gave when signing up."""
    hidden = {} if call.level == Level.ORGANISER else {"email": None}
    return call.page(call.event.players.all(), lambda rows: (Entrant.of(p, **hidden) for p in rows))


@endpoint("POST", "attendance/", Level.STAFF)
def set_attendance(call: Call, body: AttendanceChange) -> Changed:
    """Mark players as expected, present, resting or gone."""
    count = attendance.set_attendances(call.event, body.players, body.attendance, **call.by)
    return Changed(changed=count)


@endpoint("POST", "check-in/", Level.STAFF)
def check_in(call: Call) -> Changed:
    """Everyone who is expected has arrived."""
    return Changed(changed=attendance.check_in(call.event, **call.by))


@endpoint("PUT", "teams/", Level.ORGANISER)
def set_teams(call: Call, body: Teams) -> None:
    """Replace all the teams."""
    teams.set_teams(call.event, body.teams, **call.by)


@endpoint("DELETE", "emails/", Level.ORGANISER)
def erase_emails(call: Call) -> Changed:
    """Erase every player's e-mail address."""
    return Changed(changed=players.erase_emails(call.event, **call.by))


@endpoint("POST", "sign-up/", Level.ANYONE, 201)
def enter_event(call: Call, body: SignUp) -> Player:
    """Sign up, or join the waiting list. The personal link goes to the e-mail address."""
    throttle(call.request, SIGN_UP)
    by = call.by
    by["actor"] = Actor(players.checked_name(body.name))
    with transaction.atomic():  # so that the e-mail finds its link
        player = sign_up.sign_up(
            call.event, **body.model_dump(), language=get_language() or "en", **by
        )
        links.link_for_player(player, **by)
    return Player.of(player)
