"""What all the distributions share."""

from __future__ import annotations

from abc import ABC, abstractmethod
from fractions import Fraction
from typing import NamedTuple

from estlearn import checks
from estlearn.numerics.exact import Number, like, sqrt


class Interval(NamedTuple):
    """The values from `low` to `high`, both included. It prints and unpacks as a plain pair.

    >>> interval = Interval(2, 4)
    >>> interval, interval.low, interval.high, interval.width
    ((2, 4), 2, 4, 2)
    """

    low: Number
    high: Number

    def __repr__(self) -> str:
        return repr(tuple(self))

    def __contains__(self, value: object) -> bool:
        # A tuple's own `in` would be true at the two ends only.
        return self.low <= checks.real("value", value) <= self.high

    @property
    def width(self) -> Number:
        """The distance from `low` to `high`.

        >>> Interval(0.25, 0.75).width
        0.5
        """
        return self.high - self.low


class Distribution(ABC):
    """An immutable distribution with the method names of a frozen one in `scipy.stats`."""

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{self!r} cannot be changed; make a new one instead")

    def __delattr__(self, name: str) -> None:
        self.__setattr__(name, None)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, vars(self).values()))})"

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    @abstractmethod
    def _mean(self) -> Fraction: ...

    @abstractmethod
    def _variance(self) -> Fraction: ...

    @abstractmethod
    def _tail(self, x: Number, upper: bool) -> Number:
        """P(X > x) if `upper`, else P(X <= x). A small tail is never found as 1 minus the other."""

    @abstractmethod
    def _quantile(self, tail: Number, upper: bool) -> Number:
        """The inverse of `_tail`."""

    def mean(self) -> Number:
        """The expected value. A posterior's mean is the best estimate under squared loss.

        >>> from estlearn import Beta
        >>> Beta(10, 4).mean()
        Fraction(5, 7)
        """
        return like(self._mean(), *vars(self).values())

    def var(self) -> Number:
        """The variance.

        >>> from estlearn import Beta
        >>> Beta(10, 4).var()
        Fraction(2, 147)
        """
        return like(self._variance(), *vars(self).values(), name="the variance")

    def std(self) -> float:
        """The standard deviation: the square root of the variance.

        >>> from estlearn import Beta
        >>> round(Beta(10, 4).std(), 6)
        0.116642
        """
        return sqrt(self._variance())

    def median(self) -> Number:
        """The 0.5 quantile. A posterior's median is the best estimate under absolute loss.

        >>> from estlearn import Beta
        >>> round(Beta(10, 4).median(), 6)
        0.724724
        """
        return self._quantile(Fraction(1, 2), upper=False)

    def cdf(self, x: Number) -> Number:
        """The distribution function: the probability of a value of at most `x`.

        >>> from estlearn import Beta
        >>> round(Beta(10, 4).cdf(0.5), 6)
        0.046143
        """
        return self._tail(checks.real("x", x), upper=False)

    def sf(self, x: Number) -> Number:
        """The probability of a value above `x`. Unlike `1 - cdf(x)`, it is right when tiny.

        >>> from estlearn import Beta
        >>> print(f"{Beta(2, 12).sf(0.99):.3e}")
        1.288e-23
        """
        return self._tail(checks.real("x", x), upper=True)

    def ppf(self, q: Number) -> Number:
        """The quantile function: the smallest value whose `cdf` reaches `q`.

        >>> from estlearn import Beta
        >>> round(Beta(10, 4).ppf(0.025), 6)
        0.461868
        """
        return self._quantile(checks.probability("q", q), upper=False)

    def isf(self, q: Number) -> Number:
        """The inverse of `sf`: the smallest value with at most probability `q` above it.

        >>> from estlearn import Beta
        >>> round(Beta(10, 4).isf(0.025), 6)
        0.90908
        """
        return self._quantile(checks.probability("q", q), upper=True)

    def interval(self, level: Number = 0.95) -> Interval:
        """The equal-tail interval: it leaves out probability (1 - level) / 2 on each side.

        For a count, which moves in steps, it leaves out at most that much.

        >>> from estlearn import Beta
        >>> low, high = Beta(10, 4).interval(0.95)
        >>> round(low, 6), round(high, 6)
        (0.461868, 0.90908)
        """
        tail = (1 - checks.level(level)) / 2
        # At a level near 0, rounding could put the two ends in the wrong order.
        return Interval(*sorted(self._quantile(tail, upper) for upper in (False, True)))
