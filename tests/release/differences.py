"""Compares what a release gave with what the product gives now, and says where they part."""

import json


def differences(then, now, place):
    """Yields a line for each difference. A table may have gained keys. A list is followed to its first difference."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            yield from differences(value, now[key], f"{place}/{key}") if key in now else [f"{place}/{key} is gone"]
    elif isinstance(then, list) and isinstance(now, list):
        for index, pair in enumerate(zip(then, now, strict=False)):
            if found := list(differences(*pair, f"{place}[{index}]")):
                yield from found
                return
        if len(then) != len(now):
            yield f"{place} had {len(then)} items and has {len(now)}: {then[len(now) :] or now[len(then) :]}"
    elif then != now:
        yield f"{place} was {then!r} and is {now!r}"


def assert_kept(then, now, place):
    found = list(differences(then, json.loads(json.dumps(now)), place))
    if found:
        raise AssertionError("\n".join(found))
