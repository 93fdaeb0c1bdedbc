"""Placeholders for the model providers' API keys, so that a real one is there only to record."""

import contextlib
import os
import re
from collections.abc import Iterable, Iterator

_PLACEHOLDER = "placeholder-for-{}-end"
_ANY_PLACEHOLDER = re.compile(_PLACEHOLDER.format(r"(\w+)"))
_PROVIDER_KEY = (
    r"(\w+_)?(OPENAI|ANTHROPIC|CLAUDE|GEMINI|GOOGLE|AZURE|OPENROUTER|GROQ|MISTRAL|COHERE|CO|DEEPSEEK"
    r"|TOGETHER|FIREWORKS|XAI|DASHSCOPE|PERPLEXITY|OLLAMA|VOYAGE|QGEN|\w*[LV]LM)(_\w+)?"
    r"_(API_KEY|ADMIN_KEY|AUTH_TOKEN|AD_TOKEN)|AWS_BEARER_TOKEN_BEDROCK"
)
# The official clients refuse to start without these.
NEEDED = ("OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GEMINI_API_KEY")
_real: dict[str, str] = {}


def placeholder(name: str) -> str:
    """Return what stands in for the key of this variable."""
    return _PLACEHOLDER.format(name)


def with_real_keys(text: str) -> str:
    """Put the keys back into a header: a client that one test has built may serve another."""
    return _ANY_PLACEHOLDER.sub(lambda found: _real.get(found[1], found[0]), text)


def provider_keys() -> dict[str, str]:
    """Return the variables that hold a provider's key, or its placeholder."""
    names = [n for n in os.environ if n.endswith(("_KEY", "_TOKEN", "_BEDROCK"))]
    return {name: os.environ[name] for name in names if re.fullmatch(_PROVIDER_KEY, name)}


def is_withheld(name: str, value: str) -> bool:
    """Is this the real key of a variable that holds a placeholder for now?"""
    return _real.get(name) == value and os.environ.get(name) == placeholder(name)


@contextlib.contextmanager
def placeholders(*, keep_real: bool, also: Iterable[str] = ()) -> Iterator[None]:
    """Give a placeholder to each key that is needed and unset, and to the real ones too."""
    names = [name for name in (*NEEDED, *also) if not os.environ.get(name)]
    if os.environ.get("GOOGLE_API_KEY") and "GEMINI_API_KEY" in names:
        names.remove("GEMINI_API_KEY")  # Each client takes either, and some prefer this one.
    if os.environ.get("ANTHROPIC_AUTH_TOKEN") and "ANTHROPIC_API_KEY" in names:
        names.remove("ANTHROPIC_API_KEY")
    if not keep_real:
        real = {n: key for n, key in provider_keys().items() if key not in ("", placeholder(n))}
        _real.update(real)
        names += real
    before = {name: os.environ.get(name) for name in names}
    os.environ.update({name: placeholder(name) for name in names})
    try:
        yield
    finally:
        for name, value in before.items():
            if os.environ.get(name) != placeholder(name):
                continue  # The test has set it, perhaps in a fixture that lasts longer.
            if value is None:
                del os.environ[name]
            else:
                os.environ[name] = value
