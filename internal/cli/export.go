package cli

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
)

type exportCommand struct {
	Shape       string `required:"" placeholder:"NAME" help:"The shape whose records to write."`
	Format      string `enum:"csv,ndjson" default:"csv" help:"csv or ndjson."`
	Integration string `placeholder:"KEY" help:"Write this system's view: its IDs, its names and the fields that it sees."`
	HeldBy      string `placeholder:"KEY" help:"Only the records that this system holds or follows."`
	Where       string `placeholder:"JSON" help:"Only the records that fit a filter, such as '{\"price\": {\"gt\": \"10\"}}'."`
	Search      string `placeholder:"TEXT" help:"Only the records that a search finds."`
	TimeZone    string `placeholder:"ZONE" help:"The zone of the dates and times in --where that name none, such as Pacific/Auckland. The default is UTC."`
	Hub         remote `embed:""`
}

func (c *exportCommand) Run(ctx context.Context, terminal Terminal) error {
	query := url.Values{
		"format": {c.Format}, "integration": {c.Integration}, "heldBy": {c.HeldBy},
		"where": {c.Where}, "search": {c.Search}, "timeZone": {c.TimeZone},
	}
	file, err := c.Hub.client().Stream(ctx, http.MethodGet, "/export/"+url.PathEscape(c.Shape)+"?"+query.Encode(), "", nil)
	if err != nil {
		return c.Hub.explain(err)
	}
	defer file.Close()
	if _, err := io.Copy(terminal.Out, file); err != nil {
		return fmt.Errorf("the export broke off, and is not whole: %w", err)
	}
	return nil
}
