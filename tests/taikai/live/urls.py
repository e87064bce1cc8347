"""Small pages of each kind, so that these tests do not change with the product's own."""

from hashlib import sha256

from django.http import HttpResponse
from django.template import engines
from django.urls import include, path
from django.views.decorators.csrf import csrf_exempt

from taikai.access import staff_view
from taikai.live.pages import public_page
from tests.cast import NOBODY_TENPAI, enter
from tournament.models import Hanchan

PAGE = """{% extends "layouts/public.html" %}{% load i18n live %}
{% block heading %}Board{% endblock %}
{% block content %}
<h1>{{ event.name }}</h1>
<p id="who">{% translate "Standings" %} for {{ request.user }}</p>
{% live "news" %}<p id="news">{{ event.announcement }}</p>{% endlive %}
<p>{% live "honba" %}{{ game.state.honba }}{% endlive %}</p>
{% if event.unit %}<div>In {{ event.unit }}</div>{% endif %}<div data-live-keep>as served</div>
<details id="more"><summary>More: {{ event.name }}</summary>Hello</details>
<dialog id="box"><p>{{ event.name }}</p><button>OK</button></dialog>
<template id="words">{{ event.name }}</template>
<table><tbody>{% live "players" %}{% for player in players %}
  <tr>{% live "player" player.pk %}<td>{{ player.name }}</td>{% endlive %}
  <td><form action="/{{ player.pk }}/">
    <input name="note" aria-label="Note on {{ player.name }}">
    <input name="paid" type="checkbox" aria-label="{{ player.name }} paid">
    <select name="tea" aria-label="Tea for {{ player.name }}"><option>no<option>yes</select>
  </form></td></tr>
{% endfor %}{% endlive %}</tbody></table>
{% endblock %}"""
renders = []


def board(request, event):
    renders.append(request.get_full_path())
    game = Hanchan.objects.filter(event=event).first()
    context = {"event": event, "game": game, "players": event.players.order_by("name")}
    return HttpResponse(engines["django"].from_string(PAGE).render(context, request))


@csrf_exempt
def digest(request):
    return HttpResponse(sha256(request.read()).hexdigest())


@csrf_exempt
def draw(request):
    enter(Hanchan.objects.get(), NOBODY_TENPAI)
    return HttpResponse("saved")


urlpatterns = [
    path("e/<slug:slug>/board/", public_page(board)),
    path("e/<slug:slug>/staff/board/", staff_view(board)),
    path("digest/", digest),
    path("draw/", draw),
    path("", include("taikai.urls")),
]
