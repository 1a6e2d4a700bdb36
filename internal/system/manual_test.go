//go:build linux

package system

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/store/storetest"
	"github.com/skephub/skep/internal/testkit"
)

const root = "../../"

func TestTheTutorialGivesWhatItShows(t *testing.T) {
	if _, err := exec.LookPath("curl"); err != nil {
		t.Skip("the tutorial needs curl")
	}
	p, folder := startHub(t, storetest.NewDatabase(t)), t.TempDir()
	skep, err := filepath.Abs(*binary)
	testkit.Must(t, err)
	testkit.Must(t, os.Symlink(skep, filepath.Join(folder, "skep")))
	shell := exec.CommandContext(t.Context(), "sh", "-ec", strings.Join(testkit.Examples(t, root+"docs/tutorial.md", "sh"), ""))
	shell.Dir = folder
	shell.Env = command().Env
	shell.Env = append(shell.Env, "PATH="+folder+":"+os.Getenv("PATH"), "SKEP_URL=http://"+*p.host.Load(), "SKEP_TOKEN="+adminToken, "no_proxy=*")
	printed, err := shell.CombinedOutput()
	for _, shown := range testkit.Examples(t, root+"docs/tutorial.md", "text") {
		if err != nil || !strings.Contains(string(printed), shown) {
			t.Fatalf("%v, and not\n%s\nin\n%s", err, shown, printed)
		}
	}
	p.await(`{ records(shape: "Order") { totalCount } }`, "totalCount", "1")
}

func pages(t *testing.T) []string {
	t.Helper()
	top, _ := filepath.Glob(root + "*.md")
	manual, _ := filepath.Glob(root + "docs/*.md")
	if len(top) == 0 || len(manual) == 0 {
		t.Fatal("there is no manual")
	}
	return append(top, manual...)
}

func TestEveryConfigurationInTheManualIsValid(t *testing.T) {
	for _, page := range pages(t) {
		for _, document := range testkit.Examples(t, page, "yaml") {
			if _, err := config.Parse([]byte(document)); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}

func TestEveryLinkInTheManualLeadsSomewhere(t *testing.T) {
	link, heading := regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]+))?\)`), regexp.MustCompile(`(?m)^#+ (.*)$`)
	anchorOf := func(title string) string {
		return strings.ReplaceAll(regexp.MustCompile(`[^\w -]`).ReplaceAllString(strings.ToLower(title), ""), " ", "-")
	}
	for _, page := range pages(t) {
		text, err := os.ReadFile(page)
		testkit.Must(t, err)
		for _, found := range link.FindAllStringSubmatch(string(text), -1) {
			target, anchor := page, found[2]
			if found[1] != "" {
				target = filepath.Join(filepath.Dir(page), found[1])
			}
			_, err := os.Stat(target)
			content, _ := os.ReadFile(target) // A folder has no headings.
			isThere := err == nil && anchor == ""
			for _, title := range heading.FindAllStringSubmatch(string(content), -1) {
				isThere = isThere || anchorOf(title[1]) == anchor
			}
			if !isThere {
				t.Errorf("%s has the link %s", page, found[0])
			}
		}
	}
}
