"""Side stakes: agreeing them, each player's statement, and who pays whom."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from scoring.engine.stakes import Payment
from scoring.queries.records import with_seats
from scoring.queries.stakes import ledger
from taikai.access import organiser_view, staff_view
from taikai.organiser.forms.settings import StakesSettingsForm
from taikai.organiser.forms.stakes import StakesForm
from taikai.organiser.manage import settings_page
from taikai.organiser.visitors import personal_view
from taikai.posting import by, posted
from taikai.refusals import refusals_on
from tournament.audience import Audience
from tournament.models import AccessLink, Event, Hanchan, Player

GAMES_A_PAGE = 12


@staff_view
def table_stakes(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    game = get_object_or_404(with_seats(event.games.all()), number=number)
    form = StakesForm(posted(request), game)
    if form.is_valid():
        with refusals_on(form):
            form.save(by(request))
            messages.success(request, _("Saved."))
            return redirect("organiser:stakes", event.slug, number)
    return render(request, "organiser/stakes.html", {"event": event, "game": game, "form": form})


@organiser_view
def settlement(request: HttpRequest, event: Event) -> HttpResponse:
    books, players = ledger(Audience.staff(event)), event.players.in_bulk()
    balances = sorted(books.balances.items(), key=lambda pair: -pair[1])
    games = event.games.exclude(status=Hanchan.Status.VOID).select_related("stake")
    pages = Paginator(with_seats(games).order_by("-number"), GAMES_A_PAGE)
    return settings_page(
        request,
        event,
        StakesSettingsForm,
        "settlement",
        balances=[(players[player_id], amount) for player_id, amount in balances],
        payments=_named(books.payments, players),
        page=pages.get_page(request.GET.get("page")),
    )


@organiser_view
def player_statement(request: HttpRequest, event: Event, player_id: int) -> HttpResponse:
    context = _statement(Audience.staff(event), get_object_or_404(event.players, pk=player_id))
    return render(request, "organiser/manage/statement.html", context)


@personal_view
def own_statement(
    request: HttpRequest, event: Event, link: AccessLink, player: Player
) -> HttpResponse:
    audience = Audience.public(event)
    context = (
        {"event": event, "player": player} if audience.is_frozen else _statement(audience, player)
    )
    return render(request, "organiser/statement.html", context)


def _statement(audience: Audience, player: Player) -> dict[str, Any]:
    books = ledger(audience)
    balance = books.balances.get(player.pk, 0)
    own = [payment for payment in books.payments if player.pk in (payment.payer, payment.payee)]
    return {
        "event": audience.event,
        "player": player,
        "lines": books.lines.get(player.pk, []),
        "balance": balance,
        "rounding": balance - books.exact.get(player.pk, 0),
        "payments": _named(own, audience.event.players.in_bulk()),
    }


def _named(payments: list[Payment], players: dict[int, Player]) -> list[tuple[Player, Player, int]]:
    return [(players[payer], players[payee], amount) for payer, payee, amount in payments]
