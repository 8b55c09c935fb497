"""Web pages. Jinja escapes all text, so a name never becomes a tag."""

import re

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import escape

from game.storage.outputs import Output, containing
from ui.phrases import Language

_TEMPLATES = Environment(
    loader=PackageLoader(__name__, "."),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters["percent"] = "{:.0%}".format
# `tojson` gives a phrase in every language, for the page's script to choose from.
_TEMPLATES.policies["json.dumps_kwargs"] = {
    "default": lambda phrase: {language: phrase.spelled(language) for language in Language}
}


def render_page(template: str, title: str, language: str = "en", **values: object) -> str:
    """Fill in the named template of this package with `values`, and return the page's HTML."""
    return _TEMPLATES.get_template(template).render(title=title, language=language, **values)


def page_output(name: str, *titles: str) -> Output:
    """Return the `Output` for HTML pages that are known by a title beginning with one of these."""
    begins = "|".join(re.escape(escape(title)) for title in titles)
    return Output(name, (".html",), containing(rf"\A<!doctype html>\s.*<title>({begins})"))
