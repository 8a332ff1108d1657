"""The peers of the throughput benchmark, which do nothing: `idle_peers.py MODE PORT`."""

import sys
from typing import Any

import uvicorn
from fastapi import FastAPI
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

    @property
    def state(self) -> State:
        return State()


class AsyncIdle(Idle):
    """The server needs no thread for its steps, which is its fastest path."""

    async def reset_async(
        self, seed: int | None = None, episode_id: str | None = None, **kwargs: Any
    ) -> Message:
        return self.reset()

    async def step_async(
        self, action: Verdict, timeout_s: float | None = None, **kwargs: Any
    ) -> Message:
        return self.step(action)


def bare_fastapi() -> FastAPI:
    app = FastAPI()

    @app.post("/reset")
    @app.post("/step")
    async def answer(body: dict[str, Any]) -> dict[str, Any]:
        return {"observation": {"message": "hello"}, "reward": 1, "done": False, "episode_id": "e"}

    return app


def openenv(environment: type[Idle]) -> FastAPI:
    return create_fastapi_app(environment, Verdict, Message, max_concurrent_envs=20_000)


if __name__ == "__main__":
    mode, port = sys.argv[1:]
    app = bare_fastapi() if mode == "fastapi" else openenv(AsyncIdle if "async" in mode else Idle)
    uvicorn.run(app, host="127.0.0.1", port=int(port), loop="uvloop", log_level="error")
