package server

import (
	"encoding/json"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/importer"
)

const maxOptionsBytes = 1 << 20

var errNoForm = fault.New(fault.Invalid, `Send multipart/form-data: first the part "options" with JSON, and then a part "file" for each file.`)

// importForm is the body of a request that brings files.
type importForm struct {
	request importer.Request
	uploads []importer.Upload

	parts      *multipart.Reader
	controller *http.ResponseController
	folder     string
}

// openImportForm reads the options, so that they can be refused before the files come.
func openImportForm(w http.ResponseWriter, r *http.Request) (*importForm, error) {
	if r.ContentLength > importer.MaxBytes {
		return nil, bodyTooLarge(importer.MaxBytes)
	}
	form := &importForm{controller: http.NewResponseController(w)}
	r.Body = http.MaxBytesReader(w, patientBody{r.Body, form.controller}, importer.MaxBytes)
	var err error
	if form.parts, err = r.MultipartReader(); err != nil {
		return nil, errNoForm
	}
	first, err := form.parts.NextPart()
	if err != nil || first.FormName() != "options" {
		return nil, errNoForm
	}
	options := json.NewDecoder(io.LimitReader(first, maxOptionsBytes))
	options.DisallowUnknownFields()
	if err := options.Decode(&form.request); err != nil {
		return nil, fault.New(fault.Invalid, "The options cannot be read: %v.", err)
	}
	form.folder, err = os.MkdirTemp("", "skep-import-")
	return form, err
}

func (f *importForm) saveFiles() error {
	for {
		part, err := f.parts.NextPart()
		switch {
		case err == io.EOF && len(f.uploads) > 0: // A wrapped EOF is a form that was cut short.
			return f.controller.SetReadDeadline(time.Time{}) // Its passing would end the request.
		case err != nil:
			return uploadError(err)
		case part.FormName() != "file":
			return errNoForm
		case len(f.uploads) == importer.MaxFiles:
			return fault.New(fault.TooLarge, "One import takes at most %d files.", importer.MaxFiles)
		}
		if err := f.save(part); err != nil {
			return err
		}
	}
}

func (f *importForm) save(part *multipart.Part) error {
	// The name is only ever shown, so it keeps the folders that FileName would cut off.
	_, disposition, _ := mime.ParseMediaType(part.Header.Get("Content-Disposition"))
	upload := importer.Upload{Name: disposition["filename"], Path: filepath.Join(f.folder, strconv.Itoa(len(f.uploads)))}
	file, err := os.Create(upload.Path)
	if err != nil {
		return err
	}
	f.uploads = append(f.uploads, upload)
	if _, err = io.Copy(file, part); err != nil {
		err = uploadError(err)
	}
	return errors.Join(err, file.Close())
}

func uploadError(err error) error {
	if _, isTooLarge := errors.AsType[*http.MaxBytesError](err); isTooLarge {
		return bodyTooLarge(importer.MaxBytes)
	}
	if failure, ok := errors.AsType[*os.PathError](err); ok && failure.Op == "write" {
		return err // The hub's disk failed, not the upload.
	}
	return fault.New(fault.Invalid, "The upload has no file, or broke off. Nothing was imported.")
}

func (f *importForm) close() { _ = os.RemoveAll(f.folder) }
