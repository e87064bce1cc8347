from tests.cast import NIGHT, STAFF, refused
from tournament.actions.links import (
    accept_invite,
    create_invite,
    link_for_player,
    links_for_players,
    revoke_link,
)
from tournament.models import AccessLink, Event, Role

BY = {"actor": STAFF, "now": NIGHT}


def test_a_link_stays_the_same_until_it_is_revoked_even_in_a_closed_event(event):
    Event.objects.update(closed_at=NIGHT)
    player = event.players.first()
    first = link_for_player(player, **BY)
    assert link_for_player(player, **BY).token == first.token
    revoke_link(first, **BY)
    revoke_link(first, **BY)
    assert AccessLink.objects.for_token(first.token) is None
    second = link_for_player(player, **BY)
    assert AccessLink.objects.for_token(second.token).player == player
    logged = event.changes.filter(kind="links_changed").values_list("before", "after")
    assert len(logged) == 3
    assert first.nonce not in str(list(logged))


def test_cards_for_everyone_take_few_queries(event, django_assert_max_num_queries):
    players = list(event.players.all())
    kept = link_for_player(players[0], **BY)
    with django_assert_max_num_queries(10):
        links = links_for_players(event, players, **BY)
    assert links[players[0].pk] == kept
    assert len({link.token for link in links.values()}) == 16
    with django_assert_max_num_queries(1):
        assert links_for_players(event, players, **BY) == links


def test_an_invitation_promotes_once(event, staff, django_user_model):
    invite = create_invite(event, Role.ORGANISER, **BY)
    accept_invite(invite, staff.pk, **BY)
    assert staff.memberships.get().role == Role.ORGANISER
    with refused("invite_used"):
        accept_invite(invite, django_user_model.objects.create_user("late").pk, **BY)


def test_an_organiser_who_tries_a_staff_invitation_spoils_nothing(event, organiser):
    invite = create_invite(event, Role.STAFF, **BY)
    accept_invite(invite, organiser.pk, **BY)
    assert organiser.memberships.get().role == Role.ORGANISER
    assert AccessLink.objects.for_token(invite.token) == invite


def test_an_unknown_role_is_refused(event):
    with refused("unknown_role"):
        create_invite(event, "owner", **BY)
