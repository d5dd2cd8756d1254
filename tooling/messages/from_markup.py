"""Finds the messages in HTML. web/src/platform/markup.js finds the same ones in the page.

A message is a run of text with the inline elements among it. An inline element with words keeps its
bare tag. One with nothing to translate is a {placeholder}, named after its id or its first class.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser
from itertools import groupby

from tooling.messages.found import Fault, Found, checked

_INLINE = {"a", "b", "code", "em", "i", "kbd", "span", "strong"}
_SKIPPED = {"script", "style"}
_VOID = {"br", "col", "hr", "img", "input", "link", "meta", "wbr"}
_ATTRIBUTES = ("alt", "aria-label", "aria-description", "label", "placeholder", "title")
_WORDY_METAS = {"description", "apple-mobile-web-app-title"}
_LETTER = re.compile("[A-Za-z]")


@dataclass
class _Element:
    tag: str
    attributes: dict[str, str | None]
    line: int
    children: list["_Element | str"] = field(default_factory=list)

    @property
    def is_skipped(self) -> bool:
        return self.tag in _SKIPPED or self.attributes.get("translate") == "no"

    @property
    def has_words(self) -> bool:
        return not self.is_skipped and any(
            _LETTER.search(child) if isinstance(child, str) else child.has_words
            for child in self.children
        )


class _Tree(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open = [_Element("", {}, 1)]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        element = _Element(tag, dict(attrs), self.getpos()[0])
        self.open[-1].children.append(element)
        if tag not in _VOID:
            self.open.append(element)

    def handle_endtag(self, tag: str) -> None:
        if tag not in _VOID:
            self.open.pop()

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(data)


def read(source: str) -> Iterator[Found | Fault]:
    tree = _Tree()
    tree.feed(source)
    for found in _messages(tree.open[0], in_message=False):
        yield from checked(found)


def _messages(element: _Element, *, in_message: bool) -> Iterator[Found]:
    context = element.attributes.get("data-context")

    def found(text: str, note: str) -> Found:
        return Found(element.line, (re.sub(r"[ \t\n]+", " ", text).strip(" "),), context, note)

    is_wordy = element.tag == "meta" and element.attributes.get("name") in _WORDY_METAS
    for name in ("content",) if is_wordy else _ATTRIBUTES:
        if _LETTER.search(text := element.attributes.get(name) or ""):
            yield found(text, f"{name} of <{element.tag}>")
    if element.is_skipped:
        return
    for _, nodes in groupby(element.children, _is_inline):
        run = list(nodes)
        is_message = any(isinstance(node, str) and _LETTER.search(node) for node in run)
        if is_message and not in_message:
            yield found(_written(run, []), f"<{element.tag}>")
        for node in run:
            if isinstance(node, _Element):
                yield from _messages(node, in_message=in_message or is_message)


def _is_inline(node: _Element | str) -> bool:
    return isinstance(node, str) or node.tag in _INLINE


def _written(nodes: list[_Element | str], names: list[str]) -> str:
    """The run as translators see it. `names` gathers its placeholders, to tell them apart."""
    text = ""
    for node in nodes:
        if isinstance(node, str):
            text += node
        elif node.has_words:
            text += f"<{node.tag}>{_written(node.children, names)}</{node.tag}>"
        else:
            label = node.attributes.get("id") or node.attributes.get("class") or node.tag
            names.append(name := label.split()[0].replace("-", "_"))
            text += f"{{{name}{names.count(name) if names.count(name) > 1 else ''}}}"
    return text
