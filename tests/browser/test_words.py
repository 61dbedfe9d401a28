"""The page's source and its messages agree. This needs no browser."""

import re
from pathlib import Path

import pytest

import niuniu_adapters.web
from niuniu.model.languages import languages

SOURCE = "".join(
    path.read_text()
    for path in Path(niuniu_adapters.web.__file__).with_name("static").rglob("*")
    if path.suffix in (".js", ".html")
)
BUILT = {
    "ui-spade",
    "ui-heart",
    "ui-club",
    "ui-diamond",
    "ui-deal-fair",
    "ui-deal-fair-about",
    "ui-deal-unfair",
}
"""Ids that the page puts together from a suit or a verdict."""


@pytest.mark.parametrize("code", languages())
def test_each_message_that_the_page_names_exists_and_no_other(code):
    ids = {entry.id.name for entry in languages()[code].resource.body if hasattr(entry, "id")}
    assert {id_ for id_ in ids if id_.startswith("ui-")} == set(re.findall(r'"(ui-[a-z-]+)"', SOURCE)) | BUILT
