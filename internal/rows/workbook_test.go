package rows_test

import (
	"archive/zip"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/skephub/skep/internal/rows"
	"github.com/skephub/skep/internal/testkit"
)

func saved(t *testing.T, book *excelize.File) string {
	t.Helper()
	content, err := book.WriteToBuffer()
	testkit.Must(t, err)
	return content.String()
}

func TestAWorkbooksCellKeepsWhatItShowsAndWhatItHolds(t *testing.T) {
	book, isOld := excelize.NewFile(), true
	testkit.Must(t, book.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &isOld}))
	testkit.Must(t, book.SetSheetRow("Sheet1", "A1", &[]any{"Price list"}))
	testkit.Must(t, book.SetSheetRow("Sheet1", "A3", &[]any{"id", "name", "price", "sum", "launch"}))
	testkit.Must(t, book.SetSheetRow("Sheet1", "A5", &[]any{7, 4006381333931, 1.005, 0.30000000000000004, 44226}))
	for cell, format := range map[string]string{"A5": "000", "B5": "0.00E+00", "C5": "#,##0.00", "E5": "d/m/yy"} {
		style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &format})
		testkit.Must(t, err)
		testkit.Must(t, book.SetCellStyle("Sheet1", cell, cell, style))
	}
	file, err := load(t, saved(t, book), rows.Options{})
	testkit.Must(t, err)
	row, err := file.Row(0)
	testkit.Must(t, err)
	launch, _ := file.Moment(row.Cells[4])
	got := strings.Join([]string{row.Cells[0].AsText(), row.Cells[1].AsText(), row.Cells[2].Raw, row.Cells[3].Raw, launch.Format(time.DateOnly)}, " ")
	if want := "007 4006381333931 1.005 0.3 2025-01-31"; got != want || row.Line != 5 || file.Len() != 1 {
		t.Errorf("got %q at line %d of %d rows, want %q", got, row.Line, file.Len(), want)
	}
}

func TestTheSheetThatFitsIsReadUnlessTwoDo(t *testing.T) {
	book := excelize.NewFile()
	testkit.Must(t, book.SetSheetRow("Sheet1", "A1", &[]any{"About", "this", "file"}))
	addSheet := func(name string) {
		_, err := book.NewSheet(name)
		testkit.Must(t, err)
		testkit.Must(t, book.SetSheetCol(name, "A1", &[]any{"id", name}))
	}
	addSheet("May")
	if got := read(t, saved(t, book), rows.Options{}); got != "id=May" {
		t.Errorf("got %q", got)
	}
	addSheet("June")
	if got := read(t, saved(t, book), rows.Options{}); !strings.Contains(got, `"May" and "June" both fit`) {
		t.Errorf("got %q", got)
	}
	if got := read(t, saved(t, book), rows.Options{Sheet: "june"}); got != "id=June" {
		t.Errorf("got %q", got)
	}
}

func TestASmallWorkbookCannotFillTheMemory(t *testing.T) {
	var content strings.Builder
	archive := zip.NewWriter(&content)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/media/image1.png", Method: zip.Deflate, UncompressedSize64: 1 << 30})
	testkit.Must(t, errors.Join(err, archive.Close()))
	if got := read(t, content.String(), rows.Options{}); !strings.Contains(got, "more than 128 MiB") {
		t.Errorf("got %q", got)
	}
}
