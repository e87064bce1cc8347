from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    # True for the first account only, unless an operator grants it: invited staff cannot.
    can_create_events = models.BooleanField(default=False)
