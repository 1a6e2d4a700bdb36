// Command go is a whole connector: it keeps each record that it subscribes to as a JSON file in the current folder.
package main

import (
	"context"
	"errors"
	"log"
	"os"
	"path/filepath"

	"github.com/skephub/skep/client"
)

func main() {
	hub := client.New(os.Getenv("SKEP_URL"), os.Getenv("SKEP_TOKEN"))
	log.Fatal(hub.Subscribe(context.Background(), "files", store))
}

func store(_ context.Context, delivery client.Delivery) (client.Receipt, error) {
	if delivery.Action == client.Notice {
		return client.Receipt{}, nil
	}
	names := delivery.ExternalIDs // After a merge there are two, and both files are kept.
	if len(names) == 0 {
		names = []string{delivery.HiveID + ".json"} // Naming it after the record makes it harmless to store twice.
	}
	var err error
	for _, name := range names {
		err = errors.Join(err, update(filepath.Base(name), delivery))
	}
	return client.Receipt{ExternalID: names[0]}, err
}

func update(file string, delivery client.Delivery) error {
	if delivery.Action != client.Delete {
		return os.WriteFile(file, delivery.Data, 0o600)
	}
	if err := os.Remove(file); !errors.Is(err, os.ErrNotExist) {
		return err
	}
	return nil
}
