"""Django alone. Pages served this way poll for changes; `taikai.asgi` adds push and chores."""

import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "taikai.settings")
application = get_wsgi_application()
