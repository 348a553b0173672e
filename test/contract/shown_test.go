package contract_test

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/teardown/teardown/test/checkout"
	"github.com/teardown/teardown/test/fixture"
)

var (
	code            = regexp.MustCompile("```(?s:.*?)```|`[^`\n]+`")
	forContributors = []string{"architecture.md", "contributing.md"}
)

// shown returns the facts that the user docs show. The pattern's group picks the
// names out of a fact, and the docs must have each of them as code.
func shown(t *testing.T, facts []string, pattern string) []string {
	t.Helper()
	text, names, known := userDocsCode(t), regexp.MustCompile(pattern), map[string]bool{}
	missing := func(match []string) bool {
		name := match[1]
		if _, ok := known[name]; !ok {
			known[name] = regexp.MustCompile(regexp.QuoteMeta(name) + `[^\w-]`).MatchString(text)
		}
		return !known[name]
	}
	return slices.DeleteFunc(slices.Clone(facts), func(fact string) bool {
		return slices.ContainsFunc(names.FindAllStringSubmatch(fact, -1), missing)
	})
}

func userDocsCode(t *testing.T) string {
	t.Helper()
	root, err := checkout.Path()
	fixture.Must(t, err)
	pages, err := filepath.Glob(filepath.Join(root, "docs", "*.md"))
	fixture.Must(t, err)
	var spans []string
	for _, page := range append(pages, filepath.Join(root, "README.md")) {
		if !slices.Contains(forContributors, filepath.Base(page)) {
			spans = append(spans, code.FindAllString(string(read(t, page)), -1)...)
		}
	}
	return strings.Join(spans, "\n")
}

func TestOnlyWhatTheDocsShowIsDue(t *testing.T) {
	got := shown(t, []string{"finish --force", "finish --forc", "finish --force --unheard-of"}, `(--[\w-]+)`)
	if !slices.Equal(got, []string{"finish --force"}) {
		t.Errorf("got %q", got)
	}
}
