package dump

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/samber/lo"
	"github.com/tidwall/gjson"
	yamlnode "go.yaml.in/yaml/v3"
	"sigs.k8s.io/yaml"

	"github.com/teardown/teardown/internal/source/dump/masked"
	"github.com/teardown/teardown/internal/source/dump/split"
)

const (
	// maxValues bounds one document, because the library takes several hundred bytes for each value.
	maxValues = 400_000
	// Once its aliases are replaced, a document may be maxGrowth times as large, up to maxExpanded.
	maxGrowth   = 100
	maxExpanded = 16 << 20
)

var (
	errAliases = fmt.Errorf("its YAML aliases expand more than %d times or past %d MiB (an alias bomb)", maxGrowth, maxExpanded>>20)
	errValues  = fmt.Errorf("one YAML document holds more than %d values", maxValues)

	parserError = regexp.MustCompile(`(?m)(?:^yaml:|^ ) line (\d+): (.*)$`)
)

// syntaxError says where a document stops being YAML. It never quotes a value.
type syntaxError struct {
	// line counts from 1 at the start of the document.
	line    int
	problem string
}

func (e *syntaxError) Error() string { return "not valid YAML: " + e.problem }

// lineOf returns the line of the file that an error in a piece points to.
func lineOf(err error, pieceStart int) int {
	if syntax, ok := errors.AsType[*syntaxError](err); ok {
		return pieceStart + syntax.line - 1
	}
	return pieceStart
}

// yamlToJSON converts one document as kubectl would, after checks that bound what the library will allocate.
func yamlToJSON(text []byte) (string, error) {
	if !masked.In(text) {
		// A repeated key is ambiguous, except where it overrides a merged one.
		return convertYAML(text, !bytes.Contains(text, []byte("<<:")))
	}
	// Hidden keys look alike.
	json, err := masked.YAML(text, func(plain []byte) (string, error) { return convertYAML(plain, false) })
	return withKnownCounts(json), err
}

func convertYAML(text []byte, uniqueKeys bool) (string, error) {
	marks := []string{",", "\n", "- ", "? ", "[", "{"}
	if lo.SumBy(marks, func(mark string) int { return bytes.Count(text, []byte(mark)) }) > maxValues {
		return "", errValues
	}
	if bytes.IndexByte(text, '&') >= 0 && bytes.IndexByte(text, '*') >= 0 {
		var root yamlnode.Node
		if err := yamlnode.Unmarshal(text, &root); err != nil {
			return "", describeYAML(err)
		}
		if budget := min(maxGrowth*len(text), maxExpanded); !fits(&root, &budget, 0) {
			return "", errAliases
		}
	}
	json, err := lo.Ternary(uniqueKeys, yaml.YAMLToJSONStrict, yaml.YAMLToJSON)(text)
	if err != nil {
		return "", describeYAML(err)
	}
	return string(json), checkDepth(gjson.ParseBytes(json), split.MaxDepth)
}

// fits charges the expanded document to the budget. The library's own guard
// counts nodes, so it lets one long string be repeated without end.
func fits(node *yamlnode.Node, budget *int, depth int) bool {
	const perNode = 32
	*budget -= perNode + len(node.Value)
	if *budget < 0 || depth > 2*split.MaxDepth {
		return false
	}
	if node.Alias != nil {
		return fits(node.Alias, budget, depth+1)
	}
	return lo.EveryBy(node.Content, func(child *yamlnode.Node) bool { return fits(child, budget, depth+1) })
}

// describeYAML keeps only the parser's fixed phrases: the library's other errors
// print values, which may be a Secret's.
func describeYAML(err error) error {
	text := err.Error()
	switch match := parserError.FindStringSubmatch(text); {
	case strings.Contains(text, "exceeded max depth"):
		return split.ErrTooDeep
	case strings.Contains(text, "excessive aliasing"):
		return errAliases
	case strings.Contains(text, "unknown anchor"):
		return &syntaxError{line: 1, problem: "an alias has no anchor in its own object"}
	case strings.Contains(text, "control characters"):
		return split.ErrBinary
	case match != nil:
		line, _ := strconv.Atoi(match[1]) // the pattern admits only digits
		if strings.HasSuffix(match[2], "already set in map") {
			return &syntaxError{line: line, problem: "a key appears twice"}
		}
		return &syntaxError{line: line, problem: match[2]}
	default:
		return &syntaxError{line: 1, problem: "it cannot be read as keys and values"}
	}
}
