package diagnose

import (
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
)

// finding is a cause with its evidence.
type finding struct {
	cause    v1alpha1.Cause
	summary  string
	evidence []v1alpha1.Evidence
	remedy   v1alpha1.Remedy
	likely   bool
	// routine marks a step that every healthy deletion goes through.
	routine bool
	fault   *v1alpha1.Ref
	// reported is when the controller wrote the evidence; zero if it was inferred.
	reported time.Time
	until    time.Time
}

func cite(o *snapshot.Object, field, text string) v1alpha1.Evidence {
	return v1alpha1.Evidence{Object: o.Ref(), Field: field, Text: text}
}

func citeAnnotation(o *snapshot.Object, key string) v1alpha1.Evidence {
	return cite(o, "metadata.annotations["+key+"]", key+"="+o.Annotations[key])
}

// found starts a finding.
func found(cause v1alpha1.Cause, summary string, evidence ...v1alpha1.Evidence) *finding {
	return &finding{cause: cause, summary: summary, evidence: evidence}
}

// change gives a remedy whose command is the repair.
func (f *finding) change(summary, command string) *finding {
	f.remedy = v1alpha1.Remedy{Summary: summary, Command: command, Effect: v1alpha1.EffectChanges}
	return f
}

// look gives a remedy whose command only reads.
func (f *finding) look(summary, command string) *finding {
	f.remedy = v1alpha1.Remedy{Summary: summary, Command: command, Effect: v1alpha1.EffectLooks}
	return f
}

// ask gives a remedy that a person has to complete, or to weigh.
func (f *finding) ask(summary, command string) *finding {
	f.remedy = v1alpha1.Remedy{Summary: summary, Command: command, Effect: v1alpha1.EffectNeedsPerson}
	return f
}

// blame names the other object that is at fault.
func (f *finding) blame(fault v1alpha1.Ref) *finding {
	f.fault = &fault
	return f
}

func (f *finding) at(reported time.Time) *finding {
	f.reported = reported
	return f
}

// inferred marks a cause as only likely.
func (f *finding) inferred() *finding {
	f.likely = true
	return f
}

// routineIf marks a cause that is a fault only once it lasts.
func (f *finding) routineIf(routine bool) *finding {
	f.routine = routine
	return f
}
