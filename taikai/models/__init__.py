from taikai.models import message, token
from taikai.models.user import User

__all__ = ["User", "message", "token"]
