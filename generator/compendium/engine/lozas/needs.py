"""Every entry that this game's engine names. `check` holds the rules to this list."""

from compendium.engine.needs import Need, ruling

PUSH = Need("spell", "Push", ["push", "damage_per_foot"])

# Rulings that a table can switch. One that lists no options is read as the first here.
HALF_POINTS = ruling(
    "Half a Point of Push Damage",
    {
        "exact": "The half point is kept.",
        "round down": "The half point is dropped.",
        "round up": "The half point is rounded up.",
    },
)
MEETING = ruling(
    "Meeting the Armor Class",
    {"meet it": "An equal roll is enough.", "beat it": "An equal roll is not enough."},
)
NO_SLOTS = ruling(
    "A Sage With No Slots",
    {
        "drained": "With no slot to lose, the sage is drained like anyone else.",
        "no toll": "With no slot to lose, the sage pays nothing.",
    },
)
OVERFILLING = ruling(
    "Potions Cannot Overfill",
    {"capped": "Slots stop at the day's total.", "overfill": "Slots may pass the day's total."},
)
TIES = ruling(
    "Ties Have No Rule",
    {
        "the GM decides": "The totals are level, and the GM decides what follows.",
        "target or party": "The totals are level, which favors a maneuver's target, and the party in initiative.",
    },
)

# Rulings that steps only cite.
BONUSES = ruling("Bonuses Raise the Score")
LAST_SLOT = ruling("Crafting Spends the Last Slot")
MANEUVER_POINTS = ruling("A Point for a Point")
PLANK = ruling("How Long the Plank Is")
