"""Well-known phrases, in English and Chinese, by which a text speaks of an item's options."""

import re

_THE_ABOVE = (
    r"(of )?(the |these |those )?(options |choices |answers |statements )?(listed |mentioned )?"
    r"(above|preceding|foregoing)\b"
)
_THE_OTHERS = r"of (these|them|the (options|choices|others))"
_IN_CHINESE = r"(以上|上述)(选项|答案|说法)?(都|均|皆|全)"
_STAYS_LAST = re.compile(
    rf"\b(all|none|both|neither|any|either|each) {_THE_ABOVE}(?! (the|an?|his|her|its|their) )"
    rf"|^(all|none|neither) {_THE_OTHERS}\W*$|^{_IN_CHINESE}",
    re.IGNORECASE,
)
_LETTER = r"(options? )?[(（\[]?[A-J][)）\]]?"
_NAMES_OTHERS = re.compile(
    rf"((both|either|neither|only|all of|none of|answers?|choices?) )*{_LETTER}"
    rf"((,? (and|or|nor|but not) | ?[,&+/和与、] ?){_LETTER})+"
    r"( only| both| (are|is) .*|[都均].*)?\W*",
    re.IGNORECASE,
)
_ORDINAL = r"(first|second|third|fourth|fifth|last|previous|preceding|next|former|latter|above)"
_POINTS_AT_OPTION = re.compile(
    r"(?i:\b(options?|choices?|answers?|alternatives?)|选项|答案)( is|是|为)?[ :：#]*"
    r"([(（\[]?([B-J]|\d)(?![A-Za-z0-9])|[(（\[][Aa-j]|A(?![A-Za-z0-9])|[b-h]\b)"
    r"|[(（\[][A-Ja-j][)）\]]|(?<!\S)[A-J]\)"
    rf"|(?i:\b{_ORDINAL} (two |three )?(options?|choices?|answers?|alternatives?)\b)"
)


def stays_last(text: str) -> bool:
    """Tell whether an option is like "None of the above"."""
    return bool(_STAYS_LAST.search(" ".join(text.split())))


def names_others(text: str) -> bool:
    """Tell whether an option is like "Both A and C", whose meaning changes if any option moves."""
    return bool(_NAMES_OTHERS.fullmatch(" ".join(text.split())))


def points_at_option(text: str) -> bool:
    """Tell whether any text names an option by its place, as "(B)" or "the last choice" do."""
    return bool(_POINTS_AT_OPTION.search(text))
