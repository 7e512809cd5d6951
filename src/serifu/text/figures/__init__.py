"""Money, percentages, dates, times of day, durations and measures, read by value.

`finding.find_figures` reads a text as it was written. The other modules work on folded text.
This file imports nothing, so that `cues` can rule out a phrase before the readers are loaded.
"""
