package cli

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/skephub/skep/internal/config"
)

var joinedMappings = regexp.MustCompile(`=[\w.]+,.+=`)

// readMap returns each column's path from the values of --map, and the column that goes to externalId as well, if one does.
func readMap(entries []string) (paths map[string]string, alsoID string, err error) {
	paths = map[string]string{}
	for _, entry := range entries {
		at := strings.LastIndex(entry, "=") // A column's name may hold one too.
		if at < 0 {
			return nil, "", fmt.Errorf("--map takes COLUMN=PATH, but %q has no =", entry)
		}
		if joinedMappings.MatchString(entry) {
			return nil, "", fmt.Errorf("%q looks like several mappings. Give each a --map of its own", entry)
		}
		column, path := strings.TrimSpace(entry[:at]), strings.TrimSpace(entry[at+1:])
		switch earlier, isMapped := paths[column]; {
		case !isMapped || earlier == path:
			paths[column] = path
		case alsoID != "" && alsoID != column && (path == config.ExternalID || earlier == config.ExternalID):
			return nil, "", fmt.Errorf("--map sends both %q and %q to externalId. Choose one", alsoID, column)
		case path == config.ExternalID && earlier != "":
			alsoID = column
		case earlier == config.ExternalID && path != "":
			alsoID, paths[column] = column, path
		default:
			return nil, "", fmt.Errorf("--map has both %q and %q, but a column goes to one field, or to one and to externalId. "+
				"To fill two, copy the column in the file", column+"="+earlier, entry)
		}
	}
	return paths, alsoID, nil
}
