"""Writes the arithmetic of a lead or a statement as a check, with its chart and its conditions.

A drafted check reads only the audit's tables, which the lock vouches for, and never a source. So
the audit builds where the sources are not at hand.
"""
