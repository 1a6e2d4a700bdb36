package testkit

import (
	"os"
	"regexp"
	"testing"
)

// Block is a fenced block of a page of the manual.
type Block struct{ Language, Text string }

var fenced = regexp.MustCompile("(?s)```(\\w*)\n(.*?)```")

// Blocks returns a page's fenced blocks.
func Blocks(t testing.TB, page string) (blocks []Block) {
	t.Helper()
	text, err := os.ReadFile(page)
	Must(t, err)
	for _, found := range fenced.FindAllStringSubmatch(string(text), -1) {
		blocks = append(blocks, Block{found[1], found[2]})
	}
	return blocks
}

// Examples returns the texts of a page's blocks in one language.
func Examples(t testing.TB, page, language string) (texts []string) {
	t.Helper()
	for _, block := range Blocks(t, page) {
		if block.Language == language {
			texts = append(texts, block.Text)
		}
	}
	return texts
}
