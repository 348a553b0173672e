package controller

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/interceptor"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/controller/fleet"
	"github.com/teardown/teardown/internal/controller/policy"
	"github.com/teardown/teardown/internal/kube"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/snapshot"
)

// world is what the caches or the server show. At first the policies a and b each have room for one cluster.
type world struct {
	cluster, inside *snapshot.Object
	namespace       *corev1.Namespace
	head, neighbour *record.Record
	a, b            *v1alpha1.TeardownPolicy
	listErr         error
	faults          interceptor.Funcs
}

type change func(*world)

func newWorld(changes ...change) *world {
	w := &world{
		cluster: hosted("larch"), inside: inside(hosted("larch")), a: enforcing("a", 1), b: enforcing("b", 1),
		head: record.New(hosted("larch").Ref()), neighbour: record.New(hosted("birch").Ref()),
		namespace: &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "clusters", Labels: map[string]string{"stage": "ci"}}},
	}
	w.a.Spec.NamespaceSelector = &metav1.LabelSelector{MatchLabels: map[string]string{"stage": "ci"}}
	w.b.Spec.NamespaceSelector = w.a.Spec.NamespaceSelector
	for _, apply := range changes {
		if apply != nil {
			apply(w)
		}
	}
	return w
}

func (w *world) client() client.Client {
	return holding(w.namespace, w.head, w.neighbour, w.a, w.b).WithInterceptorFuncs(w.faults).Build()
}

func (*world) Now() time.Time { return noon }

func (w *world) List(context.Context, snapshot.Query) (kube.Listing, error) {
	return kube.Listing{Objects: []*snapshot.Object{w.cluster}}, w.listErr
}

func actedOn(ago time.Duration) change {
	return func(w *world) { w.neighbour.Status.LastActedAt = new(metav1.NewTime(noon.Add(-ago))) }
}

// firstWrites has the server pass its first writes to a policy's status to answer.
func firstWrites(n int, answer func(client.Client, *v1alpha1.TeardownPolicy) error) change {
	return func(w *world) {
		w.faults.SubResourceUpdate = func(ctx context.Context, c client.Client, _ string, o client.Object, _ ...client.SubResourceUpdateOption) error {
			n--
			if p, ok := o.(*v1alpha1.TeardownPolicy); ok && n >= 0 {
				if err := answer(c, p); err != nil {
					return err
				}
			}
			return c.Status().Update(ctx, o)
		}
	}
}

func failingWrites(n int, err error) change {
	return firstWrites(n, func(client.Client, *v1alpha1.TeardownPolicy) error { return err })
}

func TestGate(t *testing.T) {
	const allowed, optedOut, exhausted, unconfirmed = "", v1alpha1.HeldOptedOut, v1alpha1.HeldBudgetExhausted, v1alpha1.HeldUnconfirmed
	down, conflict := errors.New("down"), apierrors.NewConflict(schema.GroupResource{}, "a", errors.New("changed"))
	recreated := func(w *world) { w.cluster.UID = "namesake" }
	rivalTakesB := firstWrites(1, func(c client.Client, _ *v1alpha1.TeardownPolicy) error {
		b := enforcing("b", 1)
		err := c.Get(t.Context(), client.ObjectKeyFromObject(b), b)
		policy.Reserve(&b.Status, "birch", time.Hour, noon)
		return errors.Join(err, c.Status().Update(t.Context(), b))
	})
	for name, test := range map[string]struct {
		// both changes the caches and the server; server changes what the caches have missed.
		both, server change
		in           intent
		want         string
	}{
		"nothing stands in the way":   {want: allowed},
		"one policy observes":         {both: func(w *world) { w.b.Spec.Mode = v1alpha1.ModeObserve }, want: v1alpha1.HeldObserving},
		"has just begun to observe":   {server: func(w *world) { w.b.Spec.Mode = v1alpha1.ModeObserve }, want: v1alpha1.HeldObserving},
		"namespace just relabelled":   {server: func(w *world) { w.namespace.Labels["stage"] = "prod" }, want: v1alpha1.HeldNoPolicy},
		"opted out":                   {both: func(w *world) { w.cluster.Annotations = optOut }, want: optedOut},
		"not opted out":               {both: func(w *world) { w.cluster.Annotations = map[string]string{v1alpha1.OptOutAnnotation: "false"} }},
		"just opted out":              {server: func(w *world) { w.cluster.Annotations = optOut }, want: optedOut},
		"record just opted out":       {server: func(w *world) { w.head.Annotations = optOut }, want: optedOut},
		"a neighbour opted out":       {both: func(w *world) { w.neighbour.Annotations = optOut }, want: allowed},
		"its Cluster is protected":    {both: func(w *world) { w.inside.Annotations[v1alpha1.ProtectAnnotation] = "true" }, want: optedOut},
		"a neighbour has the place":   {both: actedOn(59 * time.Minute), want: exhausted},
		"a neighbour had the place":   {both: actedOn(time.Hour), want: allowed},
		"it has the place itself":     {both: func(w *world) { w.head.Status.LastActedAt = new(metav1.NewTime(noon)) }, want: allowed},
		"a budget of zero":            {both: func(w *world) { w.b.Spec.MaxClustersPerHour = new(int32(0)) }, want: exhausted},
		"the place was just taken":    {server: func(w *world) { policy.Reserve(&w.b.Status, "birch", time.Hour, noon) }, want: exhausted},
		"the place is taken midway":   {server: rivalTakesB, want: exhausted},
		"a few conflicts":             {server: failingWrites(mostConflicts-1, conflict), want: allowed},
		"nothing but conflicts":       {server: failingWrites(mostConflicts, conflict), want: unconfirmed},
		"the reservation times out":   {server: failingWrites(1, context.DeadlineExceeded), want: unconfirmed},
		"the cluster cannot be read":  {server: func(w *world) { w.listErr = down }, want: unconfirmed},
		"just moved to another shard": {server: func(w *world) { w.cluster.Labels = otherShard }, want: unconfirmed},
		"gone":                        {server: recreated, want: unconfirmed},
		"gone, and swept afterwards":  {server: recreated, in: intent{afterwards: true}, want: allowed},
		"planned under other terms":   {in: intent{covered: func(policy.Effective) bool { return false }}, want: unconfirmed},
		"a right is missing": {
			in:   intent{check: func(context.Context) *policy.Refusal { return &policy.Refusal{Reason: v1alpha1.HeldNotPermitted} }},
			want: v1alpha1.HeldNotPermitted,
		},
		"the CRD drops the reservation": {want: unconfirmed, server: firstWrites(1, func(_ client.Client, p *v1alpha1.TeardownPolicy) error {
			p.Status.Reservations = nil
			return nil
		})},
		"the record cannot be read": {want: unconfirmed, server: func(w *world) {
			w.faults.Get = func(context.Context, client.WithWatch, client.ObjectKey, client.Object, ...client.GetOption) error {
				return down
			}
		}},
	} {
		t.Run(name, func(t *testing.T) {
			cached, actual := newWorld(test.both), newWorld(test.both, test.server)
			direct, in := actual.client(), test.in
			in.key = fleet.KeyOf(cached.cluster.Ref())
			if in.covered == nil {
				in.covered = func(policy.Effective) bool { return true }
			}
			g := &policyGate{subjects: seeing(cached.client(), cached.cluster, cached.inside), server: actual, direct: direct, status: direct.Status()}
			refusal := g.ask(t.Context(), in)
			if (refusal == nil) != (test.want == allowed) || refusal != nil && refusal.Reason != test.want {
				t.Fatalf("want %q, got %+v", test.want, refusal)
			}
			policies, err := listPolicies(t.Context(), direct)
			if err != nil {
				t.Fatal(err)
			}
			wrong := func(p v1alpha1.TeardownPolicy) bool {
				return policy.Place(&p.Status, in.key.UID).IsZero() == (refusal == nil)
			}
			if slices.ContainsFunc(policies, wrong) {
				t.Errorf("want a place in every budget for a yes, and in none for a no; got %+v", policies)
			}
		})
	}
}
