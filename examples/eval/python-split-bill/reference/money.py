import re


def parse_cents(text):
    if not re.fullmatch(r"[0-9]+(\.[0-9]{1,2})?", text):
        raise ValueError(f"{text} is no amount")
    whole, _, fraction = text.partition(".")
    return int(whole + fraction.ljust(2, "0"))


def format_cents(cents):
    sign = "+" if cents > 0 else "-" if cents < 0 else ""
    return f"{sign}{abs(cents) // 100}.{abs(cents) % 100:02}"
