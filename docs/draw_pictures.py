"""Draw docs/pictures again. Every hand is dealt from a fixed seed and judged by the game's own rules."""

from io import BytesIO
from pathlib import Path

from PIL import Image

from niuniu.game.cards import Card
from niuniu.game.hands import KINDS, best_kind, bull_for, compare
from niuniu.game.modes import BETTING_PILES, MODES, Pile
from niuniu.game.shuffle import deal, die, pile_order
from niuniu.model.picture import (
    HandPicture,
    KindPicture,
    OopsPicture,
    Picture,
    PilesPicture,
    Script,
    ShowdownPicture,
    ShownHand,
    ShownPile,
)
from niuniu.views.pictures import draw
from niuniu.views.pictures.palette import indexed

FOLDER = Path(__file__).parent / "pictures"
CLASSIC_ROUND = 588
HUNDRED_ROUND = 41
BETS = (100, 50, 500, 200)
TOTALS = (12_400, 8_150, 21_900, 5_600, 0)


def seed_of(round_number: int) -> str:
    return f"{round_number:064x}"


def showdown(script: Script) -> ShowdownPicture:
    mode = MODES["classic"]
    bank, *others = deal(seed_of(CLASSIC_ROUND), (), jokers=False, hands=5)
    bank_kind = best_kind(bank, mode.specials)
    hands = []
    for seat, (cards, bet) in enumerate(zip(others, BETS, strict=True), 2):
        kind = best_kind(cards, mode.specials)
        lost, _ = compare(bank, bank_kind, cards, kind, first_banks=True)
        net = -bet * mode.pays[bank_kind] if lost else bet * mode.pays[kind]
        hands.append(ShownHand(seat, cards, bull_for(cards, kind), kind, mode.pays[kind], net))
    net = -sum(hand.net for hand in hands)
    banker = ShownHand(1, bank, bull_for(bank, bank_kind), bank_kind, mode.pays[bank_kind], net, banker=True)
    return ShowdownPicture(script, (*hands, banker))


def dealt_piles(round_number: int) -> tuple[ShownPile, ...]:
    mode, seed = MODES["hundred"], seed_of(round_number)
    dealt = deal(seed, (), jokers=True, hands=5)
    hands: dict[Pile, tuple[Card, ...]] = dict(zip(pile_order(die(seed, ())), dealt, strict=True))
    bank = hands[Pile.BANKER]
    piles = []
    for pile, total in zip(Pile, TOTALS, strict=True):
        cards = hands[pile]
        kind = best_kind(cards, mode.specials)
        lost, _ = compare(bank, best_kind(bank, mode.specials), cards, kind, first_banks=False)
        won = not lost if pile in BETTING_PILES else None
        piles.append(ShownPile(pile, total, cards, bull_for(cards, kind), kind, mode.pays[kind], won))
    return tuple(piles)


def hundred() -> PilesPicture:
    rounds = [dealt_piles(number) for number in range(HUNDRED_ROUND - 19, HUNDRED_ROUND + 1)]
    road = tuple(tuple(bool(pile.won) for pile in piles[:4]) for piles in rounds)
    return PilesPicture("latin", rounds[-1], die(seed_of(HUNDRED_ROUND), ()), road)


def still(picture: Picture) -> Image.Image:
    return Image.open(BytesIO(draw(picture, animated=False).data))


def kinds() -> Image.Image:
    width, height, columns = 240, 112, 4
    pictures: list[Picture] = [*(KindPicture("latin", kind) for kind in KINDS), OopsPicture("latin")]
    sheet = Image.new("RGB", (columns * width, len(pictures) // columns * height))
    for index, picture in enumerate(pictures):
        row, column = divmod(index, columns)
        small = still(picture).convert("RGB").resize((width, height), Image.Resampling.BOX)
        sheet.paste(small, (column * width, row * height))
    return indexed(sheet)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / "showdown.gif").write_bytes(draw(showdown("latin"), animated=True).data)
    (FOLDER / "showdown-zh.gif").write_bytes(draw(showdown("hans"), animated=True).data)
    hand = next(hand for hand in showdown("latin").hands if hand.bull)
    still(HandPicture("latin", hand.cards, hand.bull, hand.kind)).save(FOLDER / "hand.png", optimize=True)
    still(hundred()).save(FOLDER / "hundred.png", optimize=True)
    kinds().save(FOLDER / "kinds.png", optimize=True)


if __name__ == "__main__":
    main()
