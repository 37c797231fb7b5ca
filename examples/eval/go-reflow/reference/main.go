package main

import (
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
)

func wordsOf(line string) []string {
	return strings.FieldsFunc(line, func(r rune) bool { return r == ' ' || r == '\t' })
}

func fill(words []string, marker string, width int) (lines []string) {
	for index, word := range words {
		switch last := len(lines) - 1; {
		case index == 0:
			lines = append(lines, marker+word)
		case widthOf(lines[last])+1+widthOf(word) <= width:
			lines[last] += " " + word
		default:
			lines = append(lines, strings.Repeat(" ", len(marker))+word)
		}
	}
	return lines
}

func reflow(text string, width int) string {
	var blocks, lines, words []string
	marker := ""
	flush := func() {
		lines = append(lines, fill(words, marker, width)...)
		words, marker = nil, ""
	}
	for _, line := range strings.Split(strings.ReplaceAll(text, "\r\n", "\n")+"\n", "\n") {
		switch own := wordsOf(line); {
		case len(own) == 0:
			if flush(); len(lines) > 0 {
				blocks, lines = append(blocks, strings.Join(lines, "\n")+"\n"), nil
			}
		case strings.HasPrefix(line, "    "):
			flush()
			lines = append(lines, line)
		case strings.HasPrefix(line, "- ") && len(own) > 1:
			flush()
			words, marker = own[1:], "- "
		default:
			words = append(words, own...)
		}
	}
	return strings.Join(blocks, "\n")
}

func main() {
	width, err := strconv.Atoi(strings.Join(os.Args[1:], " "))
	if err != nil || width < 1 {
		fmt.Fprintln(os.Stderr, "usage: reflow WIDTH")
		os.Exit(2)
	}
	text, err := io.ReadAll(os.Stdin)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	fmt.Print(reflow(string(text), width))
}
