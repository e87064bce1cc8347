"""A whole event as one JSON file. docs/import-export.md describes the format."""

FORMAT = "taikai-event"
VERSION = 1
