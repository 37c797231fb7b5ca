import { testNodeLibrary } from "./harness.mjs";

testNodeLibrary('import { RangeSet } from "./rangeset.mjs"; const set = (text) => RangeSet.parse(text);', [
  ["sorts by number", "new RangeSet([[100, 100], [20, 30], [3, 4]]).ranges()", [[3, 4], [20, 30], [100, 100]]],
  ["merges nested ranges", "new RangeSet([[1, 10], [2, 3], [9, 12]]).ranges()", [[1, 12]]],
  ["merges neighbours", "`${set('1..2,6').union(set('3..5'))}`", "1..6"],
  ["negative numbers", "`${set(' 7..8 , -5..-3,0')}`", "-5..-3,0,7..8"],
  ["the empty set", "[`${set(' ')}`, new RangeSet().size]", ["", 0]],
  ["huge ranges", "set('1..9000000000000').subtract(set('5..6')).size", 8999999999998],
  ["subtracts across ranges", "`${set('1..10,20..30').subtract(set('1,4..5,10..20,30..40'))}`", "2..3,6..9,21..29"],
  ["intersects at single points", "`${set('1..5,9..12').intersect(set('5..9,11'))}`", "5,9,11"],
  ["has only integers", "[1, 3, 4, 1.5, '2'].map((x) => set('1..3').has(x))", [true, true, false, false, false]],
  ["leaves its input alone", "{ const given = [[3, 9], [1, 4]]; new RangeSet(given); given }", [[3, 9], [1, 4]]],
  ["keeps no input", "{ const given = [[1, 4]], made = new RangeSet(given); given[0][1] = 7; made.size }", 4],
  ["hands out copies", "{ const made = set('1..4'); try { made.ranges()[0][1] = 7 } catch {} made.size }", 4],
  ["union changes nothing", "{ const made = set('1..4'); made.union(set('2..9')); made.size }", 4],
  ["refuses fractions", "new RangeSet([[1, 2.5]])", "RangeError"],
  ...["5..3", "9007199254740992"].map((text) => [`refuses ${text}`, `set("${text}")`, "RangeError"]),
  ...["1,,2", "1,", "1..", "1..2..3", "1e3", "0x10", "1.5"].map((text) => [`refuses ${text}`, `set("${text}")`, "SyntaxError"]),
]);
