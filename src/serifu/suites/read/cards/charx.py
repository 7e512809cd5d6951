"""Finds the card in a CHARX file, which is a zip archive. Only card.json is unpacked, and only into memory."""

import io
import zipfile
import zlib
from codecs import BOM_UTF8

import msgspec

from serifu.messages import message
from serifu.problems import refusal
from serifu.suites.read.source import read_bytes

MAX_CARD_BYTES = 16 * 1024 * 1024
_CARD = "card.json"
# The other methods can't be unpacked a little at a time.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


def card_in_charx(path: str) -> object:
    data = read_bytes(path)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if _CARD not in archive.namelist():
                raise refusal(message("cards.no_card_json"), path)
            if archive.getinfo(_CARD).compress_type not in _METHODS:
                raise refusal(message("cards.unusual_compression"), path)
            with archive.open(_CARD) as file:
                text = file.read(MAX_CARD_BYTES + 1)
        if len(text) > MAX_CARD_BYTES:
            raise refusal(message("cards.charx_too_large", megabytes=MAX_CARD_BYTES >> 20), path)
        return msgspec.json.decode(text.removeprefix(BOM_UTF8))
    except (zipfile.BadZipFile, zlib.error, EOFError, OverflowError, RuntimeError, ValueError) as error:
        raise refusal(message("cards.damaged_charx", cause=str(error)), path) from None
