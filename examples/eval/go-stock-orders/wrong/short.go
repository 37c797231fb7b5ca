package main

import "slices"

func shortOf(lines []line) (short []string) {
	for _, line := range lines {
		if stock[line.SKU] < line.Quantity {
			short = append(short, line.SKU)
		}
	}
	slices.Sort(short)
	return slices.Compact(short)
}
