"""Drawing a showdown of five hands, with the sprites already made."""

import statistics
import time

from niuniu.game.hands import best_kind, bull_for
from niuniu.game.modes import MODES
from niuniu.game.shuffle import deal
from niuniu.model.picture import ShowdownPicture, ShownHand
from niuniu.views.pictures import draw, warm_up


def showdown(number):
    mode, hands = MODES["classic"], []
    for seat, cards in enumerate(deal(f"{number:064x}", (), False, 5), 1):
        kind = best_kind(cards, mode.specials)
        net = (-1) ** seat * 10 * number
        hands.append(ShownHand(seat, cards, bull_for(cards, kind), kind, mode.pays[kind], net, seat == 5))
    return ShowdownPicture("latin", tuple(hands))


warm_up()
for form, target in (("Still", "15 ms"), ("Animated", "150 ms and 300 KB")):
    times, sizes = [], []
    for picture in map(showdown, range(60)):
        began = time.perf_counter()
        sizes.append(len(draw(picture, form == "Animated").data))
        times.append((time.perf_counter() - began) * 1000)
    size = f"at most {max(sizes) / 1000:.0f} KB"
    print(
        f"  {form}: {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms, {size} (target {target})"
    )
