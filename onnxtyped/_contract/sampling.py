"""Sizes at which to try conditions: small ones, and those near the numbers that they mention."""

import random
from collections.abc import Container, Iterable, Mapping, Sequence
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
_SWEEP = np.arange(1, COUNT + 1)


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


def _roots(
    rule: Rule, rules: Sequence[Rule], pools: Mapping[str, Sequence[int]]
) -> NDArray[Any] | None:
    """The few sizes that meet an equation if all its dimensions have that size."""
    if "==" not in rule.text or not pools.keys().isdisjoint(rule.names):
        return None
    terms = (each.term for each in rules if set(each.names) <= set(rule.names))
    roots = _SWEEP[holding(terms, dict.fromkeys(rule.names, _SWEEP))]
    return roots if 0 < len(roots) < COUNT // 16 else None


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
    for index, rule in enumerate(rules, len(sizes)):  # such as a square's `h * w == 196`
        if len(rule.names) > 1 and (roots := _roots(rule, rules, pools)) is not None:
            for name in rule.names:
                sizes[name] = np.where(_draws(index) % 2, np.resize(roots, COUNT), sizes[name])
    equations = [equation for rule in rules for equation in _equations(rule.term)]
    for index, (name, term) in enumerate(equations[::-1] + equations, len(sizes) + len(rules)):
        if len(pools.get(name, ())) != 1:
            solved = _value(term, sizes)
            is_solved = (_draws(index) % 4 > 0) & (solved >= least[name])
            sizes[name] = np.where(is_solved, solved, sizes[name])
    return sizes


def nearest(
    rules: Sequence[Rule], wanted: Mapping[str, int], fixed: Container[str]
) -> Mapping[str, int]:
    """Sizes near those `wanted` that meet the rules, or if none are found, those."""
    rules = [rule for rule in rules if not rule.bounded and wanted.keys() >= set(rule.names)]
    if all(_value(rule.term, wanted) for rule in rules):
        return wanted
    names = sorted({name for rule in rules for name in rule.names})
    pools = {name: [wanted[name]] for name in names if name in fixed}
    drawn = samples(dict.fromkeys(names, 1), rules, (), pools)

    def best(sizes: Samples, terms: Iterable[Term]) -> dict[str, int]:
        away = sum(np.log2((sizes[name] + 1) / (wanted[name] + 1)) ** 2 for name in sizes)
        away = np.where(holding(terms, sizes), away, np.inf)
        return {n: int(sizes[n][away.argmin()]) for n in sizes} if away.min() < np.inf else {}

    found = best(drawn, (rule.term for rule in rules)) if names else {}
    for name in (name for name in found if name not in fixed):
        swept = {each: np.full(COUNT, size) for each, size in found.items()}
        swept[name] = np.append(_SWEEP[:-1], found[name])
        found = best(swept, (rule.term for rule in rules))
    return {**wanted, **found}
