package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/skephub/skep/internal/importer"
)

// mostRejectionsShown keeps a file that is wrong throughout from flooding the terminal.
const mostRejectionsShown = 100

// importReport shows the news of an import as it comes.
type importReport struct {
	command    *importCommand
	terminal   Terminal
	rejects    *rejects
	bar        *progressbar.ProgressBar
	hasTotal   bool
	rejections int
}

func newImportReport(command *importCommand, terminal Terminal, rejects *rejects) *importReport {
	report := &importReport{command: command, terminal: terminal, rejects: rejects}
	report.bar = report.newBar("Reading", -1)
	return report
}

// newBar returns a spinner if total is -1. Only a terminal shows either.
func (r *importReport) newBar(title string, total int) *progressbar.ProgressBar {
	file, isFile := r.terminal.Err.(*os.File)
	return progressbar.NewOptions(total,
		progressbar.OptionSetVisibility(isFile && term.IsTerminal(int(file.Fd()))),
		progressbar.OptionSetWriter(r.terminal.Err),
		progressbar.OptionSetDescription(title),
		progressbar.OptionShowCount(),
		progressbar.OptionShowIts(),
		progressbar.OptionSetItsString("rows"),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionSetSpinnerChangeInterval(0),
		progressbar.OptionClearOnFinish(),
	)
}

func (r *importReport) follow(events io.Reader) error {
	decoder := json.NewDecoder(events)
	for {
		var event importer.Event
		err := decoder.Decode(&event)
		if event.Progress != nil {
			r.showProgress(*event.Progress)
			continue
		}
		_ = r.bar.Clear() // A terminal that cannot be written to must not end the import.
		switch {
		case err != nil:
			return fmt.Errorf("the import broke off (%w). What went in stays, and it is safe to run it again", err)
		case event.Error != "":
			return errors.New(event.Error)
		case event.Summary != nil:
			return r.conclude(*event.Summary)
		case event.Rejection != nil:
			if err := r.reject(*event.Rejection); err != nil {
				return err
			}
		default:
			fmt.Fprintln(r.terminal.Err, event.Note)
		}
	}
}

func (r *importReport) showProgress(progress importer.Progress) {
	if progress.Total > 0 && !r.hasTotal {
		_ = r.bar.Clear()
		r.bar, r.hasTotal = r.newBar("Importing", progress.Total), true
	}
	_ = r.bar.Set(progress.Done)
}

func (r *importReport) reject(rejection importer.Rejection) error {
	if r.rejections++; r.rejections <= mostRejectionsShown {
		fmt.Fprintf(r.terminal.Err, "%s, %s: %s\n", nameOf(r.command.Files[rejection.File]), rejection.Place, rejection.Reason)
	}
	return r.rejects.write(rejection)
}

func (r *importReport) conclude(summary importer.Summary) error {
	if hidden := r.rejections - mostRejectionsShown; hidden > 0 {
		fmt.Fprintf(r.terminal.Err, "… and %d more.\n", hidden)
	}
	fmt.Fprintln(r.terminal.Out, r.describe(summary))
	var failures []string
	if summary.Erased > 0 {
		failures = append(failures, count(summary.Erased, "row was", "rows were")+" rejected as ERASED. Remove the erased records at the source.")
	}
	if mendable := summary.Rejected - summary.Erased; mendable > 0 {
		rows := count(mendable, "row was", "rows were")
		if summary.Erased > 0 {
			rows = count(mendable, "other row was", "other rows were")
		}
		failures = append(failures, fmt.Sprintf("%s rejected. %s", rows, r.rejects.advice()))
	}
	if summary.NeedsYes {
		summary.Withheld += " If that is right, add --yes."
	}
	if summary.Withheld != "" {
		failures = append(failures, "--complete deleted nothing: "+summary.Withheld)
	}
	if failures != nil {
		return errors.New(strings.Join(failures, "\n"))
	}
	return nil
}

func (r *importReport) describe(summary importer.Summary) string {
	text := fmt.Sprintf("%s: %s, %d rejected.", count(summary.Rows, "row", "rows"), describeOutcomes(summary), summary.Rejected)
	if summary.Overruled > 0 {
		text += fmt.Sprintf("\n%s stale, outranked or read-only, and changed nothing.", count(summary.Overruled, "value was", "values were"))
	}
	if r.command.Complete && summary.Withheld == "" {
		text += fmt.Sprintf("\n%s missing, and so deleted.", count(summary.Missing, "identity was", "identities were"))
		if summary.RecordsKept > 0 {
			text += fmt.Sprintf(" %s another ID or holder.", count(summary.RecordsKept, "record stays, since it has", "records stay, since they have"))
		} else if summary.Missing > 0 && r.command.DryRun {
			text += " A record that another system holds stays, unless this one is in the shape's deletedBy."
		}
		if summary.Discarded > 0 {
			text += fmt.Sprintf("\n%s missing, and so discarded.", count(summary.Discarded, "waiting row of an earlier import was", "waiting rows of earlier imports were"))
		}
	}
	if r.command.DryRun {
		text += "\nThis was a dry run. Nothing was stored."
	}
	return text
}

// describeOutcomes tells what became of the rows that were not rejected. Where several make one record, it counts both.
func describeOutcomes(summary importer.Summary) string {
	text := fmt.Sprintf("%d created, %d updated, %d unchanged", summary.Created, summary.Updated, summary.Unchanged)
	if summary.Deleted > 0 {
		text += fmt.Sprintf(", %d deleted", summary.Deleted)
	}
	text += fmt.Sprintf(", %d waiting", summary.Waiting)
	rows, records := summary.Rows-summary.Rejected, summary.Created+summary.Updated+summary.Unchanged+summary.Deleted+summary.Waiting
	if rows == records {
		return text
	}
	return fmt.Sprintf("%d joined into %s (%s)", rows, count(records, "record", "records"), text)
}

func count(number int, one, many string) string {
	if number == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", number, many)
}
