from html import unescape

from django.urls import reverse
from django.utils.html import strip_tags


def url(name, event, *arguments):
    return reverse(f"seating:{name}", args=[event.slug, *arguments])


def words(html):
    html = html if isinstance(html, str) else html.content.decode()
    return " ".join(unescape(strip_tags(html.replace("><", "> <"))).split())


def press(client, event, name, /, *arguments, **data):
    """The words of the page that follows. The form names the proposal or round that stands."""
    seen = {}
    if proposal := event.proposals.first():
        seen = {"proposal": proposal.pk}
    elif following := event.rounds.filter(started_at=None).first():
        seen = {"round": following.pk, "plan": following.planned_in}
    response = client.post(url(name, event, *arguments), seen | data, follow=True)
    assert response.status_code == 200
    event.refresh_from_db()
    return words(response)
