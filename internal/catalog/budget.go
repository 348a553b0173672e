package catalog

import (
	"fmt"

	"github.com/google/cel-go/interpreter"

	"github.com/teardown/teardown/internal/snapshot"
)

// What rules may cost, in the units of cost.go. docs/providers.md states these.
const (
	// costLimit bounds one evaluation.
	costLimit = 1_000_000
	// costAllowance is what an evaluation of a user's rule may always cost. Beyond it, all those on one snapshot share costReserve.
	// So a fleet of any size can use ordinary rules, and a costly rule is not paid for once per object.
	costAllowance = 5_000
	costReserve   = 20_000_000
)

var (
	errCostLimit   = fmt.Errorf("CEL: cut off at the cost limit of %d", costLimit)
	errCostReserve = fmt.Errorf("CEL: cut off at the cost limit of %d for all objects together", costReserve)
)

// budget is what the users' rules have taken of one snapshot's reserve.
type budget struct {
	drawn int
	// stopped holds the expressions that found the reserve empty. They are not tried again.
	stopped map[*Expr]bool
}

type budgetKey struct{}

func budgetOf(s *snapshot.Snapshot) *budget {
	return snapshot.Memo(s, budgetKey{}, func() *budget { return &budget{stopped: map[*Expr]bool{}} })
}

// limit is what the next evaluation of an expression may cost.
func (b *budget) limit(e *Expr) int {
	switch {
	case e.builtIn:
		return costLimit
	case b.stopped[e]:
		return 0
	}
	return min(costLimit, costAllowance+costReserve-b.drawn)
}

// settle pays for an evaluation, and returns an error if it went over its limit.
func (b *budget) settle(e *Expr, m meter) error {
	if !e.builtIn {
		b.drawn += max(0, min(m.spent, m.limit)-costAllowance)
	}
	switch {
	case m.spent <= m.limit:
		return nil
	case m.limit == costLimit:
		return errCostLimit
	}
	b.stopped[e] = true
	return errCostReserve
}

// meter counts the cost of one evaluation.
type meter struct {
	spent, limit int
	snapshot     *snapshot.Snapshot
}

// meterName finds the meter among the variables. No expression can spell it.
const meterName = "@meter"

// charge stops the evaluation the way that CEL's own limit does, by a panic that Eval recovers: || and && would absorb an error.
func charge(frame *interpreter.ExecutionFrame, cost int) {
	found, _ := frame.ResolveName(meterName)
	m := found.(*meter)
	m.spent += cost
	if m.spent > m.limit || m.snapshot.Interrupted() {
		panic(interpreter.EvalCancelledError{Message: "CEL: interrupted"})
	}
}
