"""A penalty has an origin and a unit: change either, and the estimate changes.

>>> baseline
100
>>> shifted_estimate
Fraction(-828, 29)
>>> doses[1]
1
>>> doses[0]
1000
>>> dose_predictions[0]
Fraction(72000000, 20000009)
>>> dose_predictions[1]
Fraction(72, 29)
>>> doses[2]
0.001
>>> f"{dose_predictions[2]:.3f}"
'0.000'
>>> noisier_weight
Fraction(9, 1)
>>> noisier_estimate
Fraction(9, 7)
"""

from estlearn import ridge_penalty
from snippets.map_and_regularisation.penalty import (
    mean_gain,
    noise_variance,
    prior_variance,
    ridge,
    size,
)

# Added to every gain before the fit, and taken off after it.
baseline = 100
# The same dose, in three units.
doses = (1000, 1, 0.001)

shifted_estimate = ridge(mean_gain + baseline) - baseline
# A prior variance of τ² for the slope is one of τ²u² for the gain.
dose_predictions = [ridge(mean_gain, spread=prior_variance * dose**2) for dose in doses]

doubled_noise = 2**2 * noise_variance
noisier_weight = ridge_penalty(
    size, noise_variance=doubled_noise, prior_variance=prior_variance
).summed
noisier_estimate = ridge(mean_gain, noise=doubled_noise)
