"""OpenEnv's socket client, made to continue its episode after a lost connection or server."""

import asyncio
import pickle
from collections.abc import Awaitable
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, Self, cast

from openenv.core.client_types import StepResult
from openenv.core.env_client import EnvClient
from openenv.core.sync_client import SyncEnvClient
from websockets.exceptions import ConnectionClosed

from .types import DEFAULT_URL, Action, Observation

State = dict[str, Any]
Message = dict[str, Any]

RETRY_DELAYS_S = (0.0, 0.5, 1.0, 2.0, 4.0)
NO_EPISODE = "there is no episode `"


# OpenEnv's package is not marked as typed, so what a caller touches is declared again here.
@dataclass
class Result(StepResult[Observation]):
    """A reply. `metadata` has the reward's parts and the right label."""

    observation: Observation
    reward: float
    done: bool
    metadata: dict[str, Any]


class SyncGymClient(SyncEnvClient[Action, Observation, State]):
    """The blocking form of `GymClient`."""

    def reset(self, **options: Any) -> Result:
        return cast(Result, super().reset(**options))

    def step(self, action: Action, **options: Any) -> Result:
        return cast(Result, super().step(action, **options))

    def __enter__(self) -> Self:
        super().__enter__()
        return self


class GymClient(EnvClient[Action, Observation, State]):
    """Plays one episode at a time. It is async; `.sync()` gives the blocking form.

    Each step names its episode and its number, so one that is sent twice is taken once.
    A server that does not have the episode is sent its reset and its steps again.
    """

    def __init__(self, base_url: str = DEFAULT_URL, **options: Any) -> None:
        super().__init__(base_url, **options)
        self._place: Message = {}
        self._history: list[Message] = []
        self._last_reply = b""
        self._is_lost = False

    def reset(self, **options: Any) -> Awaitable[Result]:
        """Starts an episode, from any of the server's reset arguments."""
        return cast(Awaitable[Result], super().reset(**options))

    def step(self, action: Action, **options: Any) -> Awaitable[Result]:
        """Takes a verdict, a move in `agent`, or a model's raw text."""
        return cast(Awaitable[Result], super().step(action, **options))

    def sync(self) -> SyncGymClient:
        self._sync_client = self._sync_client or SyncGymClient(self)
        return cast(SyncGymClient, self._sync_client)

    async def __aenter__(self) -> Self:
        await super().__aenter__()
        return self

    async def _send_and_receive(self, message: Message) -> Message:
        if message["type"] != "reset":
            message = {**message, "data": {**message.get("data", {}), **self._place}}
        for delay in RETRY_DELAYS_S:
            try:
                return await self._attempt(message)
            except (ConnectionClosed, ConnectionError, TimeoutError):
                # OpenEnv opens a new socket at the next send.
                await asyncio.sleep(delay)
        return await self._attempt(message)

    async def _attempt(self, message: Message) -> Message:
        if self._is_lost and message["type"] != "reset":
            await self._replay()
        try:
            reply: Message = await super()._send_and_receive(message)
        except RuntimeError as error:
            if NO_EPISODE not in str(error) or not self._history or message["type"] == "reset":
                raise
            await self._replay()
            reply = await super()._send_and_receive(message)
        if reply["type"] == "observation":
            self._remember(message, reply["data"])
        return reply

    def _remember(self, message: Message, reply: Message) -> None:
        info = reply["metadata"]
        self._place = {"episode_id": reply["episode_id"], "step": info["step"]}
        # A copy, since the caller may change what it is given. Pickling is the quickest way.
        self._last_reply = pickle.dumps(reply)
        if message["type"] == "reset":
            drawn = {"seed": info["seed"], "generation": info["generation"]}
            options = {**message["data"], **drawn, "episode_id": reply["episode_id"]}
            # The earlier steps of a resumed episode are not known here.
            self._history = [] if options.get("resume") else [{**message, "data": options}]
            self._is_lost = False
        elif reply["done"]:
            self._history = []
        elif self._history:
            self._history.append(deepcopy(message))

    async def _replay(self) -> None:
        self._is_lost = True
        for message in self._history:
            reply = await super()._send_and_receive(message)
        if reply["data"] != pickle.loads(self._last_reply):
            raise RuntimeError("the episode cannot be continued: this server plays it differently")
        self._is_lost = False

    def _step_payload(self, action: Action) -> dict[str, Any]:
        return {"action": action}

    def _parse_result(self, payload: dict[str, Any]) -> Result:
        info = payload["metadata"]
        return Result(payload["observation"], payload["reward"], payload["done"], info)

    def _parse_state(self, payload: dict[str, Any]) -> State:
        return payload
