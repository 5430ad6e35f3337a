"""Dates for undated text.

The sense encoder has no part in it. Its vectors add nothing to the ensemble, and it reads only 21 passages a second.
"""
