"""Helpers that mutate a save and recompute its checksum."""

import json
from collections import defaultdict
from hashlib import blake2b

INVALID_VALUES = [
    None,
    True,
    False,
    0,
    1,
    -1,
    2,
    99,
    10**6,
    10**9,
    2**53 - 1,
    1.5,
    "",
    "x",
    "0: pass",
    "\ud800",
]
INVALID_VALUES += [[], [[]], [None], [0, 1], [1, 0], {}, {"type": "pass"}, {"type": []}]


def recompute_checksum(data):
    """Return `data` with the checksum that the manual specifies, computed without the library."""
    content = {key: value for key, value in data.items() if key != "checksum"}
    canonical = json.dumps(content, sort_keys=True, separators=(",", ":"))
    return {**content, "checksum": blake2b(canonical.encode(), digest_size=16).hexdigest()}


def edit_save(text, changes):
    """Return the save `text` with `changes` applied by dotted path. The value ``...`` deletes."""
    data = json.loads(text)
    for path, value in changes.items():
        *steps, last = (int(s) if s.lstrip("-").isdigit() else s for s in path.split("."))
        parent = data
        for step in steps:
            parent = parent[step]
        if value is ...:
            del parent[last]
        else:
            parent[last] = value
    return recompute_checksum(data)


def walk_fields(data, name=""):
    """Yield ``(container, key, name)`` for each value in `data`. List items are named
    ``name[]``.
    """
    for key in data if isinstance(data, dict) else range(len(data)):
        child_name = key if isinstance(key, str) else f"{name}[]"
        yield data, key, child_name
        if isinstance(data[key], dict | list):
            yield from walk_fields(data[key], child_name)


class Mutator:
    """Replaces fields with invalid values, or with the same field's values from `documents`."""

    def __init__(self, documents, rng):
        self.rng = rng
        values_by_name = defaultdict(dict)
        for document in documents:
            for container, key, name in walk_fields(document):
                values_by_name[name][json.dumps(container[key])] = None
        self.donor_values = {name: list(values) for name, values in values_by_name.items()}

    def mutate_data(self, data):
        for _ in range(self.rng.choice([1, 1, 1, 2, 3])):
            by_name = defaultdict(list)
            for slot in walk_fields(data):
                by_name[slot[2]].append(slot)
            if by_name:  # uniform over field names, regardless of their frequency
                self._mutate_field(*self.rng.choice(self.rng.choice(list(by_name.values()))))

    def _mutate_field(self, container, key, name):
        value, roll = container[key], self.rng.random()
        donor_value = json.loads(self.rng.choice(self.donor_values.get(name, ["0"])))
        if roll < 0.1:
            container[key] = json.loads(json.dumps(self.rng.choice(INVALID_VALUES)))
        elif roll < 0.15:
            del container[key]
        elif roll < 0.3 and isinstance(value, list) and isinstance(donor_value, list):
            value += donor_value[-1:]
        elif roll < 0.5 and isinstance(value, int):
            container[key] = (
                not value if isinstance(value, bool) else value + self.rng.choice([-1, 1])
            )
        else:
            container[key] = donor_value

    def corrupt_text(self, text):
        """Return `text` with a few characters deleted, duplicated or replaced."""
        for _ in range(self.rng.randint(1, 3)):
            start = self.rng.randint(0, len(text))
            end = start + self.rng.choice([0, 1, 1, 5])
            character = self.rng.choice("019-+#x ,;:\"'\\{}[]()\t\r\n\0\x1bé٣²\ufeff\u2028\ud800İ")
            replacement = self.rng.choice(
                ["", character, character, character * 9, text[start:end] * 2]
            )
            text = text[:start] + replacement + text[end:]
        return text
