"""A frame's moves follow the clock, and not only commits."""


async def test_the_others_are_offered_the_openers_moves_after_a_minute(house):
    mei, raj = await house.make_room("Mei"), await house.guest("Raj")
    await mei.says("join")
    await raj.says("join")
    await house.wait(59)
    assert "setup" not in raj.moves

    await house.wait(2)
    assert {"setup", "match 10", "finish"} <= set(raj.moves)


async def test_join_is_not_offered_during_the_wait_after_a_fold_or_a_break(house):
    _, raj, ana, _ = await house.sit_down("Mei", "Raj", "Ana", "Kim", mode="supreme")
    await raj.says("leave")
    await ana.says("break 1")
    await house.settle()
    assert raj.moves == [] and set(ana.moves) <= {"leave"}

    await house.wait(301)
    assert "join" in raj.moves and set(ana.moves) <= {"leave"} and (await raj.says("join"))["ok"]
