package docs_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	link        = regexp.MustCompile(`\]\(([^)\s]+)[^)]*\)|^\[[^\]]+\]: +(\S+)`)
	code        = regexp.MustCompile("`[^`]*`")
	heading     = regexp.MustCompile(`^#+ +(.*)`)
	notInAnchor = regexp.MustCompile(`[^\pL\pN_ -]`)
)

func TestLinksResolve(t *testing.T) {
	for _, p := range pages(t) {
		for _, line := range p.prose {
			for _, match := range link.FindAllStringSubmatch(code.ReplaceAllString(line, ""), -1) {
				if target := match[1] + match[2]; !strings.Contains(target, ":") {
					follow(t, p, target)
				}
			}
		}
	}
}

func follow(t *testing.T, from *page, target string) {
	t.Helper()
	file, anchor, _ := strings.Cut(target, "#")
	path := from.path
	if file != "" {
		path = filepath.Join(filepath.Dir(from.path), file)
	}
	if _, err := os.Stat(path); err != nil {
		t.Errorf("%s links to %s, which does not exist", from.name, target)
	} else if anchor != "" && filepath.Ext(path) == ".md" && !anchors(readPage(t, path))[anchor] {
		t.Errorf("%s links to %s, but there is no such heading", from.name, target)
	}
}

// anchors are those that GitHub gives a page's headings.
func anchors(p *page) map[string]bool {
	found := map[string]bool{}
	for _, line := range p.prose {
		if match := heading.FindStringSubmatch(line); match != nil {
			base := strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-")
			anchor := base
			for n := 1; found[anchor]; n++ {
				anchor = fmt.Sprintf("%s-%d", base, n)
			}
			found[anchor] = true
		}
	}
	return found
}
