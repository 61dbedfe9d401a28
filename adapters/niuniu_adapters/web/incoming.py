"""What a page may send: the bodies of its requests, and the frames on its socket."""

from typing import Annotated, TypeVar

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from niuniu.commands import buttons
from niuniu.commands.catalogue import COMMANDS
from niuniu.commands.parser import read_command
from niuniu.model.ids import ROBOT_KEYS
from niuniu.model.request import Action
from niuniu_adapters.web.guards import Fault, Faulty

T = TypeVar("T", bound=BaseModel)
MoveId = Annotated[str, Field(min_length=1, max_length=64)]


class _Sent(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)


class NewGuest(_Sent):
    name: str = ""


class NewRoom(NewGuest):
    robots: int = Field(0, ge=0, le=len(ROBOT_KEYS))


class TicketSpent(_Sent):
    ticket: str
    replace: bool = False


class Command(_Sent):
    id: MoveId
    command: str
    text: str | None = None
    round: str | None = None

    @property
    def action(self) -> Action:
        text, round_id = self.text or "", self.round or ""
        typed = (
            Action(self.command, text)
            if self.command in COMMANDS
            else read_command(f"/{self.command} {text}")
        )
        return Action(typed.command, typed.text, round_id, bare=typed.bare)


class Press(_Sent):
    """Of a button on a Screen."""

    id: MoveId
    button: str

    @property
    def action(self) -> Action:
        return buttons.decode(self.button)


class Seen(_Sent):
    seen: int


class Visibility(_Sent):
    visible: bool


class Ping(_Sent):
    ping: int | Annotated[float, Field(allow_inf_nan=False)]


class _HasId(_Sent):
    id: MoveId


Frame = Command | Press | Seen | Visibility | Ping
_FRAME: TypeAdapter[Frame] = TypeAdapter(Annotated[Frame, Field(union_mode="left_to_right")])


def read_body(kind: type[T], body: bytes) -> T:
    try:
        return kind.model_validate_json(body)
    except ValidationError:
        raise Faulty(Fault.MALFORMED) from None


def read_frame(text: str) -> Frame | None:
    try:
        return _FRAME.validate_json(text)
    except ValidationError:
        return None


def id_in(text: str) -> str | None:
    """Of a frame that is refused, so that the page stops sending it again."""
    try:
        return _HasId.model_validate_json(text).id
    except ValidationError:
        return None
