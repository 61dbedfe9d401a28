import pytest

from niuniu_adapters.decoding import Decoder


@pytest.mark.parametrize("line", ["4♠️ 6♥️ Q♦️ 9♣️ 9♦️\n", "\x1b[A\n", "牛\n", "下注一百", "\n", ""])
def test_a_short_line_of_utf8_is_never_taken_for_something_else(line):
    assert Decoder().decode(line.encode()) == line


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "gb18030"])
def test_a_stream_may_be_cut_inside_a_character(encoding):
    text = "mei: 下注一百筹码 100\n" * 3
    data = text.encode(encoding)
    step = len("a".encode(encoding + "-le" if encoding in ("utf-16", "utf-32") else encoding))
    for cut in range(len(data) // 2 // step * step, len(data), step):
        decoder = Decoder()
        assert decoder.decode(data[:cut]) + decoder.decode(data[cut:], final=True) == text
