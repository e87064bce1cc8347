from datetime import timedelta

from django.conf import settings
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from taikai.access import actor_of, organiser_view
from taikai.models.message import Message, Topic
from taikai.outbox import actions
from taikai.outbox.following import outbox_of
from taikai.outbox.forms import MessagesForm
from taikai.outbox.queries import failed_messages
from taikai.refusals import refusals_on
from tournament.models import Event

PAGE_SIZE = 25
WATCHED_FOR = timedelta(seconds=30)


@organiser_view
@require_http_methods(["GET", "HEAD", "POST"])
def messages_page(request: HttpRequest, event: Event) -> HttpResponse:
    outbox, now = outbox_of(event), timezone.now()
    wanted = [topic for topic in Topic.values if topic not in outbox.muted]
    initial = {"webhook_url": outbox.webhook_url, "posts": wanted, "mail": wanted}
    form = MessagesForm(request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid():
        with refusals_on(form):
            url, actor = form.cleaned_data["webhook_url"], actor_of(request)
            actions.set_messages(event, webhook_url=url, muted=form.muted(), actor=actor, now=now)
            if "test" in request.POST:
                actions.send_test(event, actor=actor, now=now)
            messages.success(request, _("The message settings are saved."))
            return redirect("outbox:messages", event.slug)
    log = event.messages.select_related("player", "game").order_by("-pk")
    failures = failed_messages(event)
    context = {
        "event": event,
        "form": form,
        "failure_count": failures.count(),
        "last_failure": failures.first(),
        "page": Paginator(log, PAGE_SIZE).get_page(request.GET.get("page")),
        "mail_configured": settings.MAIL_CONFIGURED,
        "has_public_url": bool(settings.PUBLIC_URL),
    }
    response = render(request, "outbox/messages.html", context)
    tests = log.filter(topic=Topic.TEST, queued_at__gt=now - WATCHED_FOR)
    if not form.is_bound and tests.filter(status=Message.Status.PENDING).exists():
        response["Refresh"] = "2"
    return response


@organiser_view
@require_POST
def failures(request: HttpRequest, event: Event) -> HttpResponse:
    if "dismiss" in request.POST:
        actions.dismiss_failed(event)
    elif actions.retry_failed(event, now=timezone.now()):
        messages.success(request, _("They will be sent again in a moment."))
    return redirect("outbox:messages", event.slug)
