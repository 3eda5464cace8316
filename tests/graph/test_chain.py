import random
from itertools import pairwise

import pytest

from onnxtyped._graph.chain import Chain, Link


@pytest.mark.parametrize("where", ["random", "after the first", "after the newest"])
def test_labels_keep_the_order_of_a_list(where):
    chance, chain, model = random.Random(0), Chain(), []
    newest = 0
    for step in range(3000):
        places = {"random": chance.randint(0, len(model)), "after the first": 1}
        place = newest = min(places.get(where, newest + 1), max(len(model) - 1, 0))
        model.insert(place, link := Link())
        chain.insert(link, model[place - 1] if place else None)
        if step % 7 == 6 and where == "random":
            chain.remove(model.pop(chance.randrange(len(model))))
    assert (list(chain), chain.length) == (model, len(model))
    assert all(a.label < b.label and b.previous is a for a, b in pairwise(model))
