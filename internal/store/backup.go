package store

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Backup copies an SQLite database as it is at one moment, while a hub may be writing to it.
// The file gets its name only once it is whole and on the disk.
func Backup(ctx context.Context, address, to string) error {
	if IsPostgres(address) {
		return errors.New("this copies only an SQLite database: back PostgreSQL up with pg_dump or pg_basebackup")
	}
	if _, err := os.Lstat(to); err == nil {
		return fmt.Errorf("%s exists, and a backup replaces nothing: choose another name", to)
	}
	// An older format is fine, so that the release to come can take the backup before its upgrade.
	s, err := open(address, func(s *Store) error { return s.requireFormat(ctx, 1) })
	if err != nil {
		return err
	}
	defer s.Close()

	partial := to + ".partial-" + rand.Text()[:6]
	if err := createPrivately(partial); err != nil {
		return fmt.Errorf("cannot write the backup: %w", err)
	}
	defer os.Remove(partial)
	if err := vacuumInto(ctx, address, partial); err != nil {
		return fmt.Errorf("no backup was written to %s: %w", to, err)
	}
	if err := os.Rename(partial, to); err != nil {
		return err
	}
	return syncFolder(filepath.Dir(to))
}

func vacuumInto(ctx context.Context, from, to string) error {
	to, err := filepath.Abs(to) // SQLite would take a name that begins with "file:" for a URI.
	if err != nil {
		return err
	}
	db := openSQLite(from, "_synchronous=FULL") // which also syncs the copy
	defer db.Close()
	_, err = db.ExecContext(ctx, "VACUUM INTO ?", to)
	return err
}

func syncFolder(path string) error {
	folder, err := os.Open(path)
	if err != nil {
		return err
	}
	_ = folder.Sync() // Windows and some network file systems cannot.
	return folder.Close()
}
