"""Which option a free-text reply has chosen. Where that is not plain, none has been."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from pytest_qgen.formats.questions.question import folded

# A model that reasons at length ends on its choice, so of a long reply only the end is read.
_LONGEST_READ = 4000
# "B or F" is torn even if there is no option F.
_LETTERS_ALWAYS_READ = 10
_BOXED = re.compile(r"\\boxed\s*\{|<answer>|<\|begin_of_box\|>", re.IGNORECASE)
_MARKUP = re.compile(r"[*_`$#{}]|\\(?:text|math)[a-z]*|\\[()\[\] ]|</answer>|<\|\w+\|>", re.I)
_HEADING_END = re.compile(r"(?i)(?:(\banswer(?: is)?):?|:)[ \t]*\n\s*")
_SENTENCE_END = re.compile(r"(?<=[.!?])(?:\s+|\Z)|(?<=。)")
_CLAUSE_END = re.compile(
    r"(?i)[,;.!?。\n—]| - |(?<!thing )(?<!all )\bbut\b|但|因为|所以"
    r"|\b(?:because|since|so|whereas|while|however|leaving)\b"
)
_LETTER = re.compile(r"(?<![A-Za-z0-9'-])(?<![A-Za-z]\.)[A-Za-z](?![A-Za-z0-9]|-\w|'[a-z]|\.[a-z])")
_OPENERS, _CLOSERS = " ([\"'“", " )]\"'”"
_CONNECTIVE = re.compile(r" +(?:because|since|as|is|isn't|or|and|seems|fits|matches)\b")
_LIST_JOINT = re.compile(
    r"(?i)[)\]…]? ?(?:,? ?(?:and|n?or|&|/|和|或者?|、)|,) ?(?:maybe |perhaps |possibly )?"
    r"(?:option )?[(\[]?"
)

_NO = r"\b(?:not|never|no(?! doubt)|neither|nor|cannot|unable|hardly)\b|n't\b|不|没|非"
_BAD = (
    r"\b(?:wrong|incorrect\w*|false|unlikely|less likely|least|worst|implausible|impossible"
    r"|irrelevant|inaccurate|invalid|unsupported|inconsistent|contradict\w*|distractor|trap"
    r"|misleading|mistake\w*|fails?|rul\w+ out|eliminat\w+|exclud\w+|reject\w*|discard\w*"
    r"|dismiss\w*|avoid|(?<!no )doubt\w*)\b|错|排除|[✗✘❌]"
)
_DENIED_BEFORE = re.compile(
    rf"(?i){_NO}|{_BAD}|\b(?:except|rather than|instead of|other than|but|unlike)\b"
)
_DENIED_AFTER = re.compile(rf"(?i){_NO}|{_BAD}|\b(?:is|are) out\b|\brule it out")
_SUPPOSED = re.compile(
    r"(?i)\b(?:if|unless|whether|suppose|assum\w+|initial\w*|at first|tempt\w+|some(?:one)?"
    r"|one (?:might|could|may)|e\.g|such as|for example|format)\b|如果"
)
_DECLARES = re.compile(
    r"(?i)(?:\b(?:answer|choice|option|letter|guess|selection|final|conclusion)s?\"?"
    r"(?: (?:to|for) th\w+ question| here)?"
    r"(?: (?:is|would be|should be|must be|will be|has to be|seems to be|appears to be)"
    r"(?: (?:therefore|thus|clearly|probably|(?:most )?likely|actually))?\s*:?|\s*[:=-])"
    r"|答案?(?:应该?)?[是为]?\s*:?)\s*(?:(?:option|choice|letter|选项)\s*)?\Z"
)
_CONCLUDES = re.compile(
    r"(?i)(?:\b(?:choose|chose|pick|select|go(?:ing)? with|say|answer|leaves|leaving|left with"
    r"|it is|it's|must be|should be|has to be|but|so|thus|hence|therefore|actually)"
    r"|[=-]>|→|选择?|所以是?)[,:]?\s*(?:(?:option|choice|选项)\s*)?\Z"
)
_APPROVES = re.compile(
    r"(?i)[\s…]*(?:(?:is|seems|looks|must be|would be) (?:the |my )?(?:only )?"
    r"(?:correct|right|best|true|answer|choice|one|most (?:likely|plausible|accurate|fitting))\b"
    r"|fits best|best (?:describes|matches|fits|answers|explains)|是?正确)"
)
_YES = re.compile(r"(?i)[-:.,(—]\s*(?:yes|correct|true)\W*\Z|[✓✔✅]")
_OPTION_WORD = re.compile(r"(?i)(?:\b(?:option|choice)|选项)\s*\Z")
_RETRACTS = re.compile(
    r"(?i)\W*(?:(?:wait|actually|no|but|hmm|however|although)\W+)*(?:no\W*\Z"
    r"|(?:that|this|it|which)(?: one| option| answer)?(?: is|'s| was| seems)? ?"
    rf"(?:{_BAD}|can(?:no|')t be|(?:not|isn't|does not|doesn't|did not|didn't|never) "
    r"(?:right|correct|it|true|the (?:case|answer)|shown|seen|supported|fit|match|happen))"
    rf"|(?:{_BAD}|not \w+)\W*\Z)"
    r"|.*\bnone of (?:the (?:options|choices)|these|them)\b"
)
# A whole sentence in another language that gives the answer. With one word more it may deny it.
_DECLARES_ABROAD = re.compile(
    r"(?im)(?:^|(?<=[.!。]) *)(?:(?:die|la|a|het|das) )?(?:(?:richtige|korrekte|bonne|juiste"
    r"|правильный|верный|doğru|poprawna) )?"
    r"(?:(?:antwort|lösung|respuesta|resposta|réponse|risposta|antwoord|odpowiedź|svar|cevap"
    r"|jawaban|đáp án|ответ|відповідь|الإجابة|الجواب|پاسخ|उत्तर|คำตอบ|정?답|正解|答え|回答)"
    r"(?: (?:correcta|correta|correcte|corretta|finale?|الصحيحة|الصحيح))?"
    r"(?: (?:ist|lautet|es|é|est|è|is|to|adalah|là|هي|هو)|[은는は]|คือ)?[ :—-]*)+"
    r"(?:(?:la|a|option|opción) )*[(「]?(?-i:([A-Z]))[)」]? ?(?:です|입니다|है)?(?=[.。!]| *$)"
)
_PAIRS = ({"yes", "no"}, {"true", "false"})
_ENDS_IN_RESULT = re.compile(r"(?:\bis|\bare|=) *(-?\d+(?:[.,]\d+)*)\Z")
_WRAPPING = re.compile(r"(?is).*\b(?:answer|choice)\"?(?: is:?|:)\s*")


class _Stance(Enum):
    REJECTED = auto()
    MENTIONED = auto()
    # It opens a line, as in "B. The door opens".
    LEADING = auto()
    # As in "so I pick B".
    CONCLUDED = auto()
    # As in "Answer: B".
    DECLARED = auto()


@dataclass
class _Mention:
    # Several for "A, B or C".
    positions: set[int]
    stance: _Stance


def read_choice(reply: str, options: Sequence[str]) -> int | None:
    """Return the option's position, or None for a reply that is torn, rejects it or names none."""
    text = _plain(reply)
    if (position := _by_text(text, options)) is not None and len(text) > 2:
        return position
    if len(alone := text.strip(_OPENERS + _CLOSERS + ".:。")) == 1 and _LETTER.match(alone):
        mentions = [_Mention({_position(alone)}, _Stance.DECLARED)]
    else:
        mentions = list(_mentions(_without_quoted_options(text, options), len(options)))
    stated = _by_text(_WRAPPING.sub("", text, count=1) if _WRAPPING.match(text) else text, options)
    if stated is not None and (len(options[stated]) > 1 or not mentions):
        mentions.append(_Mention({stated}, _Stance.DECLARED))
    chosen = _chosen(mentions)
    if all(mention.stance is _Stance.MENTIONED for mention in mentions):
        chosen = _by_own_words(text, options)
    return chosen if chosen is not None and chosen < len(options) else None


def _chosen(mentions: list[_Mention]) -> int | None:
    """A model that changes its mind ends on its choice. What it rejects afterwards is none."""
    for stance in (_Stance.DECLARED, _Stance.CONCLUDED, _Stance.LEADING):
        numbers = [n for n, mention in enumerate(mentions) if mention.stance is stance]
        if not numbers:
            continue
        last, later = mentions[numbers[-1]], mentions[numbers[-1] + 1 :]
        if _is_rejected_after(numbers[-1], mentions):
            return _chosen([m for m in later if m.stance is not _Stance.LEADING])
        rivals = [m for m in later if m.stance is _Stance.CONCLUDED]
        if stance is not _Stance.DECLARED:
            rivals = [mentions[n] for n in numbers if not _is_rejected_after(n, mentions)]
        if stance is _Stance.LEADING and numbers[0]:
            return None  # A reply that goes through the options line by line has chosen none yet.
        named = last.positions.union(*(rival.positions for rival in rivals))
        return min(named) if len(named) == 1 else None
    return None


def _is_rejected_after(number: int, mentions: list[_Mention]) -> bool:
    rejected = (m.positions for m in mentions[number + 1 :] if m.stance is _Stance.REJECTED)
    return any(positions & mentions[number].positions for positions in rejected)


def _plain(reply: str) -> str:
    answer = reply.rpartition("</think>")[2].partition("<think>")[0].strip()
    if len(answer) > _LONGEST_READ:
        answer = "... " + answer[-_LONGEST_READ:]
    text = unicodedata.normalize("NFKC", answer).replace("’", "'")
    text = _MARKUP.sub("", _BOXED.sub(" answer: ", text))
    return _DECLARES_ABROAD.sub(r" Answer: \1", _HEADING_END.sub(r"\1: ", text)).strip()


def _without_quoted_options(text: str, options: Sequence[str]) -> str:
    """A "not" or a letter in an option's own text says nothing of what the model thinks."""
    for option in sorted(options, key=len, reverse=True):
        if len(words := option.strip().rstrip(".")) > 1:
            quoted = rf"(?<![A-Za-z])([A-Z])[-.:() \"']+(?i:{re.escape(words)})(?!\w)\)?"
            text = re.sub(quoted, r"\1…", text)
    return text


def _mentions(text: str, count: int) -> Iterator[_Mention]:
    near = (m for m in _LETTER.finditer(text) if _position(m[0]) < max(count, _LETTERS_ALWAYS_READ))
    letters = [match for match in near if _is_a_letter(text, match)]
    runs: list[list[re.Match[str]]] = []
    for letter in letters:
        if runs and _is_listed_after(text, runs[-1][-1], letter):
            runs[-1].append(letter)
        else:
            runs.append([letter])
    for number, run in enumerate(runs):
        start = runs[number - 1][-1].end() if number else 0
        end = runs[number + 1][0].start() if number + 1 < len(runs) else len(text)
        before, after = text[start : run[0].start()], text[run[-1].end() : end]
        stance = _stance(before, after, is_first=not number, is_last=end == len(text))
        yield _Mention({_position(letter[0]) for letter in run}, stance)


def _is_a_letter(text: str, match: re.Match[str]) -> bool:
    """Some, like "A" and "I", are words too. A small letter counts only where it is declared."""
    letter, before, after = match[0], text[: match.start()][-60:], text[match.end() :][:20]
    before_a_word = re.match(r" +[A-Za-z0-9]", after) and not _CONNECTIVE.match(after)
    if letter.isupper():
        return letter not in "AI" or not before_a_word or bool(_OPTION_WORD.search(before))
    is_announced = _DECLARES.search(before.rstrip(_OPENERS)) or _OPTION_WORD.search(before)
    is_label = not before.strip("(") and after.startswith((")", ". "))
    is_listed = re.search(r"\b[a-j]\)?(?:,| or| and| ?/) ?\(?\Z", before)
    return bool(is_announced or is_label or is_listed) and not (letter in "ai" and before_a_word)


def _is_listed_after(text: str, earlier: re.Match[str], letter: re.Match[str]) -> bool:
    """In "B, C is wrong" the comma ends a clause."""
    joint = text[earlier.end() : letter.start()]
    opens_clause = "," in joint and re.match(r"\)? (?:is|was|does|can|seems)", text[letter.end() :])
    return bool(_LIST_JOINT.fullmatch(joint)) and not opens_clause


def _stance(before: str, after: str, *, is_first: bool, is_last: bool) -> _Stance:
    """Judge a letter by the text that parts it from the letters around it."""
    before, after = before.rstrip(_OPENERS), after.lstrip(")]\"'”")
    lead_in, *_ = reversed(_CLAUSE_END.split(before))
    own_clause, *rest = _CLAUSE_END.split(after)
    own_clause = re.split(r"(?i)\b(?:as|and|rather|instead)\b|\(", own_clause)[0]
    if not is_last and not rest and len(own_clause.split()) < 2:  # As in "B not C".
        own_clause = ""
    following = [part for part in rest if part.strip(_CLOSERS + "…")]
    retracted = any(map(_RETRACTS.match, following if is_last else following[:-1]))
    if retracted or _DENIED_BEFORE.search(lead_in) or _DENIED_AFTER.search(own_clause):
        return _Stance.REJECTED
    sentence = _SENTENCE_END.split(before.rpartition("\n")[2])[-1]
    if (
        _SUPPOSED.search(f"{lead_in} {own_clause}")
        or own_clause + "?" == after[: len(own_clause) + 1]
    ):
        return _Stance.MENTIONED
    if _DECLARES.search(before):
        return _Stance.DECLARED
    is_end = not own_clause.strip(_CLOSERS + "…") or own_clause.startswith(":")
    if _APPROVES.match(own_clause) or _YES.search(after.partition("\n")[0]):
        return _Stance.CONCLUDED
    if _CONCLUDES.search(before) and is_end:
        return _Stance.CONCLUDED
    opens_line = not _OPTION_WORD.sub("", sentence).strip(" -•") and (is_first or "\n" in before)
    if before.strip(" .\n…") and not sentence and is_last and not after.strip(" .\n"):
        return _Stance.CONCLUDED
    # A word that is joined to the letter, as in Japanese or Korean, may say anything of it.
    is_label = is_end or not (after[:1].isalpha() or own_clause[:2].strip().islower())
    return _Stance.LEADING if opens_line and is_label else _Stance.MENTIONED


def _position(letter: str) -> int:
    return ord(letter.upper()) - ord("A")


def _by_own_words(reply: str, options: Sequence[str]) -> int | None:
    """Read "Yes, there is one", and a calculation that ends in one of the options."""
    texts = list(map(folded, options))
    if set(texts) in _PAIRS:
        said = re.findall(rf"(?i)\b({'|'.join(texts)})(?=[,.!;:]| [-—]|$)", reply)
        is_plain = said and reply.startswith(said[0]) and len(set(map(folded, said))) == 1
        return texts.index(folded(said[0])) if is_plain else None
    sentence = _SENTENCE_END.split(reply.rpartition("\n")[2].removesuffix("."))[-1]
    result = _ENDS_IN_RESULT.search(sentence)
    if not result or _DENIED_BEFORE.search(sentence) or _SUPPOSED.search(sentence):
        return None
    # Any step of a calculation may be among the options. Only a conclusion counts.
    concludes = re.match(r"(?i)(?:so|thus|hence|therefore)\b", sentence)
    return _by_text(result[1], options) if concludes else None


def _by_text(reply: str, options: Sequence[str]) -> int | None:
    """Take only a text that is one option's: in a longer one it may be denied."""
    said = folded(reply.strip(" \"'"))
    same = [position for position, option in enumerate(options) if folded(option) == said != ""]
    return same[0] if len(same) == 1 else None
