package main

// inCycle is asked only about targets that no wave could take.
func inCycle(rules graph, target string) bool {
	return len(rules[target]) > 0
}
