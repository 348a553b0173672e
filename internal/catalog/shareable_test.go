package catalog

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/samber/lo"

	"github.com/teardown/teardown/internal/snapshot/redact"
)

// decidingCode names the packages that run on a snapshot.
var decidingCode = []string{"diagnose", "waitgraph", "assess", "forecast", "grounds", "refuse", "plan", "site"}

// No case need reach a new read for this test to notice it.
func TestShareableListsWhatTheCodeReads(t *testing.T) {
	allowed, err := Shareable()
	if err != nil {
		t.Fatal(err)
	}
	c, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	// listed reports whether the list names the value at a gjson path, or any beneath it.
	listed := func(path string) bool {
		return lo.EveryBy(redact.Leaves(strings.TrimSuffix(path, ".*")), func(leaf string) bool {
			return slices.ContainsFunc(allowed.Fields, func(field string) bool { return leadsTo(leaf, field) })
		})
	}
	field := regexp.MustCompile(`^(spec|status)\.[^ ]*[^ .\[]$`)
	key := regexp.MustCompile(`^[a-z0-9.-]+\.(io|dev|com|sh)/[\w.-]+$`)
	// These look like labels, but are finalizers and taints.
	others := []string{"node.kubernetes.io/unreachable"}
	for _, entry := range c.Entries() {
		others = append(others, entry.Finalizer)
	}

	checked := 0
	for literal, where := range stringLiterals(t) {
		switch {
		case field.MatchString(literal) && !listed(literal):
			t.Errorf("%s reads the field %s; add it to shareable.yaml, if it can hold no secret", where, literal)
		case key.MatchString(literal) && !redact.Matches(slices.Concat(allowed.Labels, allowed.Annotations, others), literal):
			t.Errorf("%s reads the label or annotation %s; add it to shareable.yaml, if it can hold no secret", where, literal)
		case field.MatchString(literal):
			checked++
		}
	}
	if checked == 0 || listed("spec.files") || listed("spec.networkSpec.files.name") || listed("spec.topology.variables.#.value") {
		t.Errorf("the test cannot fail: it found %d fields, or the list takes any", checked)
	}
}

func leadsTo(path, field string) bool {
	keys, patterns := strings.Split(path, "."), strings.Split(field, ".")
	return len(keys) <= len(patterns) &&
		slices.EqualFunc(keys, patterns[:len(keys)], func(key, pattern string) bool { return redact.Matches([]string{pattern}, key) })
}

// stringLiterals returns each string in the deciding code, with a place where it stands.
func stringLiterals(t *testing.T) map[string]token.Position {
	t.Helper()
	found, positions := map[string]token.Position{}, token.NewFileSet()
	for _, dir := range decidingCode {
		names, _ := filepath.Glob(filepath.Join("..", dir, "*.go"))
		for _, name := range slices.DeleteFunc(names, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
			file, err := parser.ParseFile(positions, name, nil, 0)
			if err != nil {
				t.Fatal(err)
			}
			ast.Inspect(file, func(n ast.Node) bool {
				if literal, ok := n.(*ast.BasicLit); ok && literal.Kind == token.STRING {
					text, _ := strconv.Unquote(literal.Value)
					found[text] = positions.Position(literal.Pos())
				}
				_, imports := n.(*ast.ImportSpec)
				return !imports
			})
		}
	}
	return found
}
