"""Names for the figures that one printed cell may hold."""

import re
from typing import Literal, get_args

Part = Literal["first", "second", "percent", "low", "high", "group_size"]
"""`12.3 ± 0.4` has a first and a second figure, `45 (12%)` a percent, `1.2 (0.8–1.8)` two ends.

The group's size is printed in the heading, as in `Drug (n = 120)`, and holds for its column.
"""
PARTS: tuple[Part, ...] = get_args(Part)
PERCENT_AS_UNIT = r"(?<!\d)(?<!\d )%"
"""The pattern of a heading's % sign, as in "Prevalence (%)", but not that of "95% CI"."""
COUNT_AND_PERCENT = re.compile(r"(?i)\b(?:n|no\.?|number|count) ?[(\[,] ?%[)\]]?")
"""As in "Deaths, n (%)"."""
