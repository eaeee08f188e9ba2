"""Every entry that the main game's engine names. `check` holds the rules to this list.

Any of them can be renamed, so long as its `former_names` keep the name given here.
"""

from compendium.engine.needs import Need, optional, ruling

PHYSICAL = Need("attribute", "Physical")
MENTAL = Need("attribute", "Mental")
POWER = Need("virtue", "Power")
WISDOM = Need("virtue", "Wisdom")
COURAGE = Need("virtue", "Courage")
MAGIC = Need("skill", "Magic")
INSTRUMENT = Need("skill", "Instrument")
DOWNED = Need("condition", "Downed")
INITIATIVE = Need("rule", "Initiative", ["roll"])

# The defenses that everyone has.
PASSIVE = Need("action", "Passive Defense", ["guard"])
UNSKILLED = Need("action", "Active Defense", ["guard"])
SHIELD = Need("rule", "Shield Defense", ["guard"])
ACROBATICS = Need("rule", "Acrobatic Defense", ["guard"])

# The actions that have a calculator of their own.
SHOVE = Need("action", "Shove", ["opposed_by", "effects"])
GRAPPLE = Need("action", "Grapple", ["opposed_by", "effects"])
BREAK_GRAPPLE = Need("action", "Break a Grapple", ["opposed_by", "effects"])
ESCAPE_GRAPPLE = Need("action", "Escape a Grapple", ["opposed_by", "effects"])
DRAG = Need("action", "Move While Grappling", ["opposed_by", "effects"])

# The circumstances that some calculator has a switch for.
CHARGING = Need("circumstances", "charging")
RUNNING_THROUGH = Need("circumstances", "running through")
AIRBORNE = Need("circumstances", "airborne")
UNDER_ROCK = Need("circumstances", "under rock")
IN_COMBAT = Need("circumstances", "in combat")
TRACKING = Need("circumstances", "tracking")

# Rulings that a table can switch. One that lists no options is read as the first here.
DAMAGE_ORDER = ruling(
    "Multiply Before Reducing",
    {
        "multiply first": "Damage is multiplied before it is reduced.",
        "reduce first": "Damage is reduced before it is multiplied.",
    },
)
ARMOR_COUNTS = ruling(
    "Armor Comes Off the Total",
    {"once": "Armor comes off the total, once.", "each increment": "Armor comes off each increment."},
)
DICE_WON = ruling(
    "Damage per Die Won",
    {
        "each die": "Each die that the attacker won counts, whatever the defender won.",
        "net": "The defender's successes come off the attacker's.",
    },
)
EXTRA_DAMAGE = ruling(
    "Extra Damage Raises the Increment",
    {
        "increment": "Extra damage counts for each success.",
        "total": "Extra damage counts once, on the total.",
    },
)
FRACTIONS = ruling(
    "Exact Fractions",
    {"exact": "The fraction is kept exact.", "round up": "That is rounded up to a quarter heart."},
)
GROUP_EDGES = ruling(
    "Group Check Edge Cases",
    {
        "no miss": "The threshold is 0, and every die that a defender keeps succeeds.",
        "miss": "With no successes, the attack misses everyone.",
    },
)
EMPTY_POOLS = ruling(
    "Empty Pools",
    {"no dice": "A pool that keeps no dice scores nothing.", "one die": "A pool always keeps one die."},
)
DAMAGE_FLOOR = ruling(
    "The Damage Floor",
    {
        "every reduction": "No reduction can take a hit below the least damage.",
        "armor only": "Only armor and shields stop at the least damage.",
    },
)
TIED_DICE = ruling(
    "Tied Dice",
    {"as in an attack": "Tied pairs go as in an attack.", "acting side": "Tied pairs go to whoever acts."},
)
SINKING = ruling(
    "Armor and Mass Category",
    {
        "armor sinks anyone": "Armor's Mass counts toward sinking.",
        "swimmers stay up": "Armor's Mass counts toward sinking, but not for a natural swimmer.",
        "natural mass": "Armor's Mass does not count toward sinking.",
    },
)
SAPPED = ruling(
    "Sapped to Nothing",
    {
        "nothing": "An increment can fall to nothing, but no lower.",
        "least damage": "An increment cannot fall below the least damage.",
    },
)
MONSTER_ROWS = optional(
    ruling(
        "A Monster's Damage and Armor",
        {
            "as for heroes": "A monster's damage and armor work as a hero's do.",
            "damage once": "A monster deals its damage once for a hit, and its armor works as a hero's does.",
            "armor as the tag": "A monster's armor comes off each increment, and its damage works as a hero's does.",
        },
    )
)

# Rulings that steps only cite.
ARMOR_PENALTIES = ruling("Armor Penalties in Full")
AREA_ROLLS = ruling("Rolling for Area Techniques")
BLIN_DISCOUNTS = ruling("Which Techniques a Blin Gets Cheaper")
ENCHANTED_GEAR = ruling("Enchanted Gear and Spells")
HALF_MOVEMENT = ruling("Half Movement Rounds Down")
INITIATIVE_TIES = ruling("Breaking an Initiative Tie")
JUMP_THRESHOLD = ruling("Jump Height and Threshold")
KNOCKBACK = ruling("How Far Knockback Pushes")
LIGHTEST = ruling("The Lightest Characters")
MODIFIERS_FIRST = ruling("Modifiers Before Normalizing")
MONSTER_ROLLS = optional(ruling("What a Monster Rolls"))
OVERLAND = ruling("The Overland Table")
REGAINING_MP = ruling("Regaining MP")
REST = ruling("Rest Has No Amount")
SPARE_DICE = ruling("Spare Defense Dice")
UNTRAINED = ruling("Casting Untrained")
WARDED = ruling("What Warded Does")
