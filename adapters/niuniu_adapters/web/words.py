"""The page's words, from the same Fluent files as the chat's."""

from functools import cache

from aiohttp import web
from fluent.syntax import ast
from pydantic_core import to_json

from niuniu.model.languages import languages
from niuniu_adapters.web.files import Compressed
from niuniu_adapters.web.site import language_asked

_PREFIXES = ("ui-", "kind-", "mode-", "pile-", "joker-", "picture-")

routes = web.RouteTableDef()


def _template(pattern: ast.Pattern) -> str:
    """With `{name}` for a variable. Of a choice by number it keeps the default."""
    parts = []
    for element in pattern.elements:
        match element.expression if isinstance(element, ast.Placeable) else element:
            case ast.TextElement(value=text) | ast.StringLiteral(value=text):
                parts.append(text)
            case ast.VariableReference(id=variable):
                parts.append(f"{{{variable.name}}}")
            case ast.SelectExpression(variants=variants):
                parts += (_template(variant.value) for variant in variants if variant.default)
    return "".join(parts)


@cache
def _words_of(code: str) -> Compressed:
    language, words = languages()[code], dict[str, str]()
    for message in language.resource.body:
        if isinstance(message, ast.Message) and message.id.name.startswith(_PREFIXES):
            patterns = {"": message.value, **{f".{it.id.name}": it.value for it in message.attributes}}
            words |= {message.id.name + suffix: _template(it) for suffix, it in patterns.items() if it}
    offered = [{"code": it.code, "name": it.name} for it in languages().values()]
    body = {"language": code, "tag": code, "languages": offered, "words": words}
    return Compressed.of("application/json", to_json(body))


@routes.get("/api/v1/words")
async def _words(request: web.Request) -> web.Response:
    return _words_of(language_asked(request)).response(request)
