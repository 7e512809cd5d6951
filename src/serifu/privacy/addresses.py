"""Japanese street addresses that go down to a block or lot number."""

import re
from collections.abc import Iterator

from serifu.regexes import pattern
from serifu.text.japanese.kana import KANJI

_NUMBER = "(?:[0-9]{1,5}|[〇一二三四五六七八九十百千]{1,5})"
_BLOCK = (
    r"(?<![0-9〇一二三四五六七八九十百千])(?:"
    rf"{_NUMBER}丁目?\s{{0,3}}{_NUMBER}(?:番地?(?:の?{_NUMBER}号?)?|(?:[-の]{_NUMBER}){{1,2}}号?|(?<=[0-9]))|"
    rf"{_NUMBER}番(?:地(?:の?{_NUMBER}号?)?|{_NUMBER}号?)|"
    r"(?P<short>[0-9]{1,4}(?:[-の][0-9]{1,4}){1,3}号?)|(?P<lot>[1-9][0-9]{0,4}))"
    r"(?![0-9]|[-.:/][0-9])"
)
_COUNTER = r"[時分秒日月年人名円個件点歳回階戦勝位%代泊万億週本枚台倍度]|[kmc]?m|[かヶカ][月所]|出口|番[出線窓]|店舗"
_NAME = f"[{KANJI}ァ-ヶー]"
_BUILDING = (
    f" ?[{KANJI}ァ-ヶーA-Za-z0-9]{{0,12}}?"
    "(?:ビル|マンション|ハイツ|コーポ|アパート|レジデンス|タワー|ヒルズ|メゾン|会館|団地|荘|号室)"
)
# What may follow a lone lot number: the end of the phrase, or a particle.
_AFTER_LOT = r"\Z|[\n。、)」』|\"(]|[.,](?![0-9])| (?![0-9a-z])|で|に|へ|まで|だ|と|を|が|は|の(?![0-9])"
_PREFECTURE = f"東京都|北海道|(?:京都|大阪)府|(?:神奈川|和歌山|鹿児島|[{KANJI}]{{2}})県"
_KANA_CITIES = (
    "さいたま|つくば|いわき|ひたちなか|かすみがうら|つくばみらい|みどり|さくら|"
    "むつ|いすみ|あきる野|うるま|たつの|みよし|あま"
)
_CITY = f"(?:{_NAME}{{1,6}}|{_KANA_CITIES})[市区町村郡]"
_TOWN = (
    f"(?:{_NAME}|[がのつ](?={_NAME})|(?<=[市区町村])[ぁ-ん]{{3,7}}(?<![のはがをにでともらて])|"
    "(?<=[上下])る|(?<=[東西]入)る|"  # Kyoto gives the way from a crossing.
    f"(?<=[0-9])条|[0-9]{{1,2}}(?=条))"
)
_GAP = r"(?: {0,2}\r?\n {0,2}| ?)"
_PLACE = rf"(?:(?P<prefecture>{_PREFECTURE}){_GAP})?{_CITY}{_GAP}(?P<town>{_TOWN}{{0,20}}) ?$"
_TOWN_ALONE = f"{_NAME}{{1,12}} ?$"
# Words that end like a town or ward and are none, or that put a score or a range after one.
_NO_PLACE = (
    r"(?:[都地学]市|[地学街]区|選挙区|市区町村|市町村)(?![^市区町村]*[市区町村])|"
    r"(?:対|約|第|内|在住|役所|戦|大会|予選|人口|気温|年|時間|期間|定員|料金|番号|コード|スコア)$|の"
)
_REAL_PLACES = "京都市|丸の内|の[宮森木台里]"
_DATE = r"(?:19|20)\d\d-(?:\d\d?-|(?:19|20)\d\d)|0"
_LEAD = 40
_ARABIC = str.maketrans("一二三四五六七八九", "123456789")


def street_addresses(text: str) -> Iterator[tuple[int, int, str]]:
    if not pattern("丁目|番地|[市区町村郡]|-[0-9]+-").search(text):
        return
    for block in pattern(_BLOCK).finditer(text):
        lead_start = max(0, block.start() - _LEAD)
        place = None if _is_quantity(block) else _place_before(block, text[lead_start : block.start()])
        if place:
            yield lead_start + place.start(), block.end(), _canonical(place[0], block[0])


def _has_building(block: re.Match[str]) -> bool:
    return pattern(_BUILDING).match(block.string, block.end()) is not None


def _is_quantity(block: re.Match[str]) -> bool:
    """As in 3-5日. No range has three numbers, and the 日 of 日本ビル counts nothing."""
    if block["lot"]:
        return not (pattern(_AFTER_LOT).match(block.string, block.end()) or _has_building(block))
    if not pattern(_COUNTER).match(block.string, block.end()) or block[0].endswith(("号", "地")):
        return False
    return len(pattern(_NUMBER).findall(block[0])) < 3 and not _has_building(block)


def _place_before(block: re.Match[str], lead: str) -> re.Match[str] | None:
    """The less a number looks like a block's, the more the words before it must look like a place."""
    place = pattern(_PLACE).search(lead) if pattern("[市区町村郡]").search(lead) else None
    if block["lot"]:
        return place if place and _is_town(place) and _goes_down_to_a_lot(place, block[0]) else None
    if block["short"]:
        if pattern(_DATE).match(block[0]):
            return None
        if place:
            return place if _is_town(place) else None
        needs_no_city = block[0].count("-") >= 2 and _has_building(block)
    elif pattern("丁(?!目)").search(block[0]):
        # Sakai writes its blocks with no 目, but 丁 also counts tofu.
        return place if place and _is_town(place) else None
    else:
        # 丁目 and 番地 are only ever part of an address.
        needs_no_city = "丁目" in block[0] or "番地" in block[0]
    if not place and needs_no_city:
        return pattern(_TOWN_ALONE).search(lead)
    return place


def _is_town(place: re.Match[str]) -> bool:
    is_named = place["town"] or place[0].rstrip().endswith(("町", "村"))
    return bool(is_named) and not pattern(_NO_PLACE).search(pattern(_REAL_PLACES).sub("", place[0]))


def _goes_down_to_a_lot(place: re.Match[str], number: str) -> bool:
    """松本市架空町276 and 長野県松本市島立276 do, and 横浜市長選2025 does not."""
    if pattern(r"[都道府県市区郡]\s*\S+[町村] ?$|[市区町村]\s*大?字\S").search(place[0]):
        return True
    return bool(pattern(_PREFECTURE).search(place[0])) and not pattern(r"\d|(?:19|20)\d\d").fullmatch(number)


def _canonical(place: str, block: str) -> str:
    numbers = (number.translate(_ARABIC) for number in pattern(_NUMBER).findall(block))
    return pattern(rf"^.*?(?:{_PREFECTURE})|\s").sub("", place) + "-".join(numbers)
