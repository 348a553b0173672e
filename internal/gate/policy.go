package gate

import (
	"context"
	"slices"
	"time"

	"github.com/samber/lo"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/snapshot"
)

// Policy is a gate that asks a controller. It returns nil to allow changes that need these rights.
// Changes that are not counted take no place in a budget.
type Policy func(ctx context.Context, rights []Right, counted bool) *Denial

// Right is what a write needs of RBAC.
type Right struct {
	Verb                   string
	Kind                   schema.GroupKind
	Subresource, Namespace string
}

// Denial is a policy's refusal.
type Denial struct {
	Reason, Message string
	// Until is when time alone will lift it; zero if it will not.
	Until time.Time
}

// Withheld is changes that one Denial keeps back.
type Withheld struct {
	Denial
	Changes []plan.Change
}

// Admit asks for all the changes at once. A missing right holds back only those that need it.
func (p Policy) Admit(ctx context.Context, changes []plan.Change) Verdict {
	var v Verdict
	p.ask(ctx, changes, &v)
	if len(v.Withheld) == 0 || v.Withheld[0].Reason != v1alpha1.HeldNotPermitted || len(changes) == 1 {
		return v
	}
	v = Verdict{}
	for _, alike := range lo.PartitionBy(changes, func(c plan.Change) Right { return lo.FirstOrEmpty(rightsOf(c, 0)) }) {
		p.ask(ctx, alike, &v)
	}
	return v
}

func (p Policy) ask(ctx context.Context, changes []plan.Change, v *Verdict) {
	counted := slices.ContainsFunc(changes, func(c plan.Change) bool { return c.Counted })
	if denial := p(ctx, lo.Uniq(lo.FlatMap(changes, rightsOf)), counted); denial != nil {
		v.Withheld = append(v.Withheld, Withheld{*denial, changes})
	} else {
		v.Admitted = append(v.Admitted, changes...)
	}
}

// rightsOf covers the writes that force and the grounds make. The chart grants clean-up's rights together with its setting.
func rightsOf(c plan.Change, _ int) []Right {
	if c.Override == nil {
		return rightsToWrite(c.Write)
	}
	// Changes are told apart by their first right, and a missing one must not hold back the plain deletes.
	return append([]Right{on("patch", c.Override.Object)}, rightsToWrite(c.Write)...)
}

func on(verb string, o *snapshot.Object) Right {
	return Right{Verb: verb, Kind: o.Kind, Namespace: o.Namespace}
}

func rightsToWrite(write plan.Write) []Right {
	finalize := Right{Verb: "update", Kind: snapshot.Namespace, Subresource: "finalize"}
	finalizing := func(namespace *snapshot.Object) []Right {
		if len(namespace.Finalizers) > 0 {
			return []Right{finalize, on("patch", namespace)}
		}
		return []Right{finalize}
	}
	switch w := write.(type) {
	case plan.Delete:
		return []Right{on("delete", w.Object)}
	case plan.Release:
		if w.EndsGrace() {
			return []Right{on("delete", w.Object)}
		}
		return []Right{on("patch", w.Object)}
	case plan.EmptyNamespace:
		return finalizing(w.Namespace)
	case plan.FinalizeNamespace:
		return finalizing(w.Object)
	case plan.RepairNamespace:
		if w.Namespace.Vanished {
			return []Right{on("create", w.Namespace), on("delete", w.Namespace)}
		}
		if !w.Namespace.Deleting() {
			return []Right{on("delete", w.Namespace)}
		}
		return []Right{finalize}
	}
	return nil
}
