"""The matching rules of a format 1 index, which does not store them."""

from __future__ import annotations

from wordladder.normalize import Rules


def format_1_rules(locale: str | None, fold_accents: bool) -> Rules:
    """What such an index was built with. These must never change, so they share nothing with today's."""
    tidy = dict(zip("ﬀﬁﬂﬃﬄﬅﬆ", ("ff", "fi", "fl", "ffi", "ffl", "st", "st"), strict=True))
    tidy |= dict.fromkeys("\u00ad\u200b\u200e\u200f\u2060\ufeff", "")
    case = {"İ": "i", "I": "ı"} if locale in ("tr", "az") else {"İ": "i"}
    match = {"ς": "σ", "\u200c": "", "\u200d": ""}
    if fold_accents:
        match |= dict(zip("øłđħ", "oldh", strict=True)) | dict.fromkeys(map(chr, range(0x300, 0x370)), "")
    return {"tidy": tidy, "case": case, "match": match}
