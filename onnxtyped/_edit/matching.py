"""Decides what each weight gets from a checkpoint, refuses what is not certain, and stores it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import takewhile
from urllib.parse import unquote

import numpy as np

from onnxtyped._edit.parameters import Claim, WeightRead, is_made_up, is_parameter, sites_of
from onnxtyped._edit.targets import main_scope, value_view
from onnxtyped._edit.weights import replace_weight
from onnxtyped._files.checkpoints import Deferred
from onnxtyped._graph import dead
from onnxtyped._graph.constants import held_by
from onnxtyped._graph.core import Slot
from onnxtyped._graph.editor import Editor
from onnxtyped._graph.modules import module_of
from onnxtyped._graph.weights import add_initializer, tensor_view, weight_slots
from onnxtyped._support.progress import Progress
from onnxtyped._support.text import listing, printable, quote, shape_text, suggestion
from onnxtyped._tensors.from_numpy import from_array, raw_pieces
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._types.elements import ELEMENTS
from onnxtyped._views.model import Model
from onnxtyped._wire.structure import deep_copy
from onnxtyped.errors import EditError, ExternalDataError
from onnxtyped.proto import DataType, TensorProto

_Rename = Mapping[str, str | None] | Callable[[str], str | None]
_UNFOLDED = "export the model again, or once with do_constant_folding=False or optimize=False"


def _old(slot: Slot) -> Deferred:
    held = held_by(slot)
    assert held is not None
    if isinstance(held, TensorProto):
        return Deferred.of(held)
    view = tensor_view(held)
    return Deferred(view.dtype, view.shape, lambda: from_array(view.numpy(), None, True), False)


def _same(a: Tensor, b: Tensor) -> bool:
    if (a.dtype, a.shape) != (b.dtype, b.shape):
        return False
    if a.dtype == DataType.STRING:
        return bool((a.numpy() == b.numpy()).all())
    others, waiting = raw_pieces(b._slices()), b""
    for piece in raw_pieces(a._slices()):
        while len(waiting) < len(piece):
            waiting += next(others)
        if not waiting.startswith(piece):
            return False
        waiting = waiting[len(piece) :]
    return True


def _is_uniform(tensor: Tensor) -> bool:
    """As a norm's ones and zeros begin, which are equal without being one parameter."""
    first = next(iter(tensor._slices()))[:1]
    return all((each == first).all() for each in tensor._slices())


def _is_misturned(old: Deferred, new: Deferred) -> bool:
    """Whether a square matrix resembles the old one only the other way round. Retraining keeps a
    resemblance, so the export then is not of a Linear, but of a product such as `x @ (2 * w)`."""
    if old.shape != old.shape[::-1] or len(old.shape) != 2 or old.shape[0] < 32:
        return False
    with suppress(ExternalDataError), np.errstate(all="ignore"):
        a, b = (each.corner(64).astype(np.float64) for each in (old, new))
        as_it_is, turned = np.abs(np.corrcoef([a.ravel(), b.ravel(), b.T.ravel()]))[0, 1:]
        return bool(turned > 0.8 and as_it_is < 0.2)
    return False


def _renamed(name: str, rename: _Rename) -> str | None:
    if callable(rename):
        return rename(name)
    if name in rename:
        return rename[name]
    prefixes = [key for key in rename if name.startswith(key) and key[-1:] in ("", ".")]
    prefix = max(prefixes, key=len, default="")
    new = rename.get(prefix, "")
    return None if new is None else new + name.removeprefix(prefix)


class Matching:
    """A key is a name in the file, after `rename`."""

    def __init__(
        self, model: Model, path: str, tensors: Mapping[str, Deferred], rename: _Rename
    ) -> None:
        self.model, self.label, self.tensors = model, printable(path), tensors
        self.weights = {slot: key for key, slot in weight_slots(main_scope(model)).items()}
        self.sites = {slot: sites_of(slot) for slot in self.weights}
        aliases = (site.value.name for sites in self.sites.values() for site in sites)
        self.known = {*self.weights.values(), *aliases}
        self.names = self._keys(rename)
        """For each key, its name in the file."""
        self.spare = self.names.keys() - self.known
        self.is_own = any(is_made_up(k) and k in self.known for k in self.names if k in tensors)
        """Whether the file has an export's own weights, which are shared as the model's are."""
        self.claims = {slot: self._claims(slot) for slot in self.weights}
        """For each site of a weight, or once if it has none. None keeps the old values."""
        self._tie()
        self._check()

    def _refusal(self, cause: str) -> EditError:
        return EditError(f"{self.label}: {cause}")

    def _keys(self, rename: _Rename) -> dict[str, str]:
        for old in () if callable(rename) else rename:
            is_prefix = old[-1:] in ("", ".") and any(n.startswith(old) for n in self.tensors)
            if not (is_prefix or old in self.tensors):
                hint = suggestion(old, self.tensors)
                raise self._refusal(f"it has no {quote(old)} to rename or skip{hint}")
        names: dict[str, str] = {}
        for name in self.tensors:
            if (key := _renamed(name, rename)) is not None:
                if key not in self.known and unquote(key) in self.known:
                    key = unquote(key)  # as `export_weights` escapes it
                if (other := names.setdefault(key, name)) != name:
                    raise self._refusal(f"{quote(other)} and {quote(name)} are both {quote(key)}")
        if not names:
            raise self._refusal("it has no tensor to load")
        return names

    def _new(self, claim: Claim) -> Deferred:
        tensor = self.tensors[self.names[claim.key]]
        return (tensor.transposed() if claim.is_transposed else tensor).with_axes(claim.new_axes)

    def _named(self, key: str, slot: Slot) -> Claim | None:
        """A parameter that was renamed to a made-up name is still to be transposed or widened."""
        if key not in self.names:
            return None
        shape, given = _old(slot).shape, self._new(Claim(key)).shape
        if is_made_up(key) and self.names[key] != key and len(given) == 1 < len(shape):
            return Claim(key, new_axes=len(shape) - 1)
        is_linear = is_made_up(key) and self.names[key].endswith("weight")
        turns = is_linear and any(site.transposes for site in self.sites[slot])
        return Claim(key, turns and self._new(Claim(key, True)).shape == _old(slot).shape)

    def _claims(self, slot: Slot) -> list[Claim | None]:
        sites, stored = self.sites[slot], self._named(self.weights[slot], slot)
        claims = [self._claim(slot, site, stored) for site in sites] or [stored]
        source = stored or next(filter(None, claims), None)
        if stored and len(sites) > 1 and not self.is_own:
            modules = [s.stated_module for s, c in zip(sites, claims, strict=True) if c == stored]
            owner = slot.name.rpartition(".")[0]
            outer = [each for each in modules if f"{owner}.".startswith(f"{each}.") or not each]
            is_mixed = owner in outer and min(outer) != owner and _is_uniform(_old(slot))
            if is_mixed and not _same(_old(slot), self._new(stored)):
                raise self._doubt(slot, stored, min(outer))
        if source is None or all(claims):
            return claims
        has_home = "." in slot.name and any(site.belongs_to(slot.name) for site in sites)
        if stored and (self.is_own or not has_home):
            return [claim or stored for claim in claims]
        pairs = zip(claims, sites, strict=True)
        return [claim or self._shared(slot, site, source) for claim, site in pairs]

    def _claim(self, slot: Slot, site: WeightRead, stored: Claim | None) -> Claim | None:
        """What the site's own name or module says."""
        name = site.value.name
        if site.value is not slot and (alias := self._named(name, slot)):
            return alias
        if is_made_up(name) and not (stored and is_made_up(slot.name)):
            return site.linear(self.names) or site.per_channel(self.names, len(_old(slot).shape))
        if site.value is not slot and is_parameter(name):
            return None
        if not is_parameter(slot.name) or site.has_folded_norm:
            return stored
        if site.belongs_to(slot.name) and site.module.count(".") + 1 == slot.name.count("."):
            return stored
        if not (own := site.own(slot.name, self.spare)):
            return stored if site.belongs_to(slot.name) else None
        if site.transposes:
            homes = (each for each in self.sites[slot] if each.belongs_to(slot.name))
            return Claim(own.key, not any(home.transposes for home in homes))
        return own

    def _shared(self, slot: Slot, site: WeightRead, source: Claim) -> Claim | None:
        """What a site gets that the file does not name, when the weight that it reads changes."""
        old, name = _old(slot), site.value.name
        if (site.value is not slot and is_parameter(name)) or _is_uniform(old):
            return None
        if any(each.is_lookup for each in self.sites[slot]) or _same(old, self._new(source)):
            return source
        if site.value is slot and site.belongs_to(name) and not is_made_up(name):
            return None
        raise self._doubt(slot, source, site.module)

    def _doubt(self, slot: Slot, source: Claim, module: str) -> EditError:
        self._check_fit(slot, source)
        other = f"the module {quote(module)}" if module else "a node outside any module"
        return self._refusal(
            f"the model uses one weight for {quote(self.names[source.key])} and for {other}, "
            "which the file lacks; they may be tied or merely equal, so put both in the file"
        )

    def _tie(self) -> None:
        """A checkpoint has tied weights once, and an export has the head's as a transposed copy."""
        tables = [
            (_old(slot), claim)
            for slot, claims in self.claims.items()
            for site, claim in zip(self.sites[slot], claims, strict=False)
            if claim and site.is_lookup and len(_old(slot).shape) == 2
        ]
        for slot, sites in self.sites.items():
            if is_made_up(slot.name) and sites and not any(self.claims[slot]):
                for table, claim in tables if sites[0].transposes else ():
                    if _same(_old(slot), table.transposed()) and not _is_uniform(table):
                        self.claims[slot] = [Claim(claim.key, True)] * len(sites)

    def _check_fit(self, slot: Slot, claim: Claim) -> None:
        old, new = _old(slot), self._new(claim)
        if (new.dtype, new.shape) != (old.dtype, old.shape):
            given, turn = self._new(Claim(claim.key)), -1 if claim.is_transposed else 1
            raise self._refusal(
                f"{quote(self.names[claim.key])} is {given.dtype}{shape_text(given.shape)}, but "
                f"the weight {quote(self.weights[slot])} needs {old.dtype}"
                f"{shape_text(old.shape[::turn])}"
            )

    def _check(self) -> None:
        takers: dict[str, tuple[Slot, Deferred]] = {}
        for slot, claims in self.claims.items():
            for claim in filter(None, dict.fromkeys(claims)):
                self._check_fit(slot, claim)
                old = _old(slot).transposed() if claim.is_transposed else _old(slot)
                other, before = takers.setdefault(claim.key, (slot, old))
                if other is not slot and not _same(before, old):
                    raise self._refusal(
                        f"{quote(self.names[claim.key])} could be {quote(self.weights[other])} or "
                        f"{quote(self.weights[slot])}; rename it to one of them"
                    )
                is_found = claim.is_transposed and claim.key in self.spare
                if is_found and _is_misturned(_old(slot), self._new(claim)):
                    raise self._refusal(
                        f"{quote(slot.name)} seems to hold {quote(self.names[claim.key])} without "
                        f"transposing it, so the exporter computed it in another way; {_UNFOLDED}"
                    )
                is_folded = any(site.has_folded_norm for site in self.sites[slot])
                if is_folded and not (self.is_own or _same(_old(slot), self._new(claim))):
                    raise self._refusal(
                        f"the exporter folded a BatchNorm into {quote(slot.name)}; {_UNFOLDED}"
                    )
        unknown = self.spare - takers.keys() - (self._not_exported() if takers else set())
        unknown = {key for key in unknown if not key.endswith(".num_batches_tracked")}
        if unknown := unknown | self._unread(takers):
            names = [name for key, name in self.names.items() if key in unknown]
            free = [name for name in self.known - self.names.keys() if "_output_" not in name]
            hint = suggestion(min(unknown), free)
            is_folded = any(word in key for key in unknown for word in ("running_var", "weight_hh"))
            remedy = "rename or skip what the model calls otherwise or lacks, with rename="
            if is_folded:
                remedy = f"exporters fold a BatchNorm and reorder an RNN's gates, so {_UNFOLDED}"
            elif nameless := self._nameless({self.tensors[name].size for name in names}):
                remedy += (
                    f"; the exporter computed {listing(map(quote, nameless), 2)} from parameters "
                    f"and left no name, so you may have to {_UNFOLDED}"
                )
            raise self._refusal(
                f"the model has no weight for {listing(map(quote, names))}{hint or f'; {remedy}'}"
            )

    def _nameless(self, sizes: set[int]) -> list[str]:
        """The weights with made-up names and one of these sizes that nothing was found for."""
        left = (slot for slot in self._left() if is_made_up(slot.name))
        return [self.weights[slot] for slot in left if _old(slot).size in sizes]

    def _unread(self, taken: Iterable[str]) -> set[str]:
        """The weights' names whose every reader took another entry, unless that one is equal."""
        unread = (self.names.keys() & self.known).difference(taken)
        for slot, key in self.weights.items():
            claims = filter(None, self.claims[slot] if key in unread else ())
            if any(_same(self._new(Claim(key)), self._new(claim)) for claim in claims):
                unread.remove(key)
        return unread

    def _not_exported(self) -> set[str]:
        """Whole layers, such as a pooler, of which a fully loaded export shows no trace."""
        if not self.spare or any(self._left()):
            return set()
        scopes = main_scope(self.model).inwards()
        paths = [module_of(entry) for scope in scopes for entry in scope.nodes]
        steps = {step for path in paths for part in path for step in part.split(".")}
        columns = zip(*(key.split(".")[:-1] for key in self.names), strict=False)
        shared = takewhile(lambda column: len(set(column)) == 1, columns)
        wrapper = ".".join(column[0] for column in shared)  # such as `model`
        steps |= {name.removeprefix(f"{wrapper}.").partition(".")[0] for name in self.known}
        parts: dict[str, list[str]] = {}
        for key in self.spare if any(paths) else ():
            top, dot, _ = key.removeprefix(f"{wrapper}.").partition(".")
            if dot and top not in steps and not (wrapper and top.isdigit()):
                parts.setdefault(top, []).append(key)
        return {
            key
            for keys in parts.values()
            if len(keys) > 1 and any(len(self._new(Claim(key)).shape) > 1 for key in keys)
            for key in keys
        }

    def _left(self) -> Iterator[Slot]:
        for slot, claims in self.claims.items():
            element = ELEMENTS.get((old := _old(slot)).dtype)
            if slot.weight and element and "float" in element.numpy_name and old.size > 1:
                yield from [slot] * (None in claims)

    def _unshare(
        self, editor: Editor, slot: Slot, sites: list[WeightRead], key: str | None
    ) -> Slot:
        """Gives the sites a copy of the weight, under their parameter's name if that is free."""
        main, first = main_scope(self.model), sites[0]
        tensor = deep_copy(_old(slot).stored())
        tensor.name = main.tree.fresh_name(slot.name)
        own = add_initializer(editor, main, tensor)
        for site in sites:
            editor.set_input(site.entry, site.position, own)
        name = key or f"{first.module}.{first.role}"
        name = name if first.value is slot else first.value.name
        dead.sweep(editor, [site.value for site in sites if site.value is not slot])
        if not main.is_taken(name):
            editor.rename({own: name})
        return own

    def apply(
        self, editor: Editor, progress: Progress
    ) -> tuple[dict[str, str], tuple[str, ...], tuple[str, ...], tuple[str, ...]]:
        """Edits the model, and returns the fields of `Loaded`."""
        matched, transposed, left = dict[str, str](), [], []
        is_listed = set(self._left())
        for slot, claims in self.claims.items():
            groups: dict[Claim | None, list[WeightRead]] = {claim: [] for claim in claims}
            for site, claim in zip(self.sites[slot], claims, strict=False):
                groups[claim].append(site)
            key, old = self.weights[slot], _old(slot)
            home = self._named(key, slot) if key in self.names or None in groups else claims[0]
            home = home if home in groups else claims[0]
            values = {claim: self._new(claim) if claim else old for claim in groups}
            for claim in sorted(groups, key=lambda claim: claim == home):  # copies come first
                target, name = slot, key
                if claim != home and not _same(values[claim], values[home]):
                    wanted = claim.key + ".T" * claim.is_transposed if claim else None
                    target = self._unshare(editor, slot, groups[claim], wanted)
                    name = target.name
                elif claim != home:
                    continue
                if claim is None:
                    left += [name] * (slot in is_listed)
                    continue
                progress(matched.setdefault(name, self.names[claim.key]))
                transposed += [name] * claim.is_transposed
                with suppress(ExternalDataError):  # the old values need not be there
                    if _same(values[claim], old):
                        continue
                replace_weight(self.model, value_view(self.model, target), values[claim])
        used = {self.names[c.key] for claims in self.claims.values() for c in claims if c}
        used |= {self.names[key] for key in self.names.keys() & self.known}
        return matched, (*transposed,), (*left,), tuple(n for n in self.tensors if n not in used)
