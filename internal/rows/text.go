package rows

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/skephub/skep/internal/fault"
)

// headSize is how much of a file is looked at to tell its format and find its header.
const headSize = 1 << 20

// text is a file as UTF-8, which can be read from its start any number of times.
type text struct {
	content  io.ReaderAt
	encoding encoding.Encoding
	head     []byte
}

func newText(content io.ReaderAt, encodingName string) (*text, error) {
	t := &text{content: content, encoding: encoding.Nop}
	if encodingName != "" {
		named, err := htmlindex.Get(encodingName)
		if err != nil {
			return nil, fault.New(fault.Invalid, "%s is no encoding; name one such as windows-1252 or shift_jis", fault.Quote(encodingName))
		}
		if named != unicode.UTF8 { // Its decoder would hide bad bytes from the validator.
			t.encoding = named
		}
	}
	var err error
	if t.head, err = io.ReadAll(io.LimitReader(t.open(), headSize)); err != nil {
		return nil, err
	}
	if bytes.IndexByte(t.head[:min(len(t.head), 8)], 0) >= 0 {
		return nil, fault.Because(fault.Invalid, fault.Cause{
			Text: "it is not text in UTF-8, and may be UTF-16", Option: "encoding", Hint: "; pass --encoding utf-16le or utf-16be",
		})
	}
	return t, nil
}

func (t *text) open() *textReader {
	decoder := transform.Chain(unicode.BOMOverride(t.encoding.NewDecoder()), encoding.UTF8Validator)
	return &textReader{source: transform.NewReader(io.NewSectionReader(t.content, 0, math.MaxInt64), decoder)}
}

// textReader counts what has been read, so that an error can name its line.
type textReader struct {
	source   io.Reader
	size     int64
	newlines int
}

// Read fills p, so that a scanner that looks for the end of a long row starts over only a few times.
func (r *textReader) Read(p []byte) (int, error) {
	n, err := io.ReadFull(r.source, p)
	r.size += int64(n)
	r.newlines += countNewlines(p[:n])
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return n, nil
	case errors.Is(err, encoding.ErrInvalidUTF8):
		return n, fault.Because(fault.Invalid, fault.Cause{
			Text: fmt.Sprintf("line %d is not UTF-8; save the file as UTF-8, or name its encoding, "+
				"which for a file from Excel in Western Europe or America is windows-1252", r.newlines+1),
			Option: "encoding", Hint: ": pass --encoding windows-1252",
		})
	default:
		return n, err
	}
}

func countNewlines(data []byte) int { return bytes.Count(data, []byte{'\n'}) }

// lineEnd returns where the first line of data ends and the next begins, after LF, CRLF or CR.
// isWhole is false if more data could change that.
func lineEnd(data []byte) (end, next int, isWhole bool) {
	end = bytes.IndexAny(data, "\r\n")
	switch {
	case end < 0:
		return len(data), len(data), false
	case bytes.HasPrefix(data[end:], []byte("\r\n")):
		return end, end + 2, true
	default:
		return end, end + 1, data[end] == '\n' || end+1 < len(data)
	}
}

func newScanner(source io.Reader, split bufio.SplitFunc) *bufio.Scanner {
	scanner := bufio.NewScanner(source)
	scanner.Buffer(make([]byte, 1<<16), MaxRowSize)
	scanner.Split(split)
	return scanner
}

// scanError is why a scanner stopped at a line, or nil at the end of the text.
func scanError(scanner *bufio.Scanner, line int) error {
	if errors.Is(scanner.Err(), bufio.ErrTooLong) {
		return rowTooLong(line)
	}
	return scanner.Err()
}

func rowTooLong(line int) error {
	return fault.New(fault.TooLarge, "the row at line %d is longer than %d MiB, or has a quote that is never closed", line, MaxRowSize>>20)
}
