package main

func widthOf(text string) int {
	return len([]rune(text))
}
