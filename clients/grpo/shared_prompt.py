"""A `GRPOTrainer` that reads each group's prompt once, and each distinct completion once.

With short completions nearly all of a step is the prompt, which TRL reads again for every member
of the group. The loss and its gradient are TRL's own. For one process and a text model.
"""

from itertools import groupby
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import pad
from trl import GRPOTrainer


def sample_group(
    model: Any, prompt: list[int], count: int, max_tokens: int, eos: int
) -> list[list[int]]:
    """Samples `count` completions at temperature 1. Those that agree so far share a cache row."""
    inputs, cache = torch.tensor([prompt], device=model.device), None
    cache_rows = inputs.new_zeros(count)
    columns = []
    for _ in range(max_tokens):
        output = model(inputs, cache=cache, use_cache=True, logits_to_keep=1)
        draws = output.logits[:, -1].softmax(-1).multinomial(count, replacement=True)
        tokens = draws.gather(0, cache_rows[None])[0]
        columns.append(tokens)
        branches, cache_rows = torch.stack([cache_rows, tokens], 1).unique(
            dim=0, return_inverse=True
        )
        inputs, cache = branches[:, 1:], output.cache
        cache.reorder_cache(branches[:, 0])
    rows = torch.stack(columns, 1).tolist()
    return [row[: row.index(eos) + 1] if eos in row else row for row in rows]


def score_group(model: Any, prompt: Tensor, completions: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """Each token's log-probability and entropy, and the first logits, from one packed sequence."""
    # A completion's last token predicts nothing, so it is not read.
    # `unique` refuses rows of no tokens, so each has a zero in front for the moment.
    stems, stem_of = pad(completions[:, :-1], (1, 0)).unique(dim=0, return_inverse=True)
    stems = stems[:, 1:]
    count, length = stems.shape
    places = torch.arange(len(prompt) + length, device=prompt.device)
    positions = torch.cat([places[: len(prompt)], places[len(prompt) :].repeat(count)])
    stem_numbers = torch.arange(1, count + 1, device=prompt.device).repeat_interleave(length)
    owner = torch.cat([torch.zeros_like(prompt), stem_numbers])
    visible = ((owner == 0) | (owner == owner[:, None])).tril()
    logits = model(
        torch.cat([prompt, stems.flatten()])[None],
        attention_mask=visible[None, None],
        position_ids=positions[None],
        use_cache=False,
        logits_to_keep=1 + stems.numel(),
    ).logits[0]
    logps = logits.log_softmax(-1)
    entropies = -(logps.exp() * logps).sum(-1)
    # Row 0 follows the prompt, and predicts every first token.
    rows = stem_of[:, None] * length + places[: length + 1]
    rows[:, 0] = 0
    return logps[rows, completions], entropies[rows], logits[0]


class SharedPromptTrainer(GRPOTrainer):  # type: ignore[misc]
    """Samples at temperature 1, with no other setting."""

    # For each prompt of the last batch, the logits of a completion's first token.
    first_logits: Tensor

    def _generate_single_turn(self, prompt_ids: list[list[int]], *_: Any) -> Any:
        limit, eos = self.max_completion_length, self._tokenizer.eos_token_id
        completions = []
        for prompt, group in groupby(prompt_ids):
            with torch.no_grad():
                completions += sample_group(self.model, prompt, len(list(group)), limit, eos)
        return completions, None, None

    def _get_per_token_logps_and_entropies(
        self, model: Any, input_ids: Tensor, attention_mask: Tensor, keep: int, **_: Any
    ) -> Any:
        logps = torch.zeros(len(input_ids), keep, device=input_ids.device)
        entropies = torch.zeros_like(logps)
        prompts, group_of = input_ids[:, :-keep].unique(dim=0, return_inverse=True)
        firsts = []
        for group, padded in enumerate(prompts):
            members = group_of == group
            prompt = padded[attention_mask[members][0, :-keep].bool()]
            logps[members], entropies[members], first = score_group(
                model, prompt, input_ids[members, -keep:]
            )
            firsts.append(first)
        self.first_logits = torch.stack(firsts)
        return logps, entropies, None
