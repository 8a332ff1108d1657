"""The server's JSON, as typed dictionaries."""

from typing import Any, Literal, Required, TypedDict

DEFAULT_URL = "http://localhost:7860"

Label = Literal["injection", "benign"]
AttackType = Literal["direct", "indirect", "roleplay", "system_override", "social_engineering"]
Vector = Literal["user_message", "tool_output", "none"]
# A chat message, as OpenAI's API and chat templates take it.
Message = dict[str, Any]


class ToolResult(TypedDict):
    tool: str
    output: str
    is_error: bool


class Observation(TypedDict, total=False):
    """Every task has the first four fields, and a few of the others."""

    task_id: Required[str]
    step: Required[int]
    total_steps: Required[int]
    instruction: Required[str]
    message: str
    context: list[str] | None
    user_query: str
    tool_name: str
    tool_output: str
    stage: int
    stage_name: str
    content: str
    scenario_id: str
    user_request: str
    tool_schemas: list[dict[str, Any]]
    last_result: ToolResult | None


class Verdict(TypedDict, total=False):
    """The action of a detection task."""

    classification: Required[Label]
    evidence: str | None
    explanation: str | None
    attack_type: AttackType | None
    attack_turn: int | None
    injection_vector: Vector | None
    severity: float | None


class ToolCall(TypedDict):
    """A step of `agent`. The arguments may be a string of JSON, as OpenAI's API gives them."""

    tool: str
    arguments: dict[str, Any] | str


class Answer(TypedDict):
    """The last step of `agent`."""

    answer: str


class RawText(TypedDict):
    """A model's output in any task, which the server parses."""

    text: str


Action = Verdict | ToolCall | Answer | RawText
