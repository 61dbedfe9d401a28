"""One spelling for the many ways of typing the same thing.

NFKC alone would be wrong here: it turns `²` and `①` into digits, and so `10²` into a bet of 102.
"""

import unicodedata
from functools import lru_cache

ENDINGS = " .,!?~。…"
"""Punctuation that may close a sentence without changing it."""

# Each Traditional character that our own words need, followed by its Simplified form.
_SCRIPTS = (
    "開开 臺台 檯台 離离 發发 註注 壓压 續续 複复 復复 覆复 搶抢 莊庄 湊凑 擺摆 沒没 無无 攤摊 動动 幫帮 "
    "請请 機机 勢势 單单 確确 認认 餘余 額额 籌筹 碼码 錢钱 簽签 籤签 贈赠 轉转 賬账 帳账 戰战 績绩 歷历 "
    "曆历 記记 錄录 驗验 證证 規规 則则 語语 隱隐 刪删 數数 據据 銷销 麼么 麽么 結结 賽赛 減减 設设 啟启 "
    "啓启 誌志 東东 門门 邊边 買买 給给 萬万 億亿 兩两 倆俩 貳贰 參叁 叄叁 陸陆 點点 個个 塊块 幣币 負负 "
    "滿满 紅红 張张 鬥斗 經经 雙双 對对 銀银 順顺 蘆芦 彈弹 時时 鐘钟 鍾钟 週周 禮礼 頁页 過过 間间 閒闲 "
    "閑闲 賠赔 費费 獎奖 勵励 條条 連连 輪轮 統统 換换 嚴严 圖图 畫画 態态 靜静 關关 閉闭 預预 寬宽 遊游 "
    "戲戏 檻槛 體体 簡简 漢汉 準准 標标 傭佣 暫暂 懲惩 罰罚 為为 爲为 嗎吗 許许 場场 繼继 癩癞 來来 黒黑 "
    "紀记 凱凯 鈎钩 鉤钩 磚砖 積积 頭头 況况 馬马 寶宝 贏赢 裡里 裏里 訊讯 組组 總总 "
    "託托 細细 詳详 亞亚 創创 節节 鬆松 輕轻 "
)
_SAME = (
    {pair[0]: pair[1] for pair in _SCRIPTS.split()}
    | dict.fromkeys("−‐‑‒–—﹣", "-")
    | dict.fromkeys("‘’ʼ", "'")
    | {"、": ",", "﹐": ",", "｡": "。"}
)
_BLANKS = frozenset("\u034f\u115f\u1160\u20e3\u2800\u3164\uffa0")


def is_invisible(char: str) -> bool:
    return (
        char in _BLANKS
        or "\ufe00" <= char <= "\ufe0f"
        or "\U000e0100" <= char <= "\U000e01ef"
        or unicodedata.category(char) == "Cf"
    )


@lru_cache(maxsize=4096)
def _fold(char: str) -> str:
    if is_invisible(char):
        return ""
    if char.isdecimal():
        return str(int(char))
    if "！" <= char <= "～" or (char.isalpha() and unicodedata.category(char) != "Lm"):
        char = unicodedata.normalize("NFKC", char)
    return _SAME.get(char) or char.lower()


def fold(text: str) -> str:
    """The text in lower case, half width and Simplified script, with single spaces and nothing invisible."""
    return " ".join((text.lower() if text.isascii() else "".join(map(_fold, text))).split())


def unfold(text: str, start: int, end: int | None = None) -> str:
    """The characters that were typed for `fold(text)[start:end]`."""
    origins: list[int] = []
    spaced = True
    for index, char in enumerate(text):
        for folded in _fold(char):
            if not (spaced and folded.isspace()):
                origins.append(index)
            spaced = folded.isspace()
    first = origins[start] if start < len(origins) else len(text)
    last = origins[end] if end is not None and end < len(origins) else len(text)
    return text[first:last].strip()


def as_typed(text: str, part: str) -> str:
    """The characters that were typed for a part of the folded text, to quote in a refusal."""
    start = fold(text).rfind(part)
    return unfold(text, start, start + len(part)) if start >= 0 else text.strip()
