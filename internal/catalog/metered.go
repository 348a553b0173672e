package catalog

import (
	"regexp"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/functions"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/interpreter"
	"github.com/samber/lo"
)

// metered has each variable and call of a program pay its cost. cel.CostLimit would not do: it charges a call
// after it has returned, when one replace may have filled the memory, and its tracking is quadratic in a loop's length.
func metered(env *cel.Env) cel.ProgramOption {
	return cel.CustomDecoratorV2(func(step interpreter.InterpretableV2) (interpreter.InterpretableV2, error) {
		switch step := step.(type) {
		case meteredVariable:
			return step, nil
		case interpreter.InterpretableAttribute:
			return meteredVariable{step}, nil
		case interpreter.InterpretableCall:
			if forecasts[step.Function()] == nil {
				return meteredCall{step}, nil
			}
			call, err := prepaid(env, step)
			return meteredCall{call}, err
		}
		return step, nil
	})
}

// meteredVariable pays for a variable's value each time that it is read.
type meteredVariable struct {
	interpreter.InterpretableAttribute
}

func (v meteredVariable) Exec(frame *interpreter.ExecutionFrame) ref.Val {
	return paidFor(v.InterpretableAttribute, frame)
}

func (v meteredVariable) Eval(in cel.Activation) ref.Val { return v.Exec(interpreter.AsFrame(in)) }

// meteredCall pays for a call's result.
type meteredCall struct{ interpreter.InterpretableV2 }

func (c meteredCall) Exec(frame *interpreter.ExecutionFrame) ref.Val {
	return paidFor(c.InterpretableV2, frame)
}

func (c meteredCall) Eval(in cel.Activation) ref.Val { return c.Exec(interpreter.AsFrame(in)) }

func paidFor(step interpreter.InterpretableV2, frame *interpreter.ExecutionFrame) ref.Val {
	value := step.Exec(frame)
	charge(frame, costOf(value))
	return value
}

// prepaidCall pays its forecast between evaluating the arguments and calling the function.
type prepaidCall struct {
	id       int64
	args     []interpreter.InterpretableV2
	forecast forecast
	function functions.FunctionOp
}

func prepaid(env *cel.Env, call interpreter.InterpretableCall) (*prepaidCall, error) {
	name := call.Function()
	c := &prepaidCall{id: call.ID(), args: call.Args(), forecast: forecasts[name]}
	if pattern, constant := c.args[len(c.args)-1].(interpreter.InterpretableConst); constant && name == "matches" {
		return c, c.compilePattern(textOf(pattern.Value()))
	}
	bindings, err := env.Functions()[name].Bindings()
	// The binding that bears the function's own name chooses among its overloads.
	binding, _ := lo.Find(bindings, func(b *functions.Overload) bool { return b.Operator == name })
	c.function = func(args ...ref.Val) ref.Val {
		switch {
		case binding.Unary != nil:
			return binding.Unary(args[0])
		case binding.Binary != nil:
			return binding.Binary(args[0], args[1])
		}
		return binding.Function(args...)
	}
	return c, err
}

// compilePattern compiles a constant regular expression once, and so finds a bad one when its file is loaded.
func (c *prepaidCall) compilePattern(pattern string) error {
	compiled, err := regexp.Compile(pattern)
	steps := stepsOf(pattern)
	c.forecast = func(args []ref.Val) int { return matchCost(args[0], steps) }
	c.function = func(args ...ref.Val) ref.Val {
		if text, ok := args[0].(types.String); ok {
			return types.Bool(compiled.MatchString(string(text)))
		}
		return types.NoSuchOverloadErr()
	}
	return err
}

func (c *prepaidCall) ID() int64 { return c.id }

func (c *prepaidCall) Exec(frame *interpreter.ExecutionFrame) ref.Val {
	args := make([]ref.Val, len(c.args))
	for i, arg := range c.args {
		if args[i] = arg.Exec(frame); types.IsError(args[i]) {
			return args[i]
		}
	}
	charge(frame, c.forecast(args))
	return c.function(args...)
}

func (c *prepaidCall) Eval(in cel.Activation) ref.Val { return c.Exec(interpreter.AsFrame(in)) }
