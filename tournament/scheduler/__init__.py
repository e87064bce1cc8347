"""Who sits where and when. Pure functions: no Django, no clock, no hidden randomness."""
