package catalog

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/samber/lo"
	"go.yaml.in/yaml/v3"

	"github.com/teardown/teardown/internal/snapshot/redact"
)

//go:embed shareable.yaml
var shareable []byte

// referenceKeys are the keys of an object reference, in all its dialects.
var referenceKeys = []string{"apiVersion", "apiGroup", "group", "kind", "namespace", "name"}

// Shareable returns what may leave in a snapshot: shareable.yaml, and the values that the built-in rules name.
var Shareable = sync.OnceValues(loadShareable)

func loadShareable() (redact.Allowed, error) {
	var listed redact.Allowed
	if err := yaml.Unmarshal(shareable, &listed); err != nil {
		return listed, fmt.Errorf("shareable.yaml: %w", err)
	}
	listed.Fields, listed.Labels, listed.Annotations = expand(listed.Fields), expand(listed.Labels), expand(listed.Annotations)
	c, err := Load()
	if err != nil {
		return listed, err
	}
	named, err := c.named(c.expressions)
	return listed.With(named), err
}

// expand spells out each {a,b} as a shell does.
func expand(patterns []string) []string {
	var all []string
	for _, pattern := range patterns {
		before, rest, braced := strings.Cut(pattern, "{")
		if !braced {
			all = append(all, pattern)
			continue
		}
		choices, after, _ := strings.Cut(rest, "}")
		for choice := range strings.SplitSeq(choices, ",") {
			all = append(all, expand([]string{before + choice + after})...)
		}
	}
	return all
}

// Named returns the single values that the rules name. A rule that reads a
// whole map, or only asks whether a field is set, names none.
// It skips the built-in expressions, which Shareable covers.
func (c *Catalog) Named() (redact.Allowed, error) { return c.named(c.expressions[c.builtIn:]) }

func (c *Catalog) named(expressions []*Expr) (redact.Allowed, error) {
	var n naming
	for _, kind := range c.sortedKinds() {
		n.links(slices.Concat(kind.Children, kind.Credentials)...)
		for _, entry := range kind.Finalizers {
			n.links(slices.Concat(entry.Awaits, entry.Needs)...)
			for _, guard := range entry.Guards {
				n.links(guard.On)
			}
			for _, sign := range entry.Signs {
				n.links(sign.On)
				n.field(sign.Field)
				n.Annotations = append(n.Annotations, sign.Annotation)
			}
		}
	}
	for _, controller := range c.Controllers() {
		n.Labels = append(n.Labels, lo.Keys(controller.Labels)...)
	}
	env, err := environment()
	if err != nil {
		return n.Allowed, err
	}
	for _, e := range expressions {
		parsed, issues := env.Parse(e.source.Value)
		if issues.Err() != nil {
			return n.Allowed, e.fault(issues.Err())
		}
		n.expression(parsed.NativeRep().Expr())
	}
	return redact.Allowed{}.With(n.Allowed), nil
}

// naming gathers what rules name.
type naming struct{ redact.Allowed }

func (n *naming) field(path string) {
	n.Fields = append(n.Fields, redact.Leaves(path)...)
}

func (n *naming) links(links ...*Link) {
	for _, link := range lo.Compact(links) {
		n.field(link.Field)
		n.Labels, n.Annotations = append(n.Labels, link.Label), append(n.Annotations, link.Annotation)
		if link.Ref != "" {
			for _, key := range referenceKeys {
				n.field(link.Ref + "." + key)
			}
		}
	}
}

func (n *naming) expression(root ast.Expr) {
	var literals, paths []string
	called := map[string]bool{}
	ast.PreOrderVisit(root, ast.NewExprVisitor(func(e ast.Expr) {
		if text := spelling(e); e.Kind() == ast.LiteralKind && text != "" && !strings.Contains(text, "*") {
			literals = append(literals, text)
		}
		if e.Kind() != ast.CallKind {
			return
		}
		call := e.AsCall()
		called[call.FunctionName()] = true
		if len(call.Args()) != 1 {
			return
		}
		switch argument := spelling(call.Args()[0]); {
		case argument == "*":
		case call.FunctionName() == "text", call.FunctionName() == "texts":
			paths = append(paths, argument)
		case call.FunctionName() == "label":
			n.Labels = append(n.Labels, argument)
		case call.FunctionName() == "annotation":
			n.Annotations = append(n.Annotations, argument)
		}
	}))
	// The computed part of a path is one of the expression's literals. As a wildcard it would allow any sibling.
	for _, path := range paths {
		for _, literal := range literals {
			n.field(strings.ReplaceAll(path, "*", literal))
		}
	}
	// An expression that takes all labels or annotations picks among them by its literals.
	if called["labels"] {
		n.Labels = append(n.Labels, literals...)
	}
	if called["annotations"] {
		n.Annotations = append(n.Annotations, literals...)
	}
}

// spelling is a string expression's text, with * for each part that is computed.
func spelling(e ast.Expr) string {
	switch {
	case e.Kind() == ast.LiteralKind:
		text, _ := e.AsLiteral().Value().(string)
		return text
	case e.Kind() == ast.CallKind && e.AsCall().FunctionName() == operators.Add:
		return spelling(e.AsCall().Args()[0]) + spelling(e.AsCall().Args()[1])
	default:
		return "*"
	}
}
