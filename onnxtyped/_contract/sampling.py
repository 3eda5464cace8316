"""Sizes at which to try conditions: small ones, and those near the numbers that they mention."""

import random
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from onnxtyped._contract.enforcing import _value
from onnxtyped._contract.rules import Rule
from onnxtyped._contract.terms import Term, numbers_in

Samples: TypeAlias = dict[str, NDArray[Any]]
"""For each dimension, its size in each sample."""
COUNT = 2048
_USUAL = (*range(4), *range(12), *range(16, 260, 16), 97, 1031)


@lru_cache(64)
def _draws(seed: int) -> NDArray[Any]:
    return np.frombuffer(random.Random(seed).randbytes(2 * COUNT), "<u2").astype(np.int64)


def holding(terms: Iterable[Term], sizes: Samples, count: int = COUNT) -> NDArray[np.bool_]:
    """For each sample, whether all the terms are true."""
    found = np.ones(count, bool)
    for term in terms:
        found &= _value(term, sizes) != 0
    return found


def _equations(term: Term) -> Iterable[tuple[str, Term]]:
    match term:
        case ("or", first, *_):
            yield from _equations(first)
        case ("==", str(name), other) | ("<=", other, str(name)) if not isinstance(other, int):
            yield name, other


def samples(
    least: Mapping[str, int],
    rules: Sequence[Rule],
    near: Iterable[Term] = (),
    pools: Mapping[str, Sequence[int]] = {},
) -> Samples:
    """Each meets the `rules` on one dimension, and many meet the rest. `pools` replace the sizes
    that a dimension is drawn from."""
    terms = (*(rule.term for rule in rules), *near)
    numbers = {number for term in terms for number in numbers_in(term) if number > 1}
    steps = {step for n in numbers for step in (n // 2, n - 1, n, n + 1, 2 * n, 3 * n)}
    usual, sizes = np.array([*_USUAL, *sorted(steps)], np.int64), {}
    for index, (name, low) in enumerate(least.items()):
        pool = np.array(pools[name], np.int64) if name in pools else usual[usual >= low]
        own = (rule.term for rule in rules if rule.names == (name,))
        fitting = pool[holding(own, {name: pool}, len(pool))]
        pool = fitting if len(fitting) else pool
        sizes[name] = pool[_draws(index) % len(pool)]
    equations = [equation for rule in rules for equation in _equations(rule.term)]
    for index, (name, term) in enumerate(equations[::-1] + equations, len(sizes)):
        if len(pools.get(name, ())) != 1:
            solved = _value(term, sizes)
            is_solved = (_draws(index) % 4 > 0) & (solved >= least[name])
            sizes[name] = np.where(is_solved, solved, sizes[name])
    return sizes
