"""The event stream, in bare ASGI: a viewer costs two small tasks and a socket."""

import asyncio
from http import HTTPStatus
from urllib.parse import parse_qsl

from django.core.signing import BadSignature

from taikai.live.channels import Channel, Viewer
from taikai.live.hub import Hub
from taikai.live.messages import GZIP_HEADER
from taikai.live.protocol import Receive, Scope, Send, header, send_body, start_response
from taikai.live.refusing import TurnedAway
from taikai.live.tickets import Ticket
from tournament.refusal import gettext_noop

HEADERS = {
    "Content-Type": "text/event-stream; charset=utf-8",
    "Cache-Control": "no-store, no-transform",
    "X-Content-Type-Options": "nosniff",
    "X-Accel-Buffering": "no",  # or nginx holds messages back
}


async def stream(hub: Hub, scope: Scope, receive: Receive, send: Send) -> None:
    ticket, viewer = _arrival(scope)
    compress = "gzip" in header(scope, b"accept-encoding")
    with hub.watching(ticket, viewer) as channel:
        await start_response(
            send, 200, HEADERS | ({"Content-Encoding": "gzip"} if compress else {})
        )
        if compress:
            await send_body(send, GZIP_HEADER, more=True)
        listening = asyncio.create_task(_dismiss_on_hang_up(viewer, receive))
        try:
            await _feed(channel, viewer, send, compress)
        finally:
            listening.cancel()
    await send_body(send, b"")


def _arrival(scope: Scope) -> tuple[Ticket, Viewer]:
    query = dict(parse_qsl(scope["query_string"].decode("latin-1")))
    try:
        ticket = Ticket.from_signed(query.get("ticket", ""))
    except BadSignature:
        message = gettext_noop("This live connection is not valid. Load the page again.")
        raise TurnedAway(HTTPStatus.FORBIDDEN, "bad_ticket", message) from None
    return ticket, Viewer(header(scope, b"last-event-id") or query.get("since", ""))


async def _feed(channel: Channel, viewer: Viewer, send: Send, compress: bool) -> None:
    while await viewer.woken.wait() and not viewer.dismissed:
        viewer.woken.clear()
        for message in channel.take_messages(viewer):
            # This waits while the socket is full, and the changes meanwhile become one.
            await send_body(send, message.deflated if compress else message.plain, more=True)


async def _dismiss_on_hang_up(viewer: Viewer, receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    viewer.dismiss()
