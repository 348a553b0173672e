package workload

import (
	"maps"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/samber/lo"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

func TestOperator(t *testing.T) {
	const note = "annotations: {" + replicasAnnotation + ": '2'}"
	ownedBy := func(name string) string {
		return "ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedControlPlane, name: " + name + "}]"
	}
	stop := func(before string) *Scaling {
		return &Scaling{Annotations: map[string]*string{replicasAnnotation: &before}}
	}
	restart := &Scaling{Replicas: 2, Annotations: map[string]*string{replicasAnnotation: nil}}
	target := Target{Hosted: object(t, upstream.HostedCluster, "name: larch", "spec: {}")}
	for name, c := range map[string]struct {
		metadata, body string
		state          OperatorState
		stop, restart  *Scaling
	}{
		"running":                 {ownedBy("larch"), "spec: {replicas: 2}", OperatorRunning, stop("2"), nil},
		"at the default size":     {"", "spec: {}", OperatorRunning, stop("1"), nil},
		"stopping":                {note, "spec: {replicas: 0}, status: {replicas: 1}", OperatorRunning, nil, restart},
		"stopped by clean-up":     {note, "spec: {replicas: 0}", OperatorStopped, nil, restart},
		"stopped by someone else": {"", "spec: {replicas: 0}", OperatorStopped, nil, nil},
		"a neighbour's":           {ownedBy("fir") + ", " + note, "spec: {replicas: 2}", OperatorAbsent, nil, nil},
	} {
		o := target.Operator(object(t, snapshot.Deployment, "name: d, "+c.metadata, c.body))
		if diff := cmp.Diff([]any{c.state, c.stop, c.restart}, []any{o.State(), o.Stop(), o.Restart()}); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestAnExemptionEndsAsItBegan(t *testing.T) {
	const key, operator = upstream.DebugDeploymentsAnnotation, upstream.ClusterVersionOperator
	merge := func(o *snapshot.Object, edit func(*snapshot.Object) map[string]*string) {
		for key, value := range edit(o) {
			delete(o.Annotations, key)
			if value != nil {
				o.Annotations[key] = *value
			}
		}
	}
	for list, want := range map[string]string{"": operator, "other": "other," + operator, operator: operator} {
		before := lo.OmitByValues(map[string]string{key: list}, []string{""})
		o := &snapshot.Object{Annotations: maps.Clone(before)}
		merge(o, ExemptOperator)
		if o.Annotations[key] != want {
			t.Errorf("%q: became %q, want %q", list, o.Annotations[key], want)
		}
		merge(o, EndExemption)
		if !maps.Equal(o.Annotations, before) {
			t.Errorf("%q: ended as %v", list, o.Annotations)
		}
	}
}
