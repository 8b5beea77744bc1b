"""How many standard errors a normal confidence interval reaches to each side.

>>> level
Fraction(19, 20)
>>> f"{multiplier:.2f}"
'1.96'
"""

from fractions import Fraction

from estlearn import Normal

level = Fraction(95, 100)

multiplier = Normal(0, variance=1).interval(level).high
