"""Imported by the settings, so it imports nothing of Django."""

from typing import Any

REST_FRAMEWORK: dict[str, Any] = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["taikai.api.access.BearerToken"],
    "DEFAULT_PARSER_CLASSES": ["taikai.api.wire.LimitedParser"],
    "DEFAULT_RENDERER_CLASSES": ["taikai.api.wire.Renderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "taikai.api.wire.AlwaysJson",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "taikai.api.openapi.EndpointSchema",
    "EXCEPTION_HANDLER": "taikai.api.errors.answer_error",
}
SPECTACULAR_SETTINGS: dict[str, Any] = {
    "TITLE": "Taikai API",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "DESCRIPTION": (
        "Read and run riichi mahjong events. Public reads need no token. For the rest, make one "
        "at [/account/tokens/](/account/tokens/) and send it as `Authorization: Bearer TOKEN`.\n\n"
        "Seats are 0 to 3, and seat 0 deals first. Scores are raw (25000) and points are settled "
        "(42.6). Players are named by their id; games, tables, hands and rounds by their number."
    ),
    "POSTPROCESSING_HOOKS": ["taikai.api.openapi.add_components"],
    "SORT_OPERATIONS": False,
}
