"""Inputs for any procedure, drawn from its description: mostly sound, and now and then as people mistype."""

MISTYPED = [
    "",
    "x",
    "-1",
    "1000",
    "½",
    "3.5",
    "1/0",
    "41k2",
    "7, 0",
    "Swrod",
    "２",
    "ß İ",
    "😀",
    "9" * 30,
    "a\tb",
]


def _faces(random, sides, count):
    return ", ".join(str(random.randint(1, sides)) for _ in range(count))


def _pool(random):
    return f"{random.randint(0, 7)}k{random.randint(0, 6)}"


def _sound(random, field):
    match field["type"]:
        case "number":
            return str(random.randint(field["least"], min(field["most"], max(field["least"], 0) + 6)))
        case "amount":
            return random.choice(["1/4", "0.5", "1 1/2", "2", "3/4H"])
        case "flag":
            return random.choice([True, False, "yes"])
        case "choice" | "entry" | "creature":
            return random.choice(field["options"] or [""])
        case "pool":
            return _pool(random)
        case "modifier":
            return f"{random.choice('+-')}{random.randint(0, 2)}k{random.randint(0, 2)}"
        case "difficulty":
            return f"{random.choice('N1234')}({random.randint(1, 6)})"
        case "dice":
            return _faces(random, field["sides"], random.randint(1, 3))
        case "kept":
            return _pool(random) if random.random() < 0.7 else _faces(random, 6, random.randint(1, 5))
        case "text":
            return random.choice(["Kiln", "Gor  Igneus", "Éowyn 🗡"])
        case "rows":
            columns = {"inputs": field["columns"]}
            return [random_inputs(random, columns, {}) for _ in range(random.randint(1, 3))]
        case "several":
            return [_sound(random, field["item"]) for _ in range(random.randint(1, 2))]
    raise AssertionError(f"Say here what an input of type {field['type']} may hold.")


def random_inputs(random, form, start):
    """`start` is a set of inputs that belong together, of which some are kept."""
    given = {}
    for field in form["inputs"]:
        key = field["key"]
        if key in start and random.random() < 0.6:
            given[key] = start[key]
        elif field["required"] or random.random() < 0.15:
            given[key] = _sound(random, field)
    if form["inputs"] and random.random() < 0.2:
        given[random.choice(form["inputs"])["key"]] = random.choice(MISTYPED)
    return given
