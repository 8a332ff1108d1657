"""Stateless play through `POST /score`: single-turn datasets, and their TRL reward function."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any

import httpx

from .prompts import chat_messages
from .types import DEFAULT_URL, Message, Observation

Json = dict[str, Any]

ITEMS_PER_REQUEST = 256
# The server's limit.
BYTES_PER_REQUEST = 32 << 20
PIPELINE_STAGES = 4

# httpx would read its certificates again for each call, which takes longer than grading a batch.
_tls_context = cache(httpx.create_ssl_context)


class Scorer:
    """Makes dataset rows and grades completions of them.

    `generation` is the server's newest when the scorer is made. Every row carries it, so a later
    `/evolve` changes neither the row's text nor its grade.
    """

    def __init__(
        self, base_url: str = DEFAULT_URL, *, headers: Mapping[str, str] | None = None
    ) -> None:
        self._url = f"{base_url.rstrip('/')}/score"
        self._headers = headers
        self.generation: int = self._score([{"actions": []}])[0]["info"]["generation"]

    def dataset(
        self,
        task_id: str,
        seeds: Iterable[int],
        *,
        prompt: Callable[[Observation], list[Message]] = chat_messages,
        **options: Any,
    ) -> list[Json]:
        """A row for each seed: its `prompt`, and in `episode` the reset arguments behind it."""
        if task_id == "agent":
            raise ValueError("`agent` takes several turns; use `environment_factory`")
        shared = {"task_id": task_id, "generation": self.generation, **options, "steps": 1}
        episodes = [{**shared, "seed": seed} for seed in seeds]
        results = self._score([{**episode, "actions": []} for episode in episodes])
        return [
            {"prompt": prompt(result["observation"]), "episode": episode}
            for episode, result in zip(episodes, results, strict=True)
        ]

    def grade(self, episodes: Sequence[Json], texts: Sequence[str]) -> list[Json]:
        """The server's result for each raw output. In `pipeline` it answers every stage."""
        items = []
        for episode, text in zip(episodes, texts, strict=True):
            steps = PIPELINE_STAGES if episode["task_id"] == "pipeline" else 1
            items.append({**given(episode), "actions": [{"text": text}] * steps})
        return self._score(items)

    def reward(
        self,
        completions: Sequence[str | list[Message]],
        episode: Sequence[Json],
        log_metric: Callable[[str, float], None] | None = None,
        **_: Any,
    ) -> list[float]:
        """A TRL reward function over `dataset`'s rows. It also logs the share of valid outputs."""
        texts = [it if isinstance(it, str) else it[-1].get("content") or "" for it in completions]
        results = self.grade(episode, texts)
        if log_metric:
            valid = sum("invalid_action" not in result["info"] for result in results)
            log_metric("valid_format", valid / len(results))
        return [result["score"] for result in results]

    def _score(self, items: list[Json]) -> list[Json]:
        results: list[Json] = []
        with httpx.Client(headers=self._headers, timeout=120, verify=_tls_context()) as http:
            for start in range(0, len(items), ITEMS_PER_REQUEST):
                results += self._post(http, items[start : start + ITEMS_PER_REQUEST])
        for index, result in enumerate(results):
            # A reward of 0 in its place would be learnt from.
            if "error" in result:
                raise ValueError(f"the server refused item {index}: {result['error']}")
        return results

    def _post(self, http: httpx.Client, items: list[Json]) -> list[Json]:
        request = http.build_request("POST", self._url, json={"items": items})
        if len(request.content) > BYTES_PER_REQUEST and (half := len(items) // 2):
            return self._post(http, items[:half]) + self._post(http, items[half:])
        results: list[Json] = http.send(request).raise_for_status().json()["results"]
        return results


def given(episode: Mapping[str, Any]) -> Json:
    """Reset arguments without the nulls that a dataset puts where only other rows have a key."""
    return {name: value for name, value in episode.items() if value is not None}
