"""Only case tells bits from bytes, so Mb and MBps are spelled out before folding takes it away."""

from serifu.text.folding import nfkc, substitution

_SPELLINGS = {
    "Kb": " kilobits", "Mb": " megabits", "Gb": " gigabits", "Tb": " terabits",
    "KBps": "KB/s", "MBps": "MB/s", "GBps": "GB/s", "TBps": "TB/s",
}  # fmt: skip
# The letter comes before the look back at its number, which keeps the search quick.
_UNIT = r"[KMGTＫＭＧＴ](?:(?<=\d.)|(?<=\d\s.))(?:[bｂ]|Bps)(?![A-Za-zａ-ｚ])"

BITS_SPELLED_OUT = substitution(_UNIT, lambda unit: _SPELLINGS[nfkc(unit)])
