"""The words of each language, rewritten into the one spelling that the readers know.

A language is a table from that spelling to its own words, in lower case and without accents.
"""

import re
from functools import cache

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")

# fmt: off
_ENGLISH = {
    "off": "off|none|no|never|disable|disabled|stop|clear",
    "now": "now|right now|back|im back|i am back|back now",
    "until": "until|till|til|untill|up to", "to": "to",
    "through": "through|thru|through to|including|and including|inclusive|included|incl|incl.|"
               "end of",
    "from": "from|between", "every": "every|each", "next": "next", "this": "this|coming",
    "today": "today", "tomorrow": "tomorrow|tmrw|tmr|tomorow|tommorow|tommorrow",
    "overmorrow": "day after tomorrow",
    "midnight": "midnight|12 midnight", "noon": "noon|midday|12 noon",
    "am": "am|a.m.|a.m|a. m.|a. m", "pm": "pm|p.m.|p.m|p. m.|p. m",
    "morning": "morning|in the morning", "afternoon": "afternoon|in the afternoon",
    "evening": "evening|in the evening|night|at night",
    "today morning": "this morning", "today afternoon": "this afternoon",
    "today evening": "tonight|this evening",
    "oclock": "oclock", "": "the|of",
    "second": "s|sec|secs|second|seconds", "minute": "min|mins|minute|minutes",
    "hour": "hr|hrs|hour|hours", "day": "d|day|days", "week": "w|wk|wks|week|weeks",
    "month": "mo|month|months", "year": "y|yr|yrs|year|years",
    "1 hour": "hourly", "1 day": "daily", "1 week": "weekly", "1 month": "monthly",
    "2 week": "a fortnight|fortnight|fortnightly",
    "30 minute": "half an hour|half hour|a half hour", "12 hour": "half a day",
    "1 times": "once", "2 times": "twice", "times": "times|x", "per": "per",
    "1": "a|an|one", "2": "two|other", "3": "three", "4": "four", "5": "five", "6": "six",
    "7": "seven", "8": "eight", "9": "nine", "10": "ten", "11": "eleven", "12": "twelve",
    "half": "and a half",
    "jan": "january", "feb": "february", "mar": "march", "apr": "april", "jun": "june",
    "jul": "july", "aug": "august", "sep": "september|sept", "oct": "october",
    "nov": "november", "dec": "december",
    "mon": "monday", "tue": "tuesday|tues", "wed": "wednesday|weds",
    "thu": "thursday|thur|thurs", "fri": "friday", "sat": "saturday", "sun": "sunday",
}
_GERMAN = {
    "off": "aus|nie|niemals|nein|keine", "now": "jetzt|zuruck",
    "until": "bis|bis zum", "from": "von|ab|zwischen", "and": "und", "at": "um", "for": "fur",
    "through": "einschliesslich|einschl|einschl.|inklusive|inkl|inkl.|und mit|ende",
    "morning": "fruh|frueh|morgens|vormittag|vormittags", "today morning": "heute morgen",
    "afternoon": "nachmittag|nachmittags", "evening": "abend|abends|nacht",
    "every": "alle|jeden|jede", "next": "nachsten|nachste|nachster", "this": "diesen|kommenden",
    "today": "heute", "tomorrow": "morgen", "overmorrow": "ubermorgen",
    "midnight": "mitternacht", "noon": "mittag", "hours24": "uhr", "": "den|dem",
    "second": "sekunde|sekunden", "minute": "minuten", "hour": "std|stunde|stunden",
    "day": "tag|tage|tagen", "week": "woche|wochen", "month": "monat|monate|monaten",
    "year": "jahr", "1 hour": "stundlich", "1 day": "taglich", "1 week": "wochentlich",
    "1 times": "einmal", "2 times": "zweimal", "3 times": "dreimal", "times": "mal",
    "per": "pro", "per day": "am tag",
    "1": "ein|eine|einen|einem|einer", "2": "zwei", "3": "drei", "4": "vier",
    "jan": "januar|janner", "feb": "februar", "mar": "marz|maerz|mrz", "may": "mai",
    "jun": "juni", "jul": "juli", "oct": "oktober|okt", "dec": "dezember|dez",
    "mon": "montag", "tue": "dienstag", "wed": "mittwoch", "thu": "donnerstag",
    "fri": "freitag", "sat": "samstag|sonnabend", "sun": "sonntag",
}
_PORTUGUESE = {
    "off": "nao|nunca|nenhum|desligado", "now": "agora|voltei",
    "until": "ate|ate o dia|ate dia", "until at": "ate as", "from": "das|entre", "and": "e",
    "through": "incluindo|incluido|incluida|fim de|final de|o fim de|o final de|"
               "o fim da|o final da",
    "morning": "da manha|de manha|pela manha|cedo", "afternoon": "a tarde|da tarde|de tarde",
    "evening": "a noite|da noite|de noite",
    "at": "as", "in": "em|daqui a", "every": "a cada|cada", "next": "proxima|proximo",
    "today": "hoje", "tomorrow": "amanha", "overmorrow": "depois de amanha",
    "midnight": "meia-noite|meia noite", "noon": "meio-dia|meio dia", "": "de",
    "second": "segundo|segundos", "minute": "minuto|minutos", "hour": "hora|horas",
    "day": "dia|dias", "week": "semana|semanas", "month": "mes|meses", "year": "ano",
    "1 day": "diariamente|todo dia", "1 week": "semanalmente",
    "times": "vez|vezes", "per": "por|ao",
    "1": "um|uma", "2": "dois|duas", "3": "tres", "4": "quatro",
    "jan": "janeiro", "feb": "fevereiro|fev", "mar": "marco", "apr": "abril|abr",
    "may": "maio|mai", "jun": "junho", "jul": "julho", "aug": "agosto", "sep": "setembro|set",
    "oct": "outubro|out", "nov": "novembro", "dec": "dezembro|dez",
    "mon": "segunda|segunda-feira", "tue": "terca|terca-feira", "wed": "quarta|quarta-feira",
    "thu": "quinta|quinta-feira", "fri": "sexta|sexta-feira", "sat": "sabado", "sun": "domingo",
}
# fmt: on

# German joins a weekday to a part of the day, and there "morgen" is not tomorrow.
_GERMAN |= {
    f"{day} {part}": "|".join(
        f"{weekday}{gap}{word}"
        for weekday in _GERMAN[day].split("|")
        for gap in ("", " ")
        for word in words
    )
    for day in WEEKDAYS
    for part, words in (
        ("morning", ("morgen", "fruh", "vormittag")),
        ("afternoon", ("nachmittag",)),
        ("evening", ("abend", "nacht")),
    )
}

# The keys are CLDR locales, which also choose the names of cities and countries.
LANGUAGES = {"en": _ENGLISH, "de": _GERMAN, "pt": _PORTUGUESE}


@cache
def _dictionary(language: str) -> tuple[re.Pattern[str], dict[str, str]]:
    """A pattern that finds the words of a language and of English, and what each means."""
    meanings = {
        word: meaning
        for table in (_ENGLISH, LANGUAGES[language])
        for meaning, words in table.items()
        for word in words.split("|")
    }
    longest_first = "|".join(map(re.escape, sorted(meanings, key=len, reverse=True)))
    return re.compile(f"(?<![a-z])(?:{longest_first})(?![a-z])"), meanings


def plain(text: str) -> str:
    """Tidied text as "plain words": in the readers' spelling.

    The language that knows most of the text is taken.
    """
    # One language at a time, because "um" is "at" in German and "one" in Portuguese.
    pattern, meanings = max(
        map(_dictionary, LANGUAGES), key=lambda known: len("".join(known[0].findall(text)))
    )
    return " ".join(pattern.sub(lambda word: f" {meanings[word[0]]} ", text).split())
