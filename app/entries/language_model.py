"""The operator's language model, at an OpenAI-compatible address. Nothing else here sends text to another service."""

import asyncio
from collections.abc import Callable
from typing import Any

from app.api.errors import log
from app.state.settings import Settings
from scan_core.errors import InputError

_MOST_TOKENS = 1000  # of an answer. A model that reasons first needs most of them for that
_CHECK_SECONDS = 0.2
_SENT_HEADERS = {"host", "accept", "accept-encoding", "content-type", "content-length", "user-agent"}


def answer(settings: Settings, messages: list[dict[str, str]], check: Callable[[], None]) -> str:
    """The model's answer to a conversation, or "" if it gave no text. `check` raises if it is no longer wanted.

    An `InputError` says why there is none. It names neither the address nor what the server said; the log has those.
    """
    import openai  # it takes a second to import

    try:
        return asyncio.run(_while_wanted(settings, messages, check))
    except (TimeoutError, openai.APITimeoutError):
        raise InputError(f"The language model gave no answer in {settings.drafting_timeout_seconds:g} s.") from None
    except openai.APIStatusError as error:
        log.warning("The language model answered %s: %.200s", error.status_code, error.message)
        raise InputError(f"The language model's server answered with status {error.status_code}.") from None
    except openai.OpenAIError as error:
        log.warning("The language model could not be reached: %r", error.__cause__ or error)
        raise InputError("The language model's server could not be reached.") from None


async def _while_wanted(settings: Settings, messages: Any, check: Callable[[], None]) -> str:
    """The answer. If the wait ends otherwise, the connection is closed, which tells the server to stop."""
    asking = asyncio.create_task(asyncio.wait_for(_ask(settings, messages), settings.drafting_timeout_seconds))
    while not asking.done():
        await asyncio.wait([asking], timeout=_CHECK_SECONDS)
        check()
    return asking.result()


async def _ask(settings: Settings, messages: Any) -> str:
    import openai

    async def own_headers(request: Any) -> None:
        """The client would add keys and headers from the `OPENAI_*` variables, which are meant for another server."""
        for name in set(request.headers) - _SENT_HEADERS:
            del request.headers[name]
        if settings.drafting_key:
            request.headers["authorization"] = f"Bearer {settings.drafting_key.get_secret_value()}"

    assert settings.drafting_url and settings.drafting_model
    http = openai.DefaultAsyncHttpxClient(
        trust_env=False, follow_redirects=False, event_hooks={"request": [own_headers]}
    )
    async with openai.AsyncOpenAI(base_url=str(settings.drafting_url), api_key="-", http_client=http) as client:
        try:
            completion = await client.chat.completions.create(
                model=settings.drafting_model, messages=messages, temperature=0, max_tokens=_MOST_TOKENS
            )
            text = completion.choices[0].message.content
        except (AttributeError, LookupError, TypeError, ValueError):
            raise InputError("The language model's server did not answer as OpenAI's API does.") from None
    return text if isinstance(text, str) else ""
