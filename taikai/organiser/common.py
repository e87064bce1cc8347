"""What these views share."""

from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme

from taikai.addresses import LOOPBACK_NAMES, phones_can_connect, public_url
from tournament.models import AccessLink, Event


def is_organiser(request: HttpRequest) -> bool:
    return getattr(request, "is_organiser", False)


def back(request: HttpRequest, event: Event, otherwise: str) -> HttpResponse:
    """For a button that several pages have: each names itself in a `next` field."""
    target = request.POST.get("next", "")
    if target.startswith("/") and url_has_allowed_host_and_scheme(target, allowed_hosts=None):
        return redirect(target)
    return redirect(otherwise, event.slug)


def page_url(request: HttpRequest, event: Event, name: str) -> str:
    return public_url(request, reverse(name, args=[event.slug]))


def link_url(request: HttpRequest, link: AccessLink) -> str:
    return public_url(request, reverse("accounts:open_link", args=[link.token]))


def is_local_only(request: HttpRequest) -> bool:
    """Whether the links and QR codes on this page would open on this computer and no other."""
    return split_domain_port(request.get_host())[0] in LOOPBACK_NAMES and not phones_can_connect()
