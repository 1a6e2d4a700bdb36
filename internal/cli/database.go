package cli

import (
	"context"
	"fmt"

	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/store"
)

// database is the flag of the commands that open a database themselves.
type database struct {
	DB string `default:"skep.db" help:"An SQLite file, or a postgres:// address."`
}

type backupCommand struct {
	database
	File string `arg:"" help:"The file to write, which must not exist."`
}

func (c *backupCommand) Run(ctx context.Context, terminal Terminal) error {
	if err := store.Backup(ctx, c.DB, c.File); err != nil {
		return err
	}
	_, err := fmt.Fprintf(terminal.Out, "Backed %s up to %s.\n", c.DB, c.File)
	return err
}

type checkCommand struct{ database }

func (c *checkCommand) Run(ctx context.Context, terminal Terminal) error {
	findings, err := hub.Check(ctx, c.DB)
	for _, problem := range findings.Problems {
		fmt.Fprintln(terminal.Out, problem)
	}
	switch {
	case err != nil:
		return err
	case findings.ProblemCount > 0:
		return fmt.Errorf("%s is damaged (problems found: %d); keep a copy of it, and restore a backup", findings.Database, findings.ProblemCount)
	}
	_, err = fmt.Fprintf(terminal.Out, "Found nothing wrong in %s (records: %d, revisions: %d, messages: %d).\n",
		findings.Database, findings.Records, findings.Revisions, findings.Messages)
	return err
}

type copyCommand struct {
	From string `arg:"" help:"The SQLite file of a hub that is stopped."`
	To   string `arg:"" help:"The postgres:// address of a new, empty database. Give its password in PGPASSWORD."`
}

func (c *copyCommand) Run(ctx context.Context, terminal Terminal) error {
	var total int64
	err := store.Copy(ctx, c.From, c.To, func(table string, rows int64) {
		total += rows
		fmt.Fprintf(terminal.Err, "%12d  %s\n", rows, table)
	})
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(terminal.Out, "Copied %d rows. Start the hub on the new database with --db, and never again on %s.\n", total, c.From)
	return err
}
