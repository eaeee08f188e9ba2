"""What the engine takes from `typing`, `functools` and `operator`, which are slow to import in the browser."""


class NamedTuple(tuple):
    """The bundler gives each subclass its `_fields` and `__new__`."""

    @classmethod
    def _make(cls, values):
        return cls(*values)

    def _asdict(self):
        return dict(zip(self._fields, self, strict=True))

    def _replace(self, /, **changes):
        return type(self)(**{**self._asdict(), **changes})

    def __repr__(self):
        fields = ", ".join(f"{name}={value!r}" for name, value in self._asdict().items())
        return f"{type(self).__name__}({fields})"


class cached_property:
    def __init__(self, function):
        self.function = function

    def __set_name__(self, owner, name):
        self.name = name

    def __get__(self, instance, owner=None):
        if instance is None:
            return self
        value = instance.__dict__[self.name] = self.function(instance)
        return value


def lru_cache(maxsize):
    """For a function of one argument. It forgets everything when it is full."""

    def remembering(function):
        answers = {}

        def remembered(argument):
            if argument not in answers:
                if len(answers) >= maxsize:
                    answers.clear()
                answers[argument] = function(argument)
            return answers[argument]

        return remembered

    return remembering


def mul(a, b):
    return a * b


def lshift(a, b):
    return a << b
