"""Every entry that this game's engine names. `check` holds the rules to this list."""

from compendium.engine.needs import ruling

# A ruling that a table can switch. If it lists no options, it is read as the first here.
UNARMORED = ruling(
    "Defense Always Counts",
    {
        "always": "The defender rolls even with no armor.",
        "only in armor": "With no armor, the defender does not roll and takes it all.",
    },
)

# Rulings that steps only cite.
BANDS = ruling("Bands Are Only Labels")
LOST_TABLES = ruling("The Lost Tables")
MISSES = ruling("A Miss Deals Nothing")
NO_NEGATIVE = ruling("No Negative Damage")
