import pytest
from django.test import Client

from tests.cast import make_event
from tournament.models import Role


@pytest.fixture
def organiser(django_user_model):
    return django_user_model.objects.create_user("organiser", can_create_events=True)


@pytest.fixture
def event(organiser):
    """A marathon with sixteen players present, at /e/test-cup/."""
    return make_event(organiser=organiser)


@pytest.fixture
def staff(django_user_model, event):
    user = django_user_model.objects.create_user("staff")
    event.memberships.create(user=user, role=Role.STAFF)
    return user


@pytest.fixture
def organiser_client(organiser):
    return signed_in(organiser)


@pytest.fixture
def staff_client(staff):
    return signed_in(staff)


def signed_in(user):
    client = Client()
    client.force_login(user)
    return client
