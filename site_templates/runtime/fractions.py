"""Stands in for the standard `fractions` in the browser, where its imports take most of a second.

It has the arithmetic of fractions and whole numbers, and none with floats, decimals or text.
"""

from math import gcd


def _arithmetic(rule):
    """A method and its reflection, from a rule on the parts of a/b and c/d."""

    def forward(self, other):
        if isinstance(other, Fraction):
            return rule(self.numerator, self.denominator, other.numerator, other.denominator)
        if isinstance(other, int):
            return rule(self.numerator, self.denominator, int(other), 1)
        return NotImplemented

    def reflected(self, other):
        if isinstance(other, int):
            return rule(int(other), 1, self.numerator, self.denominator)
        return NotImplemented

    return forward, reflected


class Fraction:
    def __init__(self, numerator=0, denominator=1):
        top, bottom = numerator, denominator
        if type(top) is not int or type(bottom) is not int:
            if not (isinstance(top, (int, Fraction)) and isinstance(bottom, (int, Fraction))):
                raise TypeError("In the browser a Fraction is made of whole numbers or Fractions.")
            top = numerator.numerator * denominator.denominator
            bottom = numerator.denominator * denominator.numerator
        if bottom != 1:
            if not bottom:
                raise ZeroDivisionError(f"Fraction({top}, 0)")
            common = gcd(top, bottom) if bottom > 0 else -gcd(top, bottom)
            top, bottom = top // common, bottom // common
        self.numerator = top
        self.denominator = bottom

    __add__, __radd__ = _arithmetic(lambda a, b, c, d: Fraction(a * d + c * b, b * d))
    __sub__, __rsub__ = _arithmetic(lambda a, b, c, d: Fraction(a * d - c * b, b * d))
    __mul__, __rmul__ = _arithmetic(lambda a, b, c, d: Fraction(a * c, b * d))
    __truediv__, __rtruediv__ = _arithmetic(lambda a, b, c, d: Fraction(a * d, b * c))
    __floordiv__, __rfloordiv__ = _arithmetic(lambda a, b, c, d: (a * d) // (b * c))
    __mod__, __rmod__ = _arithmetic(lambda a, b, c, d: Fraction((a * d) % (b * c), b * d))
    __divmod__, __rdivmod__ = _arithmetic(
        lambda a, b, c, d: ((a * d) // (b * c), Fraction((a * d) % (b * c), b * d))
    )
    __eq__ = _arithmetic(lambda a, b, c, d: a == c and b == d)[0]
    __lt__ = _arithmetic(lambda a, b, c, d: a * d < c * b)[0]
    __gt__ = _arithmetic(lambda a, b, c, d: a * d > c * b)[0]
    __le__ = _arithmetic(lambda a, b, c, d: a * d <= c * b)[0]
    __ge__ = _arithmetic(lambda a, b, c, d: a * d >= c * b)[0]

    def __pow__(self, power):
        parts = self.numerator ** abs(power), self.denominator ** abs(power)
        return Fraction(*parts) if power >= 0 else Fraction(*parts[::-1])

    def __neg__(self):
        return Fraction(-self.numerator, self.denominator)

    def __abs__(self):
        return Fraction(abs(self.numerator), self.denominator)

    def __floor__(self):
        return self.numerator // self.denominator

    def __ceil__(self):
        return -(-self.numerator // self.denominator)

    def __int__(self):
        return self.__floor__() if self.numerator > 0 else self.__ceil__()

    def __float__(self):
        return self.numerator / self.denominator

    def __bool__(self):
        return self.numerator != 0

    def __hash__(self):
        # A whole fraction must find the same key in a dict as its whole number does.
        return hash(self.numerator if self.denominator == 1 else (self.numerator, self.denominator))

    def __str__(self):
        return str(self.numerator) if self.denominator == 1 else f"{self.numerator}/{self.denominator}"

    def __repr__(self):
        return f"Fraction({self.numerator}, {self.denominator})"
