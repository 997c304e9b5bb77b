"""Parses XML that may be hostile: entities are refused, and nothing is fetched."""

from xml.etree.ElementTree import Element, ParseError

from deadend.base.errors import bad


def parse_xml(data: bytes) -> Element:
    from defusedxml import DefusedXmlException
    from defusedxml.ElementTree import fromstring

    try:
        return fromstring(data)
    except DefusedXmlException:
        raise bad("file.xml-entities") from None
    except (ParseError, LookupError, ValueError):  # the last two: an encoding that the parser does not know
        raise bad("file.xml") from None
