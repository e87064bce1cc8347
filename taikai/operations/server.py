"""Running the site on uvicorn."""

import errno
import signal
import socket
from contextlib import suppress

import uvicorn
from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from uvicorn.supervisors import Multiprocess

SHUTDOWN_SECONDS = 5


def listen(host: str, port: int) -> socket.socket:
    """Bound before anything slow, so that a busy port fails at once and early callers wait."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=4096)
    except (OSError, OverflowError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            advice = "Taikai may be running already; otherwise choose another with --port."
            raise CommandError(f"Port {port} is in use. {advice}") from error
        raise CommandError(f"Cannot listen on {host} port {port}: {error}") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(listener: socket.socket, workers: int) -> None:
    config = uvicorn.Config(
        "taikai.asgi:application",
        workers=workers,
        ws="none",
        backlog=4096,
        log_config=None,
        access_log=settings.ACCESS_LOG,
        server_header=False,
        forwarded_allow_ips=settings.TRUSTED_PROXIES,
        timeout_keep_alive=75,  # a phone's next hand reuses the connection
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
    )
    # Once it has shut down, uvicorn raises the signal again. Treat SIGTERM as Ctrl+C, to tidy up.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        if workers > 1:
            Multiprocess(config, [listener]).run()
        else:
            uvicorn.Server(config).run([listener])
    if connection.vendor == "sqlite":
        # Leaves everything in the one file, for whoever copies only that.
        connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")
