# Importing a module registers its endpoints. Addresses are tried, and documented, in this order.
TOPICS = (
    *("standings", "events", "games", "hands", "corrections", "players", "statistics"),
    *("seating", "rounds", "rules", "settings", "books", "log"),
)
