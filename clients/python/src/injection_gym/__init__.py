"""Client, chat prompts and TRL adapters for the injection-gym server."""

from .batch import Scorer
from .client import GymClient, Result, SyncGymClient
from .environments import environment_factory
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
