package policy

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"time"

	"github.com/samber/lo"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/cloud"
	"github.com/teardown/teardown/internal/gate"
	"github.com/teardown/teardown/internal/workload"
)

// Effective is what all the policies that select a cluster agree on.
type Effective struct {
	Settings
	// Policies are those that select the cluster, or may, by name.
	Policies []*v1alpha1.TeardownPolicy
	// Refusal is nil when changes are allowed, budgets aside.
	Refusal           *Refusal
	PruneNodes, Sweep bool
	// Retention is nil to keep the record for ever.
	Retention *time.Duration
}

// Settings are the part that a job is started with.
type Settings struct {
	Options                      assess.Options
	GuestInventory, GuestCleanup bool
	GuestCleanupTimeout          time.Duration
	// Identities holds the credentials by provider.
	Identities map[string]v1alpha1.CloudIdentity
}

// Equal reports whether a job would do the same under both.
func (s Settings) Equal(other Settings) bool { return reflect.DeepEqual(s, other) }

// Refusal says why nothing may be changed.
type Refusal = gate.Denial

// Resolve combines the policies that select a subject, taking the most cautious value of each field.
func Resolve(policies []v1alpha1.TeardownPolicy, s Subject) Effective {
	selecting := slices.DeleteFunc(lo.ToSlicePtr(policies), func(p *v1alpha1.TeardownPolicy) bool { return selects(p, s) == no })
	slices.SortFunc(selecting, func(a, b *v1alpha1.TeardownPolicy) int { return cmp.Compare(a.Name, b.Name) })

	e := alone(v1alpha1.PolicySpec{})
	if slices.ContainsFunc(selecting, func(p *v1alpha1.TeardownPolicy) bool { return selects(p, s) == yes }) {
		e = alone(selecting[0].Spec)
		for _, p := range selecting[1:] {
			e = stricter(e, alone(p.Spec))
		}
	}
	e.Policies, e.Refusal, e.Identities = selecting, refusal(selecting, s), agreedIdentities(selecting, s)
	if s.OptedOut || s.OwnerUnknown {
		e.GuestInventory, e.GuestCleanup, e.PruneNodes, e.Retention = false, false, false, nil
	}
	return e
}

func refusal(selecting []*v1alpha1.TeardownPolicy, s Subject) *Refusal {
	refuse := func(reason, format string, args ...any) *Refusal {
		return &Refusal{Reason: reason, Message: fmt.Sprintf(format, args...)}
	}
	if s.OptedOut {
		return refuse(v1alpha1.HeldOptedOut, "the cluster is marked %s or %s", v1alpha1.OptOutAnnotation, v1alpha1.ProtectAnnotation)
	}
	if s.OwnerUnknown {
		return refuse(v1alpha1.HeldOwnerUnknown, "the Cluster's HostedCluster has gone, and its labels and opt-out are not known (use teardown finish)")
	}
	selected := false
	for _, p := range selecting {
		if err := Validate(p); err != nil {
			return refuse(v1alpha1.HeldPolicyInvalid, "TeardownPolicy %s may be meant for the cluster, and is not valid: %v", p.Name, err)
		}
		if p.Spec.Mode != v1alpha1.ModeEnforce {
			return refuse(v1alpha1.HeldObserving, "TeardownPolicy %s only observes", p.Name)
		}
		selected = selected || selects(p, s) == yes
	}
	if !selected {
		return refuse(v1alpha1.HeldNoPolicy, "no TeardownPolicy selects the cluster")
	}
	return nil
}

func alone(spec v1alpha1.PolicySpec) Effective {
	o := assess.Defaults()
	o.StuckAfter, o.FailedAfter = or(spec.StuckAfter, o.StuckAfter), or(spec.FailedAfter, o.FailedAfter)
	o.OrphanAfter, o.GracePeriod, o.Force = optional(spec.OrphanAfter), optional(spec.ForceAfter), spec.ForceAfter != nil
	o.Settle = or(spec.Settle, o.Settle)
	o.Grounds = v1alpha1.AllGrounds()
	if len(spec.Grounds) > 0 {
		o.Grounds = common(o.Grounds, spec.Grounds)
	}
	return Effective{
		Settings: Settings{
			Options: o, GuestInventory: spec.GuestInventory || spec.GuestCleanup, GuestCleanup: spec.GuestCleanup,
			GuestCleanupTimeout: or(spec.GuestCleanupTimeout, workload.DefaultCleanupTimeout),
		},
		PruneNodes: spec.PruneNodes, Sweep: spec.Sweep, Retention: optional(spec.Retention),
	}
}

func stricter(a, b Effective) Effective {
	o, other := &a.Options, b.Options
	// It only reports, so the sooner is the more cautious.
	o.StuckAfter = min(o.StuckAfter, other.StuckAfter)
	o.FailedAfter, o.Grounds = max(o.FailedAfter, other.FailedAfter), common(o.Grounds, other.Grounds)
	o.OrphanAfter, o.GracePeriod = longer(o.OrphanAfter, other.OrphanAfter), longer(o.GracePeriod, other.GracePeriod)
	o.Force, o.Settle = o.Force && other.Force, max(o.Settle, other.Settle)
	a.GuestInventory, a.GuestCleanup = a.GuestInventory && b.GuestInventory, a.GuestCleanup && b.GuestCleanup
	a.GuestCleanupTimeout = max(a.GuestCleanupTimeout, b.GuestCleanupTimeout)
	a.PruneNodes, a.Sweep, a.Retention = a.PruneNodes && b.PruneNodes, a.Sweep && b.Sweep, longer(a.Retention, b.Retention)
	return a
}

// Identities lists a policy's credentials by provider.
func Identities(spec v1alpha1.PolicySpec) map[string]v1alpha1.CloudIdentity {
	identities := map[string]v1alpha1.CloudIdentity{}
	if spec.Credentials == nil {
		return identities
	}
	for _, driver := range cloud.Drivers() {
		if identity := driver.Identity(*spec.Credentials); identity != nil {
			identities[driver.Traits().Name] = *identity
		}
	}
	return identities
}

// agreedIdentities leaves out a cloud for which the policies name different credentials.
func agreedIdentities(selecting []*v1alpha1.TeardownPolicy, s Subject) map[string]v1alpha1.CloudIdentity {
	agreed := map[string]v1alpha1.CloudIdentity{}
	for _, p := range selecting {
		if selects(p, s) == yes {
			maps.Copy(agreed, Identities(p.Spec))
		}
	}
	for _, p := range selecting {
		for provider, identity := range Identities(p.Spec) {
			if agreed[provider] != identity {
				delete(agreed, provider)
			}
		}
	}
	return agreed
}

// common is never nil, which would allow all grounds.
func common(a, b []v1alpha1.Grounds) []v1alpha1.Grounds {
	return slices.DeleteFunc(append([]v1alpha1.Grounds{}, a...), func(g v1alpha1.Grounds) bool { return !slices.Contains(b, g) })
}

// longer takes nil for never.
func longer(a, b *time.Duration) *time.Duration {
	if a == nil || b == nil {
		return nil
	}
	return new(max(*a, *b))
}

func optional(d *metav1.Duration) *time.Duration {
	if d == nil {
		return nil
	}
	return new(d.Duration)
}

func or(d *metav1.Duration, otherwise time.Duration) time.Duration {
	return lo.FromPtrOr(optional(d), otherwise)
}
