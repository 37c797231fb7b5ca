from argparse import ArgumentParser
from datetime import date

from .store import Store

parser = ArgumentParser(prog="chores")
parser.add_argument("--file", default="chores.json")
parser.add_argument("--today", type=date.fromisoformat, default=date.today())
commands = parser.add_subparsers(dest="command", required=True)
adding = commands.add_parser("add")
adding.add_argument("title")
adding.add_argument("--due", type=date.fromisoformat)
finishing = commands.add_parser("done")
finishing.add_argument("id", type=int)
commands.add_parser("list")


def add(store, args):
    chore = store.add(args.title, args.due and args.due.isoformat())
    store.save()
    print(f"Added {chore.id}")


def done(store, args):
    chore = next((chore for chore in store.chores if chore.id == args.id), None)
    if chore is None:
        parser.error(f"there is no chore {args.id}")
    store.chores.remove(chore)
    store.save()
    print(f"Done: {chore.title}")


def show(store, args):
    for chore in sorted(store.chores, key=lambda chore: (chore.due is None, chore.due, chore.id)):
        late = " LATE" if chore.due and chore.due < args.today.isoformat() else ""
        print(f"{chore.id} {chore.due or '-'} {chore.title}{late}")


args = parser.parse_args()
{"add": add, "done": done, "list": show}[args.command](Store(args.file), args)
