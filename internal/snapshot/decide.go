package snapshot

import (
	"context"
	"maps"
	"slices"
)

// Decide runs decide on the snapshot. Once ctx has ended every rule fails, so what was decided counts only if the error is nil.
func (s *Snapshot) Decide(ctx context.Context, decide func(*Snapshot)) error {
	s.interrupt = ctx.Done()
	decide(s)
	s.interrupt = nil
	return ctx.Err()
}

// Interrupted reports that nobody waits any longer for what is being decided.
func (s *Snapshot) Interrupted() bool {
	select {
	case <-s.interrupt:
		return true
	default:
		return false
	}
}

// RuleFailed notes a rule that gave no answer about one of the objects. The error names its file and line.
func (s *Snapshot) RuleFailed(err error) {
	s.failedRules()[err.Error()] = true
	s.misses.noteRule(err.Error())
}

// FailedRules returns, in order, what RuleFailed has noted.
func (s *Snapshot) FailedRules() []string { return slices.Sorted(maps.Keys(s.failedRules())) }

type failedRulesKey struct{}

func (s *Snapshot) failedRules() map[string]bool {
	return Memo(s, failedRulesKey{}, func() map[string]bool { return map[string]bool{} })
}
