"""Adding the baselines to what `taikai serve` is about to run."""

from benchmarks.web import baselines
from benchmarks.web.counting import counting_queries
from taikai import urls, wsgi
from taikai.live.protocol import Receive, Scope, Send


def add_baselines() -> None:
    urls.urlpatterns[:0] = baselines.urlpatterns  # first, so that they are the quickest to find
    wsgi.application = counting_queries(wsgi.application)
    from taikai import asgi  # which takes the application above

    product, broadcast = asgi.application, baselines.Broadcast()

    async def application(scope: Scope, receive: Receive, send: Send) -> None:
        chosen = broadcast if scope.get("path") == "/bench/broadcast/" else product
        await chosen(scope, receive, send)

    vars(asgi)["application"] = application
