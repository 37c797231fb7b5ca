from datetime import date, timedelta

from .counting import count_working


def _plain(day):
    return date(day.year, day.month, day.day)


class Calendar:
    def __init__(self, holidays=(), weekend=(5, 6)):
        self._holidays, self._weekend = set(map(_plain, holidays)), set(weekend)
        if not self._weekend < set(range(7)):
            raise ValueError("The weekend is up to six of the days 0 to 6.")

    def is_working(self, day):
        return day.weekday() not in self._weekend and _plain(day) not in self._holidays

    def count(self, start, end):
        start, end = _plain(start), _plain(end)
        return -self.count(end, start) if end < start else count_working(start, end, self._weekend, self._holidays)

    def add(self, day, n):
        day, left = _plain(day), abs(n)
        while left or not self.is_working(day):
            day += timedelta(-1 if n < 0 else 1)
            if left and self.is_working(day):
                left -= 1
        return day

    def roll(self, day):
        later = self.add(day, 0)
        return later if (later.year, later.month) == (day.year, day.month) else self.add(day, -1)
