"""Works out the plural, gender and article of a designer's noun."""

import re

from deadend.words.terms import Noun

_ARTICLE = {"en": re.compile(r"(?i)(an?|the) +(?=\S)"), "es": re.compile(r"(?i)(el|los|las?|un|unos|unas?) +(?=\S)")}
_FEMININE_ENDING = re.compile(r"(?i)(a|[csx]ión|dad|tud|umbre)$")
# Feminine nouns that take "el", because they begin with a stressed a.
_FEMININE_WITH_EL = re.compile(r"(?i)(á\w+a|agua|ala|alga|alma|ama|ancla|arca|arma|arpa|aura|ave|hacha|hada|hambre)\b")
PREPOSITIONS = ("en", "con", "sin", "bajo", "de")  # what begins with one, as "en trance" does, never changes
# English plurals as (pattern of the noun's end, replacement); the first that fits is used. Compounds fit too: werewolf.
_ENGLISH_PLURALS = (
    (r"(dead|sheep|deer|fish|folk|spawn|vermin|craft|swine|moose|samurai)", r"\1"),
    (r"(human|shaman|talisman|caiman|\bgerman|\broman|mongoose|mech|monarch|triarch|stomach)", r"\1s"),
    (r"(wol|el|dwar|thie|lea|loa|cal|hal|scar|hoo)f", r"\1ves"),
    (r"(kni|wi|\bli)fe", r"\1ves"),
    (r"(m)an", r"\1en"),
    (r"(m|\bl)ouse", r"\1ice"),
    (r"(f)oot", r"\1eet"),
    (r"(g)oose", r"\1eese"),
    (r"(t)ooth", r"\1eeth"),
    (r"(child)", r"\1ren"),
    (r"\b(ox)", r"\1en"),
    (r"(p)erson", r"\1eople"),
    (r"(fung|cact|cub|homuncul|\bmag)us", r"\1i"),
    (r"(larv|alg)a", r"\1ae"),
    (r"(bacteri)um", r"\1a"),
    (r"(s)is", r"\1es"),
    (r"([^aeiou])y", r"\1ies"),
    (r"(s|x|z|ch|sh|hero|potato|tomato|mosquito|torpedo)", r"\1es"),
)
_SINGULARS = {
    "en": (("ies$", "y"), ("(?<=[cs]h)es$|(?<=x)es$|s$", "")),
    "es": ((r"ones\b", "ón"), (r"(?<=[aeiou])ces\b", "z"), (r"(?<=[aeiou][lrnd])es\b|s\b", "")),
}
_UNSTRESSED = str.maketrans("áéíóú", "aeiou")


def read_noun(text: str, language: str) -> Noun:
    """Parses "wolf / wolves", "la sirena" or "el hada / las hadas". What is not written is guessed."""
    first, _, second = text.partition("/")
    (article, one), (plural_article, many) = (_without_article(part.strip(), language) for part in (first, second))
    one = one or many or text
    if language == "en":
        return Noun(one, many or _english_plural(one), False, article == "an" or (article != "a" and takes_an(one)))
    articles = [word for word in (plural_article, article) if word]
    feminine = "a" in articles[0] if articles else bool(_FEMININE_ENDING.search(one.partition(" ")[0]))
    feminine = feminine or (not plural_article and bool(_FEMININE_WITH_EL.match(one)))
    return Noun(one, many or spanish_plural(one), feminine, feminine and article in ("el", "un"))


def read_plural(text: str, language: str) -> Noun:
    """Parses "silver bullets" or "las balas de plata", and guesses the singular. Other forms are `read_noun`'s."""
    noun = read_noun(text, language)
    head, *rest = re.split(r"( (?:of|de|del|con|sin|en|a|al) )", noun.one, maxsplit=1)
    if "/" in text or not re.search("[^s]s$", head):
        return noun
    one = head
    for ending, singular in _SINGULARS[language]:
        one = re.sub(ending, singular, one)
    feminine = noun.feminine if has_article(text, language) else read_noun(one, language).feminine
    return noun._replace(one=one + "".join(rest), many=noun.one, feminine=feminine)


def read_adjective(text: str, language: str) -> Noun:
    """Parses "cursed", "maldito" or "en trance", and returns it with its plural."""
    word = text.partition("/")[0].strip() or {"en": "afflicted", "es": "afectado"}[language]
    if language == "en":
        return Noun(word, word, odd_article=takes_an(word))
    head, space, rest = word.partition(" ")
    return Noun(word, word if head in PREPOSITIONS else _spanish_plural(head) + space + rest)


def has_article(text: str, language: str) -> bool:
    return bool(_ARTICLE[language].match(text))


def _without_article(text: str, language: str) -> tuple[str, str]:
    article = _ARTICLE[language].match(text)
    return (article[1].lower(), text[article.end() :]) if article else ("", text)


def takes_an(text: str) -> bool:
    return bool(re.match(r"(?i)(?!uni[cfotv]|eu|one\b)[aeiou]", text))


def _english_plural(noun: str) -> str:
    head, of, rest = noun.partition(" of ")
    for ending, plural in _ENGLISH_PLURALS:
        if found := re.search(f"(?i){ending}$", head):
            return head[: found.start()] + found.expand(plural) + of + rest
    return f"{head}s{of}{rest}"


def spanish_plural(noun: str) -> str:
    """Returns the plural of the noun and its adjectives. Whatever follows a preposition stays."""
    head, *rest = re.split(r"( (?:de|del|con|sin|en|a|al) )", noun, maxsplit=1)
    return " ".join(map(_spanish_plural, head.split(" "))) + "".join(rest)


def _spanish_plural(word: str) -> str:
    if re.search(r"[áéíóú][ns]$", word):
        return word[:-2] + word[-2:].translate(_UNSTRESSED) + "es"
    if word.endswith("z"):
        return word[:-1] + "ces"
    if word.endswith(("s", "x")):
        return word
    return word + ("es" if re.search(r"[aeiouáéíóú][lrndjy]$", word) else "s")
