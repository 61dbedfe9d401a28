from hypothesis import given
from hypothesis import strategies as st

from niuniu.commands.buttons import decode, encode
from niuniu.commands.catalogue import COMMANDS, UNKNOWN
from niuniu.model.request import Action
from tests.commands.tables import examples, misread, quick

ACTIONS = st.builds(
    Action,
    st.sampled_from(sorted(COMMANDS)),
    st.text("abc019 #:.-东", max_size=20).map(str.strip),
    st.text("abcxyz019", max_size=16),
    st.integers(0, 10**15 - 1),
)


@quick
@given(ACTIONS)
def test_button_data_round_trips(action):
    assert decode(encode(action.command, action.text, action.round, action.owner)) == action


@examples(
    (Action(UNKNOWN), f"|bet|2:::bet|1:::kick|1::x:bet|1::²:bet|1:A::bet|1:::bet 1\n|1:::bet {'9' * 65}")
)
def test_made_up_data_is_no_command(texts, expected):
    assert not misread(decode, texts, expected)


@quick
@given(st.text() | st.text().map("1:::".__add__))
def test_any_data_is_a_command_of_ours_or_none(data):
    action = decode(data)
    assert action.command in COMMANDS or action == Action(UNKNOWN)
