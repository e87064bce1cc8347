from tests.cast import NIGHT, STAFF
from tournament.editing import editing
from tournament.models import ChangeKind

BOARD = "/e/test-cup/board/"
STAFF_BOARD = "/e/test-cup/staff/board/"


def change(event, **fields):
    with editing(event, STAFF, NIGHT) as edit:
        vars(event).update(fields)
        edit.record(ChangeKind.values[0])
