package fault

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/hbollon/go-edlib"
)

const longestQuote = 80

// Cut shortens what a user wrote to one line that fits in a sentence.
func Cut(text string) string {
	if text = shorten(text); strings.ContainsAny(text, "\r\n") {
		return lineBreak.ReplaceAllString(text, " ")
	}
	return text
}

var lineBreak = regexp.MustCompile(`\s*[\r\n]\s*`)

func shorten(text string) string {
	if len(text) <= longestQuote {
		return text
	}
	end := longestQuote
	for end > 0 && !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end] + "…"
}

// Quote cuts and quotes what a user wrote.
func Quote(text string) string { return strconv.Quote(shorten(text)) }

// DidYouMean returns ` Did you mean "name"?` for the nearest of names, or "" if none is near.
// Near is one slip in six letters. With more, other words come into reach, as updatedAt does from createdAt.
func DidYouMean(written string, names []string) string {
	written = letters(Cut(written))
	length := utf8.RuneCountInString(written)
	nearest, least := "", max(1, length/6)+1
	for _, name := range names {
		candidate := letters(name)
		// The distance is at least the difference in length, which costs far less to find.
		if gap := utf8.RuneCountInString(candidate) - length; max(gap, -gap) >= least {
			continue
		}
		if distance := edlib.OSADamerauLevenshteinDistance(written, candidate); distance < least {
			nearest, least = name, distance
		}
	}
	if nearest == "" {
		return ""
	}
	return " Did you mean " + Quote(nearest) + "?"
}

var separators = strings.NewReplacer(" ", "", "_", "", "-", "")

// letters returns what first_name and FirstName have in common.
func letters(name string) string { return separators.Replace(strings.ToLower(name)) }
