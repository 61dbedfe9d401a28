"""What only a platform knows. A request that needs an answer is undone, and run again once it has one."""

from collections.abc import Iterable, Mapping
from enum import Enum, auto
from typing import NamedTuple

from niuniu.model.outcomes import Refusal


class Ask(Enum):
    STILL_THERE = auto()
    """Of a person who is about to be shown on a board. A recent answer will do."""
    THERE_NOW = auto()
    """Of one who is about to be stored on a podium."""
    MANAGES = auto()
    ROLE_PROBLEM = auto()
    CAN_POST = auto()


class Question(NamedTuple):
    ask: Ask
    community: str
    about: str
    """A person's key, or the id of a role or channel."""


Answer = bool | Refusal | None
"""None where the platform will not say, or finds no problem."""
Answers = Mapping[Question, Answer]


class NeedsAnswers(Exception):
    def __init__(self, questions: list[Question]) -> None:
        self.questions = questions


def require(answers: Answers, questions: Iterable[Question]) -> None:
    if unanswered := [question for question in questions if question not in answers]:
        raise NeedsAnswers(unanswered)
