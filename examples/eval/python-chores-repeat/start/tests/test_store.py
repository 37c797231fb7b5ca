from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import TestCase

from chores.store import Store


class StoreTest(TestCase):
    def test_keeps_chores_between_runs(self):
        with TemporaryDirectory() as folder:
            store = Store(Path(folder, "chores.json"))
            store.add("Sweep", None)
            store.save()
            self.assertEqual([chore.title for chore in Store(store.path).chores], ["Sweep"])
