"""What the app's forms offer for an index."""

from wordladder.db.stored import StoredLexicon
from wordladder.lexicon import LADDER_WORDS
from wordladder.query.boggle.board import SYMBOLS
from wordladder.query.boggle.rule_file import shipped_table
from wordladder.query.fitness import has_word_lists
from wordladder.query.opening import Lexicons
from wordladder.query.publish import letters
from wordladder.query.publish.catalogue import choose_catalogue, codes, read_catalogue
from wordladder.query.publish.credit import credit
from wordladder.shipped import rule_names, theme_names


def describe_forms(lexicons: Lexicons, games_language: str | None) -> dict[str, object]:
    """Return the app's `Setup`, whose shape is described in browser/app/view.js."""
    all_words, english = lexicons.choose(None), read_catalogue("en")
    owed = credit(english, *lexicons.by_name.values())
    rules = ((name, shipped_table(name)) for name in rule_names())
    return {
        "lexicons": list(map(_lexicon, lexicons.by_name.values())),
        "ladder_lexicon": lexicons.choose(None, LADDER_WORDS).name,
        "board_lexicon": all_words.name,
        "rules": [{"name": name, "has_bonuses": it.bonuses, "has_qu": it.has_qu} for name, it in rules],
        "symbols": SYMBOLS,
        "credit": owed._asdict() if owed else None,
        "themes": theme_names() if all_words.is_english else [],
        "play_catalogue": choose_catalogue(all_words, games_language).for_browser(),
        "form_catalogue": english.for_browser(),
        "catalogues": {code: read_catalogue(code).for_browser(is_app=True) for code in codes()},
    }


def _lexicon(lexicon: StoredLexicon) -> dict[str, object]:
    return {
        "name": lexicon.name,
        "rated": lexicon.rated,
        "english": lexicon.is_english,
        "has_word_lists": has_word_lists(lexicon),
        "code": lexicon.locale or "",
        "direction": letters.direction(lexicon),
        "faces": letters.face_table(lexicon.normalizer, letters.possible_letters(lexicon)),
    }
