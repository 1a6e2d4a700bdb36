// Command write adds the migrations that bring both databases up to ent/schema.
//
// Run it from the project's root, with an empty PostgreSQL database to work in:
//
//	go run ./ent/migrations/write NAME postgres://localhost/scratch
package main

import (
	"context"
	"database/sql"
	"fmt"
	"log"
	"os"
	"text/template"

	atlas "ariga.io/atlas/sql/migrate"
	"ariga.io/atlas/sql/sqltool"
	"entgo.io/ent/dialect"
	entsql "entgo.io/ent/dialect/sql"
	"entgo.io/ent/dialect/sql/schema"
	_ "github.com/jackc/pgx/v5/stdlib"
	_ "github.com/mattn/go-sqlite3"

	"github.com/skephub/skep/ent/migrate"
	"github.com/skephub/skep/ent/migrations/diff"
)

// Migrations only go up: the way back is a backup.
var upOnly = template.Must(template.New("").Parse("-- +goose Up\n{{ range .Changes }}{{ .Cmd }};\n{{ end }}"))

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: go run ./ent/migrations/write NAME POSTGRES_URL")
	}
	if err := write(os.Args[1], "sqlite", dialect.SQLite, "sqlite3", "file:scratch?mode=memory&cache=shared&_fk=1"); err != nil {
		log.Fatal(err)
	}
	if err := write(os.Args[1], "postgres", dialect.Postgres, "pgx", os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func write(name, folder, dialectName, driver, address string) error {
	dir, err := sqltool.NewGooseDir("ent/migrations/" + folder)
	if err != nil {
		return err
	}
	earlier, err := dir.Files()
	if err != nil {
		return err
	}
	fileName := template.Must(template.New("").Parse(fmt.Sprintf("%05d_{{ .Name }}.sql", len(earlier)+1)))
	formatter, err := atlas.NewTemplateFormatter(fileName, upOnly)
	if err != nil {
		return err
	}
	db, err := sql.Open(driver, address)
	if err != nil {
		return err
	}
	defer db.Close()
	migrator, err := schema.NewMigrate(entsql.OpenDB(dialectName, db), append(diff.Options(),
		schema.WithDir(dir), schema.WithFormatter(formatter), schema.WithMigrationMode(schema.ModeReplay), schema.WithDialect(dialectName))...)
	if err != nil {
		return err
	}
	return migrator.NamedDiff(context.Background(), name, migrate.Tables...)
}
