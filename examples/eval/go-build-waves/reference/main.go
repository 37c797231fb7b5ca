package main

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
)

type graph map[string][]string

func (rules graph) reachable(from []string) map[string]bool {
	seen := map[string]bool{}
	for queue := slices.Clone(from); len(queue) > 0; queue = queue[1:] {
		if name := queue[0]; !seen[name] {
			seen[name] = true
			queue = append(queue, rules[name]...)
		}
	}
	return seen
}

func fail(status int, format string, values ...any) {
	fmt.Fprintf(os.Stderr, format+"\n", values...)
	os.Exit(status)
}

func parse(input string) (rules graph, names []string) {
	rules = graph{}
	for index, line := range strings.Split(input, "\n") {
		line, _, _ = strings.Cut(line, "#")
		if strings.TrimSpace(line) == "" {
			continue
		}
		left, right, _ := strings.Cut(line, ":")
		target, needs := strings.Fields(left), strings.Fields(right)
		if strings.Count(line, ":") != 1 || len(target) != 1 {
			fail(2, "line %d: not a rule", index+1)
		}
		rules[target[0]] = append(rules[target[0]], needs...)
		names = append(append(names, target[0]), needs...)
	}
	return rules, names
}

func sorted(names map[string]bool, keep func(string) bool) (kept []string) {
	for name := range names {
		if keep(name) {
			kept = append(kept, name)
		}
	}
	slices.Sort(kept)
	return kept
}

func main() {
	input, err := io.ReadAll(os.Stdin)
	if err != nil {
		fail(2, "%v", err)
	}
	rules, wanted := parse(string(input))
	for _, name := range os.Args[1:] {
		if !slices.Contains(wanted, name) {
			fail(2, "unknown target %s", name)
		}
	}
	if len(os.Args) > 1 {
		wanted = os.Args[1:]
	}
	var waves strings.Builder
	for left := rules.reachable(wanted); len(left) > 0; {
		wave := sorted(left, func(name string) bool {
			return !slices.ContainsFunc(rules[name], func(need string) bool { return left[need] })
		})
		if len(wave) == 0 {
			fail(1, "cycle: %s", strings.Join(sorted(left, func(name string) bool { return inCycle(rules, name) }), " "))
		}
		for _, name := range wave {
			delete(left, name)
		}
		fmt.Fprintln(&waves, strings.Join(wave, " "))
	}
	fmt.Print(waves.String())
}
