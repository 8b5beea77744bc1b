"""What every fit asks of its data."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction

from estlearn.errors import InvalidInputError, NoEstimateError, NotUniqueError
from estlearn.numerics.exact import Number
from estlearn.numerics.sample import Sample

NO_DATA = "there is no data, so the likelihood is 1 everywhere and picks no value"


def observations(data: Iterable[Number]) -> Sample:
    """Checked data, of which there must be some."""
    sample = Sample(data)
    if sample.size == 0:
        raise NotUniqueError(NO_DATA)
    return sample


def fitted_spread(name: str, estimate: Fraction, sample: Sample) -> Number:
    """A fitted variance or scale, which the model requires to be positive."""
    if estimate == 0:
        raise NoEstimateError(
            f"the {name} has no maximum likelihood estimate: every observation is "
            f"{sample.values[0]}, so the likelihood grows without bound as the {name} shrinks to 0"
        )
    spread = sample.like(estimate, name=f"the {name} of data")
    if spread <= 0:
        raise InvalidInputError(
            f"the {name} of data is too small for a float (at least 5e-324); use smaller units"
        )
    return spread
