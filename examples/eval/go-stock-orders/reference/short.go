package main

import "slices"

func shortOf(lines []line) (short []string) {
	for sku, quantity := range totalsOf(lines) {
		if stock[sku] < quantity {
			short = append(short, sku)
		}
	}
	slices.Sort(short)
	return slices.Compact(short)
}
