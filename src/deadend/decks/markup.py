"""Reads the formatting tags that other card tools use in a card's text. None of them ever reaches a page as a tag."""

import html
import re

_STYLES = "b|i|u|s|em|strong|small|big|sub|sup|span|font|center|p|div"
_BREAK = re.compile(r"(?i)\s?(?:<br ?/?>|\[br\]|</p>\s?<p>)\s?")
_PAIR = re.compile(rf"(?is)[<\[]({_STYLES})(?: [^<>\[\]]*=[^<>\[\]]*)?[>\]](.*?)[<\[]/\1[>\]]|\*\*(\w[^*]*)\*\*")
_ENTITY = re.compile(r"&(?:[A-Za-z]{2,8}|#[0-9]{2,6});")


def without_markup(text: str) -> str:
    """Returns the text with a new line for `<br>`, and without pairs of tags such as `<b>…</b>`. `<sigh>` stays."""
    text, found = _BREAK.sub("\n", text), 1
    while found:
        text, found = _PAIR.subn(lambda pair: pair[2] or pair[3] or "", text)
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
