def count_working(start, end, weekend, holidays):
    weeks, rest = divmod((end - start).days, 7)
    days = weeks * (7 - len(weekend)) + sum((start.weekday() + step) % 7 not in weekend for step in range(rest))
    return days - sum(start <= day < end and day.weekday() not in weekend for day in holidays)
