package cli

import (
	"io"
	"os"
)

// Terminal is where a command reads and writes. Results go to Out, and all else to Err.
type Terminal struct {
	In       io.Reader
	Out, Err io.Writer
}

// standardInput stands for a file name.
const standardInput = "-"

func (t Terminal) open(path string) (io.ReadCloser, error) {
	if path == standardInput {
		return io.NopCloser(t.In), nil
	}
	return os.Open(path)
}

func nameOf(path string) string {
	if path == standardInput {
		return "standard input"
	}
	return path
}
