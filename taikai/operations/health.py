from http import HTTPStatus

from django.conf import settings
from django.core.cache import caches
from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
lazy from redis import RedisError

from taikai.operations.snapshots import routine
from tournament.models import Event


@never_cache
@require_safe
def health(request: HttpRequest) -> JsonResponse:
    """Unhealthy only without the database: entry goes on without Redis or snapshots."""
    parts = {"database": _database()}
    if "shared" in settings.CACHES:
        parts["redis"] = _redis()
    if routine.is_failing:
        parts["snapshots"] = "down"
    if parts["database"] == "down":
        return JsonResponse({"status": "down", **parts}, status=HTTPStatus.SERVICE_UNAVAILABLE)
    return JsonResponse({"status": "degraded" if "down" in parts.values() else "ok", **parts})


def _database() -> str:
    try:
        Event.objects.exists()
    except Error:
        return "down"
    return "ok"


def _redis() -> str:
    try:
        caches["shared"].get("health")
    except RedisError:
        return "down"
    return "ok"
