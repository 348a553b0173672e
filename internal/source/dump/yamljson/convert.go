// Package yamljson converts one YAML document to JSON, as kubectl would.
//
// The block style that kubectl writes is converted directly, with no tree in
// between. Anything else goes to the YAML library, after checks that bound what
// the library will allocate.
package yamljson

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	yamlnode "go.yaml.in/yaml/v3"
	"sigs.k8s.io/yaml"
)

const (
	// MaxDepth is how deep values may nest. CRD schemas reach about 60.
	MaxDepth = 500
	// The library takes several hundred bytes for each value.
	maxValues = 400_000
	// Once its aliases are replaced, a document may be maxGrowth times as large, up to maxExpanded.
	maxGrowth   = 100
	maxExpanded = 16 << 20
	// Larger documents take turns in the library, so that memory does not grow with the cores.
	smallDocument = 64 << 10
)

// ErrTooDeep is the error for endless nesting.
var ErrTooDeep = fmt.Errorf("values are nested more than %d deep", MaxDepth)

var (
	errAliases = fmt.Errorf("its YAML aliases expand more than %d times or past %d MiB (an alias bomb)", maxGrowth, maxExpanded>>20)
	errValues  = fmt.Errorf("one document holds more than %d values in a YAML style that kubectl does not write", maxValues)

	largeDocument sync.Mutex
	parserError   = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)(?:^yaml:|^ ) line (\d+): (.*)$`) })
)

// SyntaxError says where a document stops being YAML. It never quotes a value.
type SyntaxError struct {
	// Line counts from 1 at the start of the document.
	Line    int
	Problem string
}

func (e *SyntaxError) Error() string { return "not valid YAML: " + e.Problem }

// Library converts any YAML document.
func Library(text []byte) ([]byte, error) {
	if len(text) > smallDocument {
		largeDocument.Lock()
		defer largeDocument.Unlock()
		if countAny(text, ",", "\n", "- ", "? ", "[", "{") > maxValues {
			return nil, errValues
		}
	}
	text = bytes.ToValidUTF8(text, []byte("\uFFFD"))
	if bytes.IndexByte(text, '&') >= 0 && bytes.IndexByte(text, '*') >= 0 {
		var root yamlnode.Node
		if err := yamlnode.Unmarshal(text, &root); err != nil {
			return nil, describe(err)
		}
		if budget := min(maxGrowth*len(text), maxExpanded); !fits(&root, &budget, 0) {
			return nil, errAliases
		}
	}
	// A repeated key is ambiguous, except where it overrides a merged one.
	convert := yaml.YAMLToJSONStrict
	if bytes.Contains(text, []byte("<<:")) {
		convert = yaml.YAMLToJSON
	}
	json, err := convert(text)
	if err != nil {
		return nil, describe(err)
	}
	if tooDeep(json) {
		return nil, ErrTooDeep
	}
	return json, nil
}

func countAny(text []byte, marks ...string) (n int) {
	for _, mark := range marks {
		n += bytes.Count(text, []byte(mark))
	}
	return n
}

// fits charges the expanded document to the budget. The library's own guard
// counts nodes, so it lets one long string be repeated without end.
func fits(node *yamlnode.Node, budget *int, depth int) bool {
	const perNode = 32
	if *budget -= perNode + len(node.Value); *budget < 0 || depth > 2*MaxDepth {
		return false
	}
	if node.Alias != nil {
		return fits(node.Alias, budget, depth+1)
	}
	for _, child := range node.Content {
		if !fits(child, budget, depth+1) {
			return false
		}
	}
	return true
}

func tooDeep(json []byte) bool {
	depth, quoted := 0, false
	for i := 0; i < len(json) && depth <= MaxDepth; i++ {
		switch c := json[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '{' || c == '[':
			depth++
		case c == '}' || c == ']':
			depth--
		}
	}
	return depth > MaxDepth
}

// describe keeps only the parser's fixed phrases: the library's other errors
// print values, which may be a Secret's.
func describe(err error) error {
	text := err.Error()
	switch match := parserError().FindStringSubmatch(text); {
	case strings.Contains(text, "exceeded max depth"):
		return ErrTooDeep
	case strings.Contains(text, "excessive aliasing"):
		return errAliases
	case strings.Contains(text, "unknown anchor"):
		return &SyntaxError{Line: 1, Problem: "an alias has no anchor"}
	case strings.Contains(text, "control characters"):
		return errors.New("it holds binary data, not YAML or JSON")
	case match != nil:
		line, _ := strconv.Atoi(match[1]) // the pattern admits only digits
		if strings.HasSuffix(match[2], "already set in map") {
			return &SyntaxError{Line: line, Problem: "a key appears twice"}
		}
		return &SyntaxError{Line: line, Problem: match[2]}
	default:
		return &SyntaxError{Line: 1, Problem: "it cannot be read as keys and values"}
	}
}
