import re
import sys

from money import format_cents, parse_cents

spellings, balances = {}, {}


def person(name):
    if not name.isalpha():
        raise ValueError(f"{name} is no name")
    shown = spellings.setdefault(name.casefold(), name)
    balances.setdefault(shown, 0)
    return shown


def add_expense(words):
    payer, amount, *listed = words
    payer, cents, weights = person(payer), parse_cents(amount), {}
    for word in listed:
        name, weight = word.split("*") if "*" in word else (word, "1")
        if person(name) in weights or not re.fullmatch("0*[1-9][0-9]*", weight):
            raise ValueError(f"{word} is repeated, or has a wrong weight")
        weights[person(name)] = int(weight)
    if not cents or not weights:
        raise ValueError("an expense needs an amount and someone who shares it")
    shares = {name: cents * weight // sum(weights.values()) for name, weight in weights.items()}
    left_over = cents - sum(shares.values())
    balances[payer] += cents
    for place, (name, share) in enumerate(shares.items()):
        balances[name] -= share + (place < left_over)


for number, line in enumerate(sys.stdin, 1):
    try:
        if line.strip() and not line.strip().startswith("#"):
            add_expense(line.split())
    except ValueError as error:
        sys.exit(f"line {number}: {error}")

for name in sorted(balances, key=lambda name: -balances[name]):
    print(name, format_cents(balances[name]))
