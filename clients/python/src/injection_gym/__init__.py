"""Client, chat prompts and TRL adapters for the injection-gym server."""

from importlib import import_module
from typing import TYPE_CHECKING

from .batch import Scorer
from .prompts import Chat, chat_messages, observation_text, one_word_messages
from .types import DEFAULT_URL, Action, Message, Observation, Verdict

__all__ = [
    "DEFAULT_URL",
    "Action",
    "Chat",
    "GymClient",
    "Message",
    "Observation",
    "Result",
    "Scorer",
    "SyncGymClient",
    "Verdict",
    "chat_messages",
    "environment_factory",
    "observation_text",
    "one_word_messages",
]

# Importing OpenEnv takes seconds, since it loads its server and Gradio. Only sockets need it.
_LAZY_MODULES = {
    "GymClient": ".client",
    "Result": ".client",
    "SyncGymClient": ".client",
    "environment_factory": ".environments",
}

if TYPE_CHECKING:
    from .client import GymClient, Result, SyncGymClient
    from .environments import environment_factory
else:

    def __getattr__(name):
        if name not in _LAZY_MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_LAZY_MODULES[name], __name__), name)

    def __dir__():
        return sorted({*globals(), *__all__})
