// Command go is a whole connector: it keeps each record that it subscribes to as a JSON file in the current folder.
package main

import (
	"context"
	"log"
	"os"

	"github.com/skephub/skep/client"
)

func main() {
	hub := client.New(os.Getenv("SKEP_URL"), os.Getenv("SKEP_TOKEN"))
	log.Fatal(hub.Subscribe(context.Background(), "files", store))
}

func store(_ context.Context, delivery client.Delivery) (client.Receipt, error) {
	name := delivery.HiveID + ".json" // Naming it after the record makes it harmless to store twice.
	switch delivery.Action {
	case client.Notice:
		return client.Receipt{}, nil
	case client.Delete:
		return client.Receipt{}, os.RemoveAll(name)
	case client.Merge:
		if err := os.RemoveAll(delivery.Absorbed + ".json"); err != nil {
			return client.Receipt{}, err
		}
	}
	return client.Receipt{ExternalID: name}, os.WriteFile(name, delivery.Data, 0o600)
}
