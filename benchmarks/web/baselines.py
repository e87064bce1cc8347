"""What the product is measured against. Only the benchmarks' server has these addresses."""

import asyncio

from django.db.models import Count, Sum
from django.http import HttpRequest, HttpResponse
from django.urls import path
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scoring.models import Result
from taikai.live.protocol import Receive, Scope, Send, send_body, start_response


def empty(request: HttpRequest) -> HttpResponse:
    return HttpResponse()


class PlainStandings(APIView):
    """One query and no serializer: the least that sums the results on each request."""

    authentication_classes = ()
    renderer_classes = (JSONRenderer,)
    schema = None

    def get(self, request: Request, slug: str) -> Response:
        results = Result.objects.current().filter(event__slug=slug)
        totals = results.values("player", "player__name").annotate(
            total=Sum("points"), games=Count("pk")
        )
        return Response({"standings": list(totals.order_by("-total"))})


class Broadcast:
    """GET listens. POST sends its body to all who listen; an empty one sends them away."""

    def __init__(self) -> None:
        self._queues: list[asyncio.Queue[bytes]] = []

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await start_response(send, 200, {"Content-Type": "text/event-stream"})
        if scope["method"] == "POST":
            message = (await receive())["body"]
            for queue in self._queues:
                queue.put_nowait(message)
        else:
            self._queues.append(queue := asyncio.Queue())
            while message := await queue.get():
                await send_body(send, message, more=True)
            self._queues.remove(queue)
        await send_body(send, b"")


urlpatterns = [
    path("bench/empty/", empty),
    path("bench/plain/<slug:slug>/", PlainStandings.as_view()),
]
