import re
from calendar import monthrange
from datetime import date, timedelta
from itertools import count


def rule(text):
    if not re.fullmatch("[1-9][0-9]*[dwm]", text):
        raise ValueError(text)
    return text


def shifted(day, amount, unit):
    if unit != "m":
        return day + timedelta(amount * (7 if unit == "w" else 1))
    year, month = divmod(day.year * 12 + day.month - 1 + amount, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def next_due(chore, today):
    first = date.fromisoformat(chore.first_due)
    dates = (shifted(first, times * int(chore.every[:-1]), chore.every[-1]) for times in count(1))
    return next(day for day in dates if day > max(today, date.fromisoformat(chore.due)))
