package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"os"

	"github.com/skephub/skep/internal/importer"
	"github.com/skephub/skep/internal/spelling"
)

type importCommand struct {
	Files []string `arg:"" name:"file" help:"CSV, TSV, xlsx, JSON or NDJSON. - is standard input."`

	Integration string   `placeholder:"KEY" help:"The system that the rows come from. An INTEGRATION key need not say."`
	Shape       string   `placeholder:"NAME" help:"What each row is. Without it, each row is a whole {meta, data} message."`
	Map         []string `placeholder:"COLUMN=PATH" sep:"none" help:"Read a column into a field, such as Qty=lines.quantity. COLUMN= leaves it out. A column may go to both externalId and a field."`
	ExportedAt  string   `placeholder:"TIME" help:"When the files were written, such as 2025-01-31T02:00:00Z. Rows without an updatedAt lose to what was said since."`
	DryRun      bool     `help:"Report what would happen, but store nothing."`
	Complete    bool     `help:"The files hold all of that system's records of the shape: delete its identities that they lack, and restore those that they have again."`
	Yes         bool     `help:"Let --complete delete more than a tenth of them."`
	Rejected    string   `placeholder:"FILE" help:"Write the rejected rows to FILE with their reasons, to be mended and imported."`

	Decimal       spelling.Way `group:"What a file may leave open:" placeholder:"point|comma" help:"The decimal mark, for numbers such as 1.234."`
	Dates         spelling.Way `group:"What a file may leave open:" placeholder:"day-first|month-first" help:"The order in dates such as 03/04/2025."`
	FirstYear     int          `group:"What a file may leave open:" placeholder:"YEAR" help:"Years of two digits fall in the hundred years from YEAR."`
	Encoding      string       `group:"What a file may leave open:" placeholder:"NAME" help:"The encoding of text that is not Unicode, such as windows-1252."`
	Sheet         string       `group:"What a file may leave open:" placeholder:"NAME" help:"The sheet of a workbook."`
	ListSeparator string       `group:"What a file may leave open:" placeholder:"TEXT" help:"What stands between the items of a list in one cell."`

	Hub remote `embed:""`

	request importer.Request
}

// Help is shown by kong below the usage line.
func (*importCommand) Help() string {
	return `Rows that are fine go in, and each of the others is reported with its line. The exit code is then 1.

  skep import products.xlsx --integration SapS4 --shape Product --map "Material=externalId"
  skep import messages.ndjson`
}

// Validate is called by kong.
func (c *importCommand) Validate() (err error) {
	c.request = importer.Request{
		Integration: c.Integration, Shape: c.Shape, ExportedAt: c.ExportedAt, DryRun: c.DryRun, Complete: c.Complete, Yes: c.Yes,
		Decimal: c.Decimal, Dates: c.Dates, FirstYear: c.FirstYear, Encoding: c.Encoding, Sheet: c.Sheet, ListSeparator: c.ListSeparator,
	}
	if c.request.Map, c.request.AlsoID, err = readMap(c.Map); err != nil {
		return err
	}
	return c.request.Check()
}

func (c *importCommand) Run(ctx context.Context, terminal Terminal) (err error) {
	rejects := newRejects(c.Rejected, len(c.Files))
	if err := c.checkFiles(rejects); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, rejects.close()) }()

	body, upload := io.Pipe()
	form := multipart.NewWriter(upload)
	go func() { upload.CloseWithError(c.writeForm(form, terminal)) }()
	events, err := c.Hub.client().Stream(ctx, http.MethodPost, "/import", form.FormDataContentType(), body)
	if err != nil {
		return c.Hub.explain(err)
	}
	defer events.Close()
	return newImportReport(c, terminal, rejects).follow(events)
}

// checkFiles finds a mistyped name before anything is sent.
func (c *importCommand) checkFiles(rejects *rejects) error {
	for _, path := range c.Files {
		if path == standardInput {
			continue
		}
		switch info, err := os.Stat(path); {
		case err != nil:
			return err
		case info.IsDir():
			return fmt.Errorf("%s is a folder; name the files in it", path)
		case info.Size() > importer.MaxBytes:
			return fmt.Errorf("%s is larger than the limit of %d GiB; split it", path, importer.MaxBytes>>30)
		case rejects.wouldOverwrite(info):
			return fmt.Errorf("--rejected would overwrite %s; name another file", path)
		}
	}
	return nil
}

func (c *importCommand) writeForm(form *multipart.Writer, terminal Terminal) error {
	options, err := form.CreateFormField("options")
	if err != nil {
		return err
	}
	if err := json.NewEncoder(options).Encode(c.request); err != nil {
		return err
	}
	for _, path := range c.Files {
		if err := writeFile(form, terminal, path); err != nil {
			return err
		}
	}
	return form.Close()
}

func writeFile(form *multipart.Writer, terminal Terminal, path string) error {
	file, err := terminal.open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	part, err := form.CreateFormFile("file", nameOf(path))
	if err == nil {
		_, err = io.Copy(part, file)
	}
	return err
}
