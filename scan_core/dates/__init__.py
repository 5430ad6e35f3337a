"""A document's date, read as people, catalogues and programs write it."""

from scan_core.dates.date import Date
from scan_core.dates.parsing import parse_date

__all__ = ["Date", "parse_date"]
