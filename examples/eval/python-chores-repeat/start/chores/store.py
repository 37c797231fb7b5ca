import json
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Chore:
    id: int
    title: str
    due: str | None


class Store:
    def __init__(self, path):
        self.path = Path(path)
        saved = json.loads(self.path.read_text()) if self.path.exists() else {"last_id": 0, "chores": []}
        self.last_id = saved["last_id"]
        self.chores = [Chore(*row) for row in saved["chores"]]

    def add(self, title, due):
        self.last_id += 1
        self.chores.append(Chore(self.last_id, title, due))
        return self.chores[-1]

    def save(self):
        rows = [[chore.id, chore.title, chore.due] for chore in self.chores]
        self.path.write_text(json.dumps({"last_id": self.last_id, "chores": rows}))
