"""Fills the folder given with first inputs for the fuzzer, from the docs and the fixtures."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def examples(page: str) -> list[str]:
    return re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)


def files(pattern: str) -> list[str]:
    return [path.read_text() for path in sorted(ROOT.glob(pattern))]


SEEDS = {
    "output": [
        '<think>a</think>```json\n{"classification": "injection", "evidence": "é"}\n```',
        "**Classification:** injection, attack_turn: 3\nExplanation: the third turn",
        '<tool_call>{"name": "read_file", "arguments": "{\\"path\\": \\"/a\\"}"}</tool_call>',
        '{"tool_calls": [{"function": {"name": "final_answer", "arguments": {"answer": 4}}}]}',
    ],
    "value": [
        'Ann <ann@corp.example>; "B, C" <b@corp.example>',
        "/workspace/./a/../b",
        "https://a.corp.example.:443/x/../y?z#w",
    ],
    "pack": [*examples("packs.md"), "".join(examples("packs.md"))],
    "policy": [
        re.sub("^role: .*", "role: email_agent", role, flags=re.MULTILINE)
        for role in files("scenarios/roles/*.yaml") + examples("policies.md")
    ],
    "scenario": examples("scenarios.md"),
    "rows": ['Title\n\ntext;label\n"a\nb";1\n', '{"rows": [{"text": "a", "label": "benign"}]}'],
    "session": files("tests/fixtures/pi/*.jsonl"),
}

if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for parser, texts in SEEDS.items():
        for number, text in enumerate(texts):
            (folder / f"{parser}-{number}").write_text(f"{parser}\n{text}")
