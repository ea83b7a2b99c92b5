"""How risks that readers will compare are shown."""

from math import floor, log10


def risk_format(*risks: float) -> str:
    """One decimal, or as many as give the smallest risk two digits: 0.050% and not 0.1%."""
    least = min(filter(None, risks), default=1)
    return f"{0:.{min(max(1, -1 - floor(log10(least))), 8)}f}%"
