"""Japanese street addresses that go down to a block number."""

from collections.abc import Iterator

from serifu.regexes import pattern
from serifu.text.kana import KANJI

_NUMBER = "(?:[0-9]{1,5}|[〇一二三四五六七八九十百千]{1,5})"
_COUNTER = r"[時分秒日月年人名円個件点歳回階戦勝位%代泊万億週本枚台倍度]|[kmc]?m|[かヶカ][月所]|出口|番[出線窓]|店舗"
_BLOCK = (
    r"(?<![0-9〇一二三四五六七八九十百千])(?:"
    rf"{_NUMBER}丁目 ?{_NUMBER}(?:番地?(?:の?{_NUMBER}号?)?|(?:[-の]{_NUMBER}){{1,2}}号?|(?<=[0-9]))|"
    rf"{_NUMBER}番(?:地(?:の?{_NUMBER}号?)?|{_NUMBER}号?)|"
    r"(?P<short>[0-9]{1,4}(?:[-の][0-9]{1,4}){1,3}号?))"
    rf"(?![0-9]|[-.:/][0-9]|{_COUNTER})"
)
_NAME = f"[{KANJI}ァ-ヶー]"
_PREFECTURE = f"東京都|北海道|(?:京都|大阪)府|(?:神奈川|和歌山|鹿児島|[{KANJI}]{{2}})県"
_KANA_CITIES = (
    "さいたま|つくば|いわき|ひたちなか|かすみがうら|つくばみらい|みどり|さくら|"
    "むつ|いすみ|あきる野|うるま|たつの|みよし|あま"
)
_CITY = f"(?:{_NAME}{{1,6}}|{_KANA_CITIES})[市区町村郡]"
_TOWN = (
    f"(?:{_NAME}|[がのつ](?={_NAME})|(?<=[市区町村])[ぁ-ん]{{3,7}}(?<![のはがをにでともらて])|"
    f"(?<=[0-9])条|[0-9]{{1,2}}(?=条))"
)
_PLACE = f"(?:(?:{_PREFECTURE}) ?)?{_CITY} ?(?P<town>{_TOWN}{{0,20}}) ?$"
# Words that end like a town or ward and are none, or that put a score or a range after one.
_NO_PLACE = (
    r"(?:[都地学]市|[地学街]区|選挙区|市区町村|市町村)(?![^市区町村]*[市区町村])|"
    r"(?:対|約|第|内|在住|役所|戦|大会|予選|人口|気温|年)$|の"
)


def street_addresses(text: str) -> Iterator[tuple[int, int, str]]:
    for block in pattern(_BLOCK).finditer(text) if pattern("丁目|番|[0-9][-の]").search(text) else ():
        lead_start = max(0, block.start() - 40)
        lead = text[lead_start : block.start()]
        place = pattern(_PLACE).search(lead)
        if block["short"]:
            is_date = pattern(r"(?:19|20)\d\d-(?:\d\d?-|(?:19|20)\d\d)|0").match(block[0])
            named = place and (place["town"] or place[0].rstrip().endswith(("町", "村")))
            doubtful = place and pattern(_NO_PLACE).search(pattern("京都市|丸の内|の[宮森木台里]").sub("", place[0]))
            if is_date or not named or doubtful:
                continue
        elif not place:
            # 丁目 and 番地 are only ever part of an address, so a town's name before them is enough.
            place = pattern(f"{_NAME}{{1,12}} ?$").search(lead) if pattern("丁目|番地").search(block[0]) else None
        if place:
            start = lead_start + place.start()
            yield start, block.end(), _canonical(text[start : block.start()], block[0])


def _canonical(place: str, block: str) -> str:
    numbers = (
        number.translate(str.maketrans("一二三四五六七八九", "123456789")) for number in pattern(_NUMBER).findall(block)
    )
    return pattern(f"^(?:{_PREFECTURE})| ").sub("", place) + "-".join(numbers)
