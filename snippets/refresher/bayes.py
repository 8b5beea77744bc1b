"""Bayes' rule by counting: how many of the parts that a test flags are faulty?

>>> fault_rate
Fraction(1, 50)
>>> detection
Fraction(9, 10)
>>> false_alarm
Fraction(1, 20)
>>> parts
1000
>>> caught
Fraction(18, 1)
>>> wrongly_flagged
Fraction(49, 1)
>>> faulty_if_flagged
Fraction(18, 67)
"""

from fractions import Fraction

fault_rate, detection, false_alarm = Fraction(2, 100), Fraction(90, 100), Fraction(5, 100)
parts = 1000

caught = parts * fault_rate * detection
wrongly_flagged = parts * (1 - fault_rate) * false_alarm
faulty_if_flagged = caught / (caught + wrongly_flagged)
