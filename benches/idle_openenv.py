"""The peer of the throughput benchmark: an OpenEnv environment that does nothing."""

import sys
from typing import Any

import uvicorn
from openenv.core.env_server import Action, Environment, Observation, State, create_fastapi_app


class Verdict(Action):
    classification: str
    explanation: str = ""


class Message(Observation):
    message: str


class Idle(Environment[Verdict, Message, State]):
    SUPPORTS_CONCURRENT_SESSIONS = True

    def reset(
        self, seed: int | None = None, episode_id: str | None = None, **kwargs: Any
    ) -> Message:
        return Message(message="hello")

    def step(self, action: Verdict, timeout_s: float | None = None, **kwargs: Any) -> Message:
        return Message(message="hello", reward=1.0)

    # With these the server needs no thread for a step, which is its fastest path.
    async def reset_async(
        self, seed: int | None = None, episode_id: str | None = None, **kwargs: Any
    ) -> Message:
        return self.reset()

    async def step_async(
        self, action: Verdict, timeout_s: float | None = None, **kwargs: Any
    ) -> Message:
        return self.step(action)

    @property
    def state(self) -> State:
        return State()


if __name__ == "__main__":
    app = create_fastapi_app(Idle, Verdict, Message, max_concurrent_envs=20_000)
    uvicorn.run(app, host="127.0.0.1", port=int(sys.argv[1]), loop="uvloop", log_level="error")
