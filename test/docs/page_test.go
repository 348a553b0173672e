// Package docs_test keeps the docs true: it runs their console blocks, parses
// their other commands, and follows their links. docs/contributing.md has the conventions.
package docs_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/teardown/teardown/test/checkout"
	"github.com/teardown/teardown/test/fixture"
)

type page struct {
	// name is relative to the checkout.
	name, path string
	lines      []string
	// prose is what lies outside the blocks.
	prose  []string
	blocks []block
}

// block is a fenced block. Its body is page.lines[from:to], less the fence's indent.
type block struct {
	language string
	marks    []string
	indent   string
	from, to int
	body     []string
}

func pages(t *testing.T) (all []*page) {
	t.Helper()
	root, err := checkout.Path()
	fixture.Must(t, err)
	for _, pattern := range []string{"README.md", "docs/*.md", "examples/*.md"} {
		paths, err := filepath.Glob(filepath.Join(root, pattern))
		fixture.Must(t, err)
		for _, path := range paths {
			all = append(all, readPage(t, path))
		}
	}
	if len(all) == 0 {
		t.Fatalf("no pages under %s", root)
	}
	return all
}

func readPage(t *testing.T, path string) *page {
	t.Helper()
	root, err := checkout.Path()
	fixture.Must(t, err)
	text, err := os.ReadFile(path)
	fixture.Must(t, err)
	p := &page{name: strings.TrimPrefix(path, root+"/"), path: path, lines: strings.Split(string(text), "\n")}
	var open *block
	for i, line := range p.lines {
		info, fence := strings.CutPrefix(strings.TrimSpace(line), "```")
		switch {
		case open == nil && fence:
			open = &block{indent: line[:len(line)-len(strings.TrimLeft(line, " \t"))], from: i + 1}
			if words := strings.Fields(info); len(words) > 0 {
				open.language, open.marks = words[0], words[1:]
			}
		case open == nil:
			p.prose = append(p.prose, line)
		case fence && info == "":
			open.to = i
			p.blocks, open = append(p.blocks, *open), nil
		default:
			open.body = append(open.body, strings.TrimPrefix(line, open.indent))
		}
	}
	if open != nil {
		t.Fatalf("%s:%d: the block is never closed", p.name, open.from)
	}
	return p
}

// save writes the page with each block's present body.
func (p *page) save() error {
	lines := slices.Clone(p.lines)
	for _, b := range slices.Backward(p.blocks) {
		body := slices.Clone(b.body)
		for i, line := range body {
			if line != "" {
				body[i] = b.indent + line
			}
		}
		lines = slices.Replace(lines, b.from, b.to, body...)
	}
	if slices.Equal(lines, p.lines) {
		return nil
	}
	return os.WriteFile(p.path, []byte(strings.Join(lines, "\n")), 0o644)
}
