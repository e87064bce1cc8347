"""What `taikai serve` runs: Django on a few threads, with the live stream beside it."""

import gc
import sys

from taikai import wsgi  # sets Django up, which the next import needs
from taikai.live.application import Application

# A save gives up the interpreter at every query. While another thread renders a page, it would
# wait Python's default 5 ms each time to get it back.
sys.setswitchinterval(0.0002)

application = Application(wsgi.application)

# Python's defaults stop a large page or export many times, to search all that the process holds.
gc.freeze()
gc.set_threshold(20_000)
