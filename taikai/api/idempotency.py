"""Doing a write once, however often it is sent."""

import json
from collections.abc import Callable
from datetime import timedelta

from django.db import transaction
from pydantic_core import to_jsonable_python
from rest_framework.response import Response

from scoring.actions.entry import check_key
from taikai.api.call import Call
from taikai.models.token import KeptAnswer, digest_of
from tournament.refusal import Conflict, gettext_noop

HEADER = "Idempotency-Key"
KEPT_FOR = timedelta(days=2)


def once(call: Call, write: Callable[[], Response]) -> Response:
    """The key's row is inserted first, so a repeat waits for the transaction that holds it.

    A refusal rolls the row back and leaves the key unspent.
    """
    request = call.request
    if (key := request.headers.get(HEADER)) is None:
        return write()
    check_key(key)
    sent = digest_of(json.dumps([request.method, request.path, request.data], sort_keys=True))
    # Strangers cannot be told apart, so for them the request is part of the key.
    owner = call.token.user_id if call.token else sent
    KeptAnswer.objects.filter(at__lt=call.now - KEPT_FOR).delete()
    with transaction.atomic():
        kept, is_new = KeptAnswer.objects.get_or_create(
            key=digest_of(f"{owner} {key}"), defaults={"request": sent, "at": call.now}
        )
        if is_new:
            response = write()
            kept.status, kept.body = response.status_code, to_jsonable_python(response.data)
            kept.save()
            return response
    if kept.request != sent:
        raise Conflict("key_reused", gettext_noop("That key was already used for another request."))
    return Response(kept.body, kept.status, headers={"Idempotent-Replayed": "true"})
