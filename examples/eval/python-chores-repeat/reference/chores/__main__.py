from argparse import ArgumentParser
from datetime import date

from .repeat import next_due, rule
from .store import Store

parser = ArgumentParser(prog="chores")
parser.add_argument("--file", default="chores.json")
parser.add_argument("--today", type=date.fromisoformat, default=date.today())
commands = parser.add_subparsers(dest="command", required=True)
adding = commands.add_parser("add")
adding.add_argument("title")
adding.add_argument("--due", type=date.fromisoformat)
adding.add_argument("--every", type=rule)
finishing = commands.add_parser("done")
finishing.add_argument("id", type=int)
finishing.add_argument("--stop", action="store_true")
commands.add_parser("list")


def add(store, args):
    if args.every and not args.due:
        parser.error("--every needs --due")
    chore = store.add(args.title, args.due and args.due.isoformat(), args.every)
    store.save()
    print(f"Added {chore.id}")


def done(store, args):
    chore = next((chore for chore in store.chores if chore.id == args.id), None)
    if chore is None:
        parser.error(f"there is no chore {args.id}")
    if chore.every and not args.stop:
        chore.due = next_due(chore, args.today).isoformat()
        store.save()
        print(f"Next: {chore.due}")
        return
    store.chores.remove(chore)
    store.save()
    print(f"Done: {chore.title}")


def show(store, args):
    for chore in sorted(store.chores, key=lambda chore: (chore.due is None, chore.due, chore.id)):
        late = " LATE" if chore.due and chore.due < args.today.isoformat() else ""
        every = f" (every {chore.every})" if chore.every else ""
        print(f"{chore.id} {chore.due or '-'} {chore.title}{every}{late}")


args = parser.parse_args()
{"add": add, "done": done, "list": show}[args.command](Store(args.file), args)
