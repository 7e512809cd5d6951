"""Numbers, dates, weekdays and addresses, read by value.

`stated` and `comparing` take a text as it was written. The readers below them work on folded text.
This file imports nothing, so that `cues` can rule out a phrase before the readers are loaded.
"""
