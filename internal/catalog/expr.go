package catalog

import (
	"cmp"
	"fmt"
	"reflect"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"go.yaml.in/yaml/v3"
)

type result string

const (
	resultBool  result = "a bool"
	resultText  result = "a string"
	resultTexts result = "a string or a list of strings"
)

// Expr is a CEL expression, compiled on first use.
type Expr struct {
	source Word
	file   string
	want   result
	// builtIn is false for an expression from a user's file.
	builtIn bool
	// program compiles the expression once.
	program func() (cel.Program, error)
}

// UnmarshalYAML implements yaml.Unmarshaler.
func (e *Expr) UnmarshalYAML(node *yaml.Node) error { return e.source.UnmarshalYAML(node) }

// Source returns the expression as it was written.
func (e *Expr) Source() string { return e.source.Value }

// Bool evaluates a condition. One that is not set gives unset.
func (e *Expr) Bool(in *Input, unset bool) bool {
	if e == nil {
		return unset
	}
	return e.eval(in) == types.True
}

// Constant reports whether the expression is a plain true or false, which reads no object.
func (e *Expr) Constant() bool { return e.source.Value == "true" || e.source.Value == "false" }

// MayHold evaluates a condition for which true is the safe answer: a failure gives true. One that is not set gives false.
func (e *Expr) MayHold(in *Input) bool { return e != nil && e.eval(in) != types.False }

// Text evaluates a string. One that is not set gives unset.
func (e *Expr) Text(in *Input, unset string) string {
	if e == nil {
		return unset
	}
	text, _ := e.eval(in).(types.String)
	return string(text)
}

// Texts evaluates a string or a list of strings.
func (e *Expr) Texts(in *Input) []string {
	if e == nil {
		return nil
	}
	value := e.eval(in)
	if value == nil {
		return nil
	}
	if text, ok := value.(types.String); ok {
		return []string{string(text)}
	}
	native, err := value.ConvertToNative(reflect.TypeFor[[]string]())
	if err != nil {
		in.fail(e.fault(err))
	}
	texts, _ := native.([]string)
	return texts
}

func (e *Expr) eval(in *Input) ref.Val {
	value, err := e.run(in)
	if err != nil {
		in.fail(e.fault(err))
		return nil
	}
	return value
}

func (e *Expr) run(in *Input) (ref.Val, error) {
	program, err := e.program()
	if err != nil {
		return nil, err
	}
	budget := budgetOf(in.Snapshot)
	in.meter = meter{limit: budget.limit(e), snapshot: in.Snapshot}
	value, _, err := program.Eval(in)
	in.meter.spent += costPerResult * lengthOf(value)
	return value, cmp.Or(budget.settle(e, in.meter), err)
}

func (e *Expr) compile() (cel.Program, error) {
	env, err := environment()
	if err != nil {
		return nil, err
	}
	ast, issues := env.Compile(e.source.Value)
	if issues.Err() != nil {
		return nil, fmt.Errorf("CEL: %s", issues.Errors()[0].Message)
	}
	if got := ast.OutputType(); !e.want.accepts(got) {
		return nil, fmt.Errorf("CEL: the result is %s, want %s", got, e.want)
	}
	return env.Program(ast, cel.EvalOptions(cel.OptOptimize), metered(env))
}

func (r result) accepts(got *cel.Type) bool {
	switch r {
	case resultBool:
		return got.IsExactType(cel.BoolType)
	case resultText:
		return got.IsExactType(cel.StringType)
	default:
		return got.IsExactType(cel.StringType) || got.IsAssignableType(cel.ListType(cel.StringType))
	}
}

func (e *Expr) fault(err error) error { return fmt.Errorf("%s:%d: %w", e.file, e.source.line, err) }
