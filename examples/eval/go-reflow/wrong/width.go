package main

func widthOf(text string) int {
	return len(text)
}
