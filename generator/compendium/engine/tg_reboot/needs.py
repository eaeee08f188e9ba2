"""Every entry that this game's engine names. `check` holds the rules to this list."""

from compendium.engine.needs import ruling

# Rulings that a table can switch. One that lists no options is read as the first here.
ALARM = ruling(
    "How Alarm Spreads and Fades",
    {"whole": "A higher mode spreads whole.", "one step": "A higher mode spreads one step at a time."},
)
BUOYANCY = ruling(
    "Adding Up Buoyancy",
    {"added": "That is added to the gear's.", "race alone": "That takes the place of the gear's."},
)
HALVES = ruling(
    "Rounding Halves",
    {
        "keep half squares": "Half a die is dropped, and half a square is kept.",
        "round down": "The half is dropped.",
        "round up": "The half is rounded up.",
    },
)
NO_RIDING = ruling(
    "No Riding Means No Dice",
    {"no dice": "With no ranks, that leaves no dice.", "one die": "Even with no ranks, a rider has one die."},
)
OARS = ruling(
    "Multiply, Then Cap",
    {
        "cap last": "Oars leave the ship's limit as it is.",
        "oars lift the cap": "Oars raise the ship's limit too.",
    },
)
SPOTTING = ruling(
    "One Mode per Check",
    {
        "next check": "It takes a further check to spot the hider.",
        "same check": "The same check spots the hider.",
    },
)
STACKING = ruling(
    "Environmental Penalties Add Up",
    {"add up": "Penalties to the same roll add up.", "worst only": "Each roll takes only its worst penalty."},
)

# Rulings that steps only cite.
DILUTION = ruling("Measuring Dilution")
DROP_TABLES = ruling("Drop Tables Are the Sage's")
ENCHANTING = ruling("Reading the Enchanting Formula")
FATIGUE = ruling("Fatigued Has No Rule")
KNOCKBACK = ruling("The Missing Knockback Check")
LIGHTNING = ruling("Storm Lightning")
MP_PRICES = ruling("Two Prices for an MP")
PIERCING = ruling("Piercing Uses Up Reduction")
SAILING_ROLL = ruling("No Stat for Sailing")
SUNDERS = ruling("A Sunder Lasts the Encounter")
UNDERWATER = ruling("Underwater Gaps")
WEAK_WEAPONS = ruling("Weak Weapons Gain Full Piercing")
WHOLE_RANGES = ruling("Only Whole Ranges Count")
