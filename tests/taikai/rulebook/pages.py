"""Reading a page as its user would, and sending its form back."""

from html import unescape
from html.parser import HTMLParser

from django.utils.html import strip_tags


def words(response):
    return " ".join(unescape(strip_tags(response.content.decode())).split())


class _Fields(HTMLParser):
    def __init__(self):
        super().__init__()
        self.values, self.select = {}, None

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        is_box = given.get("type") in ("radio", "checkbox")
        if tag == "select":
            self.select = given["name"]
        elif tag == "option" and "selected" in given:
            self.values[self.select] = [given["value"]]
        elif tag == "input" and "name" in given and (not is_box or "checked" in given):
            value = given.get("value", "on" if is_box else "")
            self.values.setdefault(given["name"], []).append(value)


def submit(client, page, **changes):
    """Post what the page's fields hold, with changes. A change to None unticks a box."""
    fields = _Fields()
    fields.feed(page.content.decode())
    data = {name: value for name, value in (fields.values | changes).items() if value is not None}
    return client.post(page.wsgi_request.get_full_path(), data, follow=True)


def edit(client, address, **changes):
    return submit(client, client.get(address), **changes)
