"""The wire formats of model APIs. The fake, the spoiler and the recorder all read them here."""

from pytest_qgen.models.apis.routes import is_model_request, model_of, tokens_of

__all__ = ["is_model_request", "model_of", "tokens_of"]
