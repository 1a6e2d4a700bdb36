package rows

import (
	"bufio"
	"encoding/binary"
	"errors"
	"os"

	"github.com/skephub/skep/internal/fault"
)

// maxSpoolSize keeps a small workbook of very wide, empty rows from filling the disk.
const maxSpoolSize int64 = 8 << 30

// spool keeps rows on disk, at eight bytes of memory for each.
type spool struct {
	file    *os.File
	writer  *bufio.Writer
	offsets []int64 // where each row begins, and where the last one ends
}

func newSpool(path string) (*spool, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return nil, err
	}
	return &spool{file: file, writer: bufio.NewWriterSize(file, 1<<16), offsets: []int64{0}}, nil
}

func (s *spool) len() int { return len(s.offsets) - 1 }

func (s *spool) add(row Row) error {
	out := binary.AppendUvarint(s.writer.AvailableBuffer(), uint64(row.Line))
	out = appendText(appendText(out, row.Fault), row.JSON)
	out = binary.AppendUvarint(out, uint64(len(row.Cells)))
	for _, cell := range row.Cells {
		out = appendText(appendText(out, cell.Text), cell.Raw)
	}
	end := s.offsets[s.len()] + int64(len(out))
	if end > maxSpoolSize {
		return fault.New(fault.TooLarge, "its rows take more than %d GiB; split it", maxSpoolSize>>30)
	}
	s.offsets = append(s.offsets, end)
	_, err := s.writer.Write(out)
	return err
}

func appendText(out []byte, text string) []byte {
	return append(binary.AppendUvarint(out, uint64(len(text))), text...)
}

func (s *spool) flush() error { return s.writer.Flush() }

func (s *spool) row(index int) (Row, error) {
	stored := make([]byte, s.offsets[index+1]-s.offsets[index])
	if _, err := s.file.ReadAt(stored, s.offsets[index]); err != nil {
		return Row{}, err
	}
	whole, at := string(stored), 0 // All of the row's texts share one string.
	number := func() int {
		value, size := binary.Uvarint(stored[at:])
		at += size
		return int(value)
	}
	text := func() string {
		size := number()
		at += size
		return whole[at-size : at]
	}
	row := Row{Index: index, Line: number(), Fault: text(), JSON: text()}
	row.Cells = make([]Cell, number())
	for i := range row.Cells {
		row.Cells[i] = Cell{Text: text(), Raw: text()}
	}
	return row, nil
}

func (s *spool) remove() error { return errors.Join(s.file.Close(), os.Remove(s.file.Name())) }
