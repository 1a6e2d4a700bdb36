// Package cli is the skep command.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"syscall"

	"github.com/alecthomas/kong"
)

// The exit codes.
const (
	exitOK          = 0
	exitFailed      = 1
	exitUsage       = 2
	exitInterrupted = 130
)

type commands struct {
	Demo    demoCommand    `cmd:"" help:"Run a hub with an example company, on a database that is thrown away afterwards."`
	Serve   serveCommand   `cmd:"" help:"Run the hub."`
	Apply   applyCommand   `cmd:"" help:"Show how a configuration differs from the published one, and publish it."`
	Import  importCommand  `cmd:"" help:"Send files of rows, or of whole messages, to the hub."`
	Export  exportCommand  `cmd:"" help:"Write the records of a shape to standard output."`
	Backup  backupCommand  `cmd:"" help:"Copy an SQLite database to a file. The hub may be running."`
	Check   checkCommand   `cmd:"" help:"Verify that a database is sound. The hub may be running."`
	Copy    copyCommand    `cmd:"" help:"Move a hub from SQLite to PostgreSQL."`
	Version versionCommand `cmd:"" help:"Print the version."`

	ShowVersion kong.VersionFlag `name:"version" env:"-" hidden:""`
}

// version is the version of this build.
type version string

// Main runs the command line of this process, and returns its exit code.
func Main(linkedVersion string) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // A second signal ends the process at once.
	giveCollectorRoom()
	giveWriterAThread()
	return Run(ctx, os.Args[1:], Terminal{os.Stdin, os.Stdout, os.Stderr}, cmp.Or(linkedVersion, moduleVersion()))
}

// Run runs one command until it is done or ctx ends, and returns its exit code.
func Run(ctx context.Context, args []string, terminal Terminal, buildVersion string) int {
	isAnswered := false // by --help or --version
	parser := kong.Must(&commands{},
		kong.Name("skep"),
		kong.Description("Skep keeps one record for each product, customer or order that your systems know under IDs of their own."),
		kong.DefaultEnvars("SKEP"),
		kong.Vars{"version": "skep " + buildVersion},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, WrapUpperBound: 110}),
		kong.Writers(terminal.Out, terminal.Err),
		kong.Exit(func(int) { isAnswered = true }),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(terminal, version(buildVersion)),
	)
	if len(args) == 0 || args[0] == "help" {
		args = slices.Concat(args[min(1, len(args)):], []string{"--help"})
	}
	command, err := parser.Parse(args)
	switch {
	case isAnswered:
		return exitOK
	case err != nil:
		fmt.Fprintf(terminal.Err, "skep: %v\nAdd --help to see what it takes.\n", err)
		return exitUsage
	}
	switch err := command.Run(); {
	case err == nil:
		return exitOK
	case ctx.Err() != nil && (errors.Is(err, ctx.Err()) || errors.Is(err, context.Cause(ctx))):
		fmt.Fprintln(terminal.Err, "skep: interrupted")
		return exitInterrupted
	default:
		fmt.Fprintln(terminal.Err, "skep:", err)
		return exitFailed
	}
}

type versionCommand struct{}

func (versionCommand) Run(terminal Terminal, buildVersion version) error {
	_, err := fmt.Fprintln(terminal.Out, "skep", buildVersion)
	return err
}

// moduleVersion is what `go install` or `go build` recorded: a tag, or a date and a commit.
func moduleVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
