package docs_test

import (
	"flag"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/teardown/teardown/test/fixture"
)

var update = flag.Bool("update", false, "rewrite the output in console blocks that no longer matches")

func TestConsoleBlocks(t *testing.T) {
	for _, p := range pages(t) {
		if slices.ContainsFunc(p.blocks, func(b block) bool { return b.language == "console" }) {
			t.Run(p.name, func(t *testing.T) {
				t.Parallel()
				runPage(t, p)
			})
		}
	}
}

// runPage runs a page's blocks in order, as one reader would.
func runPage(t *testing.T, p *page) {
	sh := newShell(t)
	for i, b := range p.blocks {
		if b.language != "console" {
			continue
		}
		live := slices.Equal(b.marks, []string{"live"})
		if len(b.body) == 0 || !strings.HasPrefix(b.body[0], "$ ") || len(b.marks) > 0 && !live {
			t.Fatalf(`%s:%d: a block is "console" or "console live", and starts with "$ "`, p.name, b.from)
		}
		all, body := exchanges(b.body), []string{}
		for j, e := range all {
			command := strings.Join(e.command, "\n")
			got, code := sh.run(t, strings.TrimPrefix(command, "$ "), live)
			if shown := j+1 < len(all) && all[j+1].command[0] == "$ echo $?"; code != 0 && !shown {
				t.Fatalf("%s:%d: %s\nexited %d; if it should, follow it with `$ echo $?`. It printed:\n%s", p.name, b.from, command, code, strings.Join(got, "\n"))
			}
			if !matches(e.output, got, live) {
				if !*update {
					t.Errorf("%s:%d: %s\nrun make update-docs if this is right (-page +printed):\n%s", p.name, b.from, command, cmp.Diff(e.output, got))
				}
				e.output = got
			}
			body = slices.Concat(body, e.command, e.output)
		}
		p.blocks[i].body = body
	}
	if *update {
		fixture.Must(t, p.save())
	}
}

// exchange is the lines of one command, and those that the page shows as its output.
type exchange struct{ command, output []string }

func exchanges(body []string) (all []exchange) {
	continued := false
	for _, line := range body {
		starts := !continued && strings.HasPrefix(line, "$ ")
		if starts {
			all = append(all, exchange{})
		}
		if last := &all[len(all)-1]; starts || continued {
			last.command, continued = append(last.command, line), strings.HasSuffix(line, `\`)
		} else {
			last.output = append(last.output, line)
		}
	}
	return all
}

// changing is what differs between two runs on a live cluster: times, ages, ports, UIDs and the ends of records' names.
var changing = regexp.MustCompile(`\d{4}-\d\d-\d\dT[\d:.]+Z|\b\d\d:\d\d(:\d\d)?\b|\b(\d+(\.\d+)?(ms|[dhms]))+\b|127\.0\.0\.1:\d+|` +
	`\b[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\b|-[0-9a-f]{8,}\b`)

var spaces = regexp.MustCompile(` +`)

// matches lets a line of three dots on the page stand for any number of lines.
func matches(shown, printed []string, live bool) bool {
	steady := func(line string) string {
		if live {
			// An age's width moves a table's columns.
			line = spaces.ReplaceAllString(changing.ReplaceAllString(line, "*"), " ")
		}
		return strings.TrimRight(line, " ")
	}
	var pattern, text strings.Builder
	for _, line := range withoutBlankEnd(shown) {
		if strings.TrimSpace(line) == "..." {
			pattern.WriteString(`(?:.*\n)*`)
		} else {
			pattern.WriteString(regexp.QuoteMeta(steady(line)) + `\n`)
		}
	}
	for _, line := range printed {
		text.WriteString(steady(line) + "\n")
	}
	return regexp.MustCompile(`^` + pattern.String() + `$`).MatchString(text.String())
}

func withoutBlankEnd(lines []string) []string {
	for len(lines) > 0 && strings.TrimSpace(lines[len(lines)-1]) == "" {
		lines = lines[:len(lines)-1]
	}
	return lines
}

func TestMatching(t *testing.T) {
	for _, c := range []struct {
		shown, printed string
		live, want     bool
	}{
		{"a|b|", "a|b", false, true},
		{"a", "a|b", false, false},
		{"", "a", false, false},
		{"a|...|d", "a|b|c|d", false, true},
		{"a|...|d", "a|b|c", false, false},
		{"stuck for 3h7m", "stuck for 3h", false, false},
		{"stuck for 3h7m", "stuck for 3h", true, true},
		{"3 VMs", "4 VMs", true, false},
	} {
		if got := matches(strings.Split(c.shown, "|"), strings.Split(c.printed, "|"), c.live); got != c.want {
			t.Errorf("%+v: got %t", c, got)
		}
	}
}
