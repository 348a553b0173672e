package catalog

import (
	"regexp/syntax"
	"strings"

	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/common/types/traits"
)

// A unit of cost is one step of an expression, one item of a list or a map, or one of these.
const (
	bytesPerUnit     = 10
	bodyBytesPerUnit = 100
	// costPerResult is for each string of a list that a rule returns, which may go on into a record.
	costPerResult = 50
)

// costOf is what it takes to make a value, or to go through it once.
func costOf(value ref.Val) int {
	cost := 1
	switch v := value.(type) {
	case types.String:
		cost += len(v) / bytesPerUnit
	case types.Bytes:
		cost += len(v) / bytesPerUnit
	case traits.MutableLister, traits.MutableMapper:
		// This is a loop's result so far, whose items were paid for as they came.
	case traits.Mapper:
		for keys := v.Iterator(); keys.HasNext() == types.True; {
			key := keys.Next()
			cost += costOf(key) + costOf(v.Get(key))
		}
	case traits.Lister:
		for items := v.Iterator(); items.HasNext() == types.True; {
			cost += costOf(items.Next())
		}
	}
	return cost
}

// forecast is the most that a call can cost. Its first argument is the receiver, if it has one.
type forecast func(args []ref.Val) int

// forecasts covers the functions that can do far more work than their arguments cost. They pay before they are called.
var forecasts = map[string]forecast{
	"lists.range": func(args []ref.Val) int {
		n, _ := args[0].(types.Int)
		return int(min(max(n, 0), costLimit+1))
	},
	"replace": func(args []ref.Val) int { return occurrences(args) * len(textOf(args[2])) / bytesPerUnit },
	"split":   occurrences,
	"join": func(args []ref.Val) int {
		return lengthOf(args[0]) * len(textOf(args[len(args)-1])) / bytesPerUnit
	},
	"distinct":    func(args []ref.Val) int { return lengthOf(args[0]) * costOf(args[0]) / 2 },
	"indexOf":     searchCost,
	"lastIndexOf": searchCost,
	"matches": func(args []ref.Val) int {
		steps := stepsOf(textOf(args[1]))
		return steps + matchCost(args[0], steps)
	},
	"isSet": readCost, "text": readCost, "texts": readCost, "dict": readCost, "condition": readCost,
}

func occurrences(args []ref.Val) int { return strings.Count(textOf(args[0]), textOf(args[1])) }

func searchCost(args []ref.Val) int { return costOf(args[0]) * costOf(args[1]) }

func matchCost(text ref.Val, steps int) int { return costOf(text) * steps }

// stepsOf is the size of a regular expression with its repeats written out, or 0 if it is not valid.
func stepsOf(pattern string) int {
	parsed, err := syntax.Parse(pattern, syntax.Perl)
	if err != nil {
		return 0
	}
	program, _ := syntax.Compile(parsed.Simplify()) // what parses compiles
	return len(program.Inst)
}

// readCost allows for GJSON's multipaths and modifiers, each of which can double what it is given.
func readCost(args []ref.Val) int {
	o, ok := args[0].(object)
	if !ok {
		return 0
	}
	const mostDoublings = 20
	path := textOf(args[1])
	doublings := strings.Count(path, "[") + strings.Count(path, "{") + strings.Count(path, "@")
	return (1 + len(o.Body())/bodyBytesPerUnit) << min(doublings, mostDoublings)
}

func textOf(value ref.Val) string {
	text, _ := value.(types.String)
	return string(text)
}

func lengthOf(value ref.Val) int {
	if list, ok := value.(traits.Lister); ok {
		return int(list.Size().(types.Int))
	}
	return 0
}
