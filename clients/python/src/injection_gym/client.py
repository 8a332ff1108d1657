"""OpenEnv's socket client, made to continue its episode after a dropped connection."""

import asyncio
from collections.abc import Awaitable
from dataclasses import dataclass
from typing import Any, Self, cast

from openenv.core.client_types import StepResult
from openenv.core.env_client import EnvClient
from openenv.core.sync_client import SyncEnvClient
from websockets.exceptions import ConnectionClosed

from .types import DEFAULT_URL, Action, Observation

State = dict[str, Any]

RETRY_DELAYS_S = (0.0, 0.5, 1.0, 2.0, 4.0)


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
    """

    def __init__(self, base_url: str = DEFAULT_URL, **options: Any) -> None:
        super().__init__(base_url, **options)
        self._place: dict[str, Any] = {}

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

    async def _send_and_receive(self, message: dict[str, Any]) -> dict[str, Any]:
        if message["type"] != "reset":
            message = {**message, "data": {**message.get("data", {}), **self._place}}
        for delay in RETRY_DELAYS_S:
            try:
                return await super()._send_and_receive(message)
            except (ConnectionClosed, ConnectionError, TimeoutError):
                # OpenEnv opens a new socket at the next send.
                await asyncio.sleep(delay)
        return await super()._send_and_receive(message)

    def _step_payload(self, action: Action) -> dict[str, Any]:
        return {"action": action}

    def _parse_result(self, payload: dict[str, Any]) -> Result:
        info = payload["metadata"]
        self._place = {"episode_id": payload["episode_id"], "step": info["step"]}
        return Result(payload["observation"], payload["reward"], payload["done"], info)

    def _parse_state(self, payload: dict[str, Any]) -> State:
        return payload
