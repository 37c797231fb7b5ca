import { equal, goBuild, output, test } from "./harness.mjs";

const driver = goBuild(".hidden/driver.go");

// "put KEY WEIGHT TTL" stores a hundred times the weight.
for (const [name, steps, expected] of [
  ["evicts the least recently used", "put a 3 0 put b 3 0 put c 4 0 get a put d 7 0 show", "300 true; evicted b=300; evicted c=400; 10 [d a]"],
  ["replacing frees the old weight", "put a 6 0 put b 4 0 put a 5 0 show put b 6 0 show", "9 [a b]; evicted a=500; 6 [b]"],
  ["a refusal changes nothing", "put a 2 0 put b 2 0 put a 11 0 put a 0 0 show", "refused; refused; 4 [b a]"],
  ["expires on the moment", "put a 1 5 wait 4 get a wait 1 get a", "100 true; 0 false"],
  ["expired entries are not there", "put a 1 5 put b 2 -1 put c 3 5 wait 5 delete a show delete b", "false; 2 [b]; true"],
  ["expired entries make room first", "put a 5 0 put b 5 3 wait 3 put c 5 0 show", "10 [c a]"],
  ["replacing sets the expiry", "put a 1 2 put a 1 0 put b 1 0 put b 1 2 wait 9 show", "1 [a]"],
  ["many goroutines", "crowd", "10 10"],
]) {
  test(name, () => equal(output([driver], steps).trim().replaceAll("\n", "; "), expected));
}
