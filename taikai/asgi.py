"""What `taikai serve` runs: Django on a few threads, with the live stream beside it."""

from taikai import wsgi  # sets Django up, which the next import needs
from taikai.live.application import Application

application = Application(wsgi.application)
