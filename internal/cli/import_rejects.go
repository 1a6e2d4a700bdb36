package cli

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/skephub/skep/internal/importer"
)

// rejects writes the files of rejected rows: one for each imported file, since each has a header
// of its own. Rejections come file by file.
type rejects struct {
	paths   []string // nil if the user wants none
	written []string
	file    *os.File
	buffer  *bufio.Writer
}

func newRejects(path string, imports int) *rejects {
	switch {
	case path == "":
		return &rejects{}
	case imports == 1:
		return &rejects{paths: []string{path}}
	}
	paths, extension := make([]string, imports), filepath.Ext(path)
	for i := range paths {
		paths[i] = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(path, extension), i+1, extension)
	}
	return &rejects{paths: paths}
}

func (r *rejects) wouldOverwrite(input os.FileInfo) bool {
	return slices.ContainsFunc(r.paths, func(path string) bool {
		output, err := os.Stat(path)
		return err == nil && os.SameFile(input, output)
	})
}

func (r *rejects) write(rejection importer.Rejection) error {
	if r.paths == nil {
		return nil
	}
	if path := r.paths[rejection.File]; !slices.Contains(r.written, path) {
		if err := r.close(); err != nil {
			return err
		}
		file, err := os.Create(path)
		if err != nil {
			return err
		}
		r.file, r.buffer, r.written = file, bufio.NewWriter(file), append(r.written, path)
	}
	_, err := r.buffer.WriteString(rejection.Text)
	return err
}

func (r *rejects) close() error {
	if r.file == nil {
		return nil
	}
	file := r.file
	r.file = nil
	return errors.Join(r.buffer.Flush(), file.Close())
}

func (r *rejects) advice() string {
	if r.paths == nil {
		return "--rejected FILE writes them out, to be mended."
	}
	return "Mend and import " + strings.Join(r.written, ", ") + "."
}
