import { testPythonLibrary } from "./harness.mjs";

// 1 May 2032 is a Saturday, and the 31st a Monday.
const prelude = `from datetime import date, datetime
from workdays import Calendar
may = lambda day: date(2032, 5, day)
plain = Calendar()`;

testPythonLibrary(prelude, [
  ["counts a half-open span", "[plain.count(may(3), may(end)) for end in (3, 7, 10, 11)]", [0, 4, 5, 6]],
  ["counts backwards", "plain.count(may(8), may(3))", -5],
  ["weekend and repeated holidays", "Calendar([may(1), may(4), may(4)]).count(may(1), may(11))", 5],
  ["holidays at the ends", "Calendar([may(3), may(7)]).count(may(3), may(7))", 3],
  ["generators, repeated weekend days", "Calendar((may(d) for d in [3]), iter([4, 4, 5])).count(may(1), may(15))", 9],
  ["no weekend", "Calendar(weekend=[]).count(may(1), may(15))", 14],
  ["datetimes as holidays", "Calendar([datetime(2032, 5, 3, 9)]).is_working(may(3))", false],
  ["datetimes as ends", "plain.count(datetime(2032, 5, 3, 23), datetime(2032, 5, 4, 1))", 1],
  ["gives plain dates", "plain.add(datetime(2032, 5, 3, 9), 0)", "2032-05-03"],
  ["adds from a weekend", "[plain.add(may(8), n) for n in (1, 0, -1, 5)]", ["2032-05-10", "2032-05-10", "2032-05-07", "2032-05-14"]],
  ["adds over holidays", "Calendar([may(7), may(10)]).add(may(11), -1)", "2032-05-06"],
  ["rolls within the month", "[Calendar([may(31)]).roll(may(d)) for d in (1, 29)]", ["2032-05-03", "2032-05-28"]],
  ["keeps its own holidays", "(lambda days: (Calendar(days), days.add(may(3)))[0].is_working(may(3)))(set())", true],
  ["long spans", "sum(plain.count(date(1, 1, 1), date(8001, 1, 1)) for _ in range(1000))", 2087100000],
  ["refuses a week of weekend", "Calendar(weekend=range(7))", "ValueError"],
  ["refuses day 7", "Calendar(weekend=[7])", "ValueError"],
]);
