"""A hand's value from its tiles. Only `readings` talks to the `mahjong` library."""
