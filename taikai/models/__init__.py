from taikai.models.user import User

__all__ = ["User"]
