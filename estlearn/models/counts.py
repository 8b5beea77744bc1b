"""What the distributions of counts share."""

from __future__ import annotations

import math
from abc import abstractmethod
from fractions import Fraction

from estlearn import checks
from estlearn.models.distribution import Distribution
from estlearn.numerics.exact import Number, fits_exactly


class CountDistribution(Distribution):
    """A distribution on the whole numbers from 0 to `trials`."""

    trials: int

    @abstractmethod
    def _is_exact(self) -> bool:
        """Whether the probabilities are fractions of a sensible size."""

    @abstractmethod
    def _pmf(self, k: int) -> Number: ...

    @abstractmethod
    def _logpmf(self, k: int) -> float: ...

    @abstractmethod
    def _inner_tail(self, k: int, upper: bool) -> Number:
        """`_tail` for 0 <= k < trials."""

    def _certain(self, truth: bool) -> Number:
        return Fraction(truth) if self._is_exact() else float(truth)

    def pmf(self, successes: int) -> Number:
        """The probability of exactly this many successes.

        >>> from estlearn import BetaBinomial
        >>> BetaBinomial(2, 10, 4).pmf(2)
        Fraction(11, 21)
        """
        k = checks.count("successes", successes)
        return self._pmf(k) if k <= self.trials else self._certain(False)

    def logpmf(self, successes: int) -> float:
        """The logarithm of `pmf`, which stays finite where that underflows.

        >>> from estlearn import Binomial
        >>> round(Binomial(10000, 0.5).logpmf(0), 4)
        -6931.4718
        """
        k = checks.count("successes", successes)
        return self._logpmf(k) if k <= self.trials else -math.inf

    def _tail(self, x: Number, upper: bool) -> Number:
        if not 0 <= x < self.trials:
            return self._certain((x < 0) == upper)
        return self._inner_tail(math.floor(x), upper)

    def _quantile(self, tail: Number, upper: bool) -> int:
        # A tail that equals its target must not miss it by a rounding error.
        exact = self._is_exact() and fits_exactly(tail)
        slack = 0 if exact else min(tail, 1 - tail) * 1e-13 + math.ulp(tail) / 2
        if tail > 0.5:
            tail, upper = 1 - tail, not upper
        if tail == 0:
            return int(self._mean()) if self._variance() == 0 else self.trials * upper
        checks.positive("q", tail)
        low, high = 0, self.trials
        while low < high:
            k = (low + high) // 2
            found = self._inner_tail(k, upper)
            reached = found <= tail + slack if upper else found >= tail - slack
            low, high = (low, k) if reached else (k + 1, high)
        return low
