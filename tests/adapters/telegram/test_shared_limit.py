"""Should Telegram count ephemeral messages against a group's twenty calls a minute, which nobody knows."""

from tests.adapters.telegram.stage import Stage
from tests.adapters.telegram.test_panel import play_in_panels


async def test_the_first_429_takes_the_dead_panels_away_and_is_the_last_in_any_group(tmp_path):
    async with Stage(tmp_path / "niuniu.db") as stage:
        telegram, people = stage.telegram, stage.people(4, dms=False)
        telegram.counts_ephemerals = True
        await stage.deal(people)

        await play_in_panels(stage, people, rounds=4)

        refused_at = [call.at for call in telegram.log if call.status == 429]
        deleted_at = [call.at for call in telegram.log if call.method == "deleteEphemeralMessage"]
        assert refused_at[-1] < refused_at[0] + 60 and deleted_at[-1] < refused_at[0] + 15
        assert not any(panel.buttons for person in people for panel in person.ephemerals(stage.group))

        floods, stage.group = telegram.floods, telegram.group()
        await stage.deal(people)
        await play_in_panels(stage, people, rounds=4)

        assert telegram.floods == floods and not stage.group.ephemeral_history
