package workload

import (
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

func TestNodeDuty(t *testing.T) {
	const role = "labels: {" + upstream.MachineControlPlaneLabel + ": ''}"
	kind := schema.GroupKind{Group: "cp.example.com", Kind: "Plane"}
	machine := func(name, metadata string) *snapshot.Object {
		return object(t, upstream.Machine, "namespace: ns, name: "+name+", "+metadata, "spec: {clusterName: c}, status: {nodeRef: {name: node}}")
	}
	cluster := func(metadata, spec string) *snapshot.Object {
		return object(t, upstream.Cluster, "namespace: ns, name: c, "+metadata, "spec: {"+spec+"}")
	}
	plane := func(metadata, status string) *snapshot.Object {
		return object(t, kind, "namespace: ns, name: p, "+metadata, "status: {"+status+"}")
	}
	worker, master, plain := machine("m", ""), machine("m", role), cluster("", "")
	withPlane := cluster("", "controlPlaneRef: {apiGroup: cp.example.com, kind: Plane, name: p}")
	legacy := cluster("", "controlPlaneRef: {apiVersion: cp.example.com/v1, kind: Plane, name: p}")
	external := plane("", "externalManagedControlPlane: true")
	type all = []*snapshot.Object
	for name, c := range map[string]struct {
		objects       all
		drain, remove bool
	}{
		"no control plane at all":     {all{worker, plain}, true, true},
		"control plane Machine":       {all{worker, plain, machine("cp", role)}, false, false},
		"only a deleting one":         {all{worker, plain, machine("cp", role+", "+deleting)}, true, true},
		"external control plane":      {all{worker, withPlane, external}, false, false},
		"external, by a v1beta1 ref":  {all{worker, legacy, external}, false, false},
		"control plane not external":  {all{worker, withPlane, plane("", "")}, true, true},
		"control plane missing":       {all{worker, withPlane}, true, true},
		"control plane deleting":      {all{worker, withPlane, plane(deleting, ""), machine("cp", role)}, true, true},
		"control plane unread":        {all{worker, cluster("", "controlPlaneRef: {apiGroup: x, kind: Other, name: p}")}, false, false},
		"last control plane Machine":  {all{master, plain, machine("w", "")}, false, false},
		"last but for a deleting one": {all{master, plain, machine("cp", role+", "+deleting)}, true, true},
		"one of several":              {all{master, plain, machine("cp", role)}, false, false},
		"cluster deleting":            {all{worker, cluster(deleting, "")}, false, false},
		"cluster paused":              {all{worker, cluster("", "paused: true")}, false, false},
		"cluster gone":                {all{worker}, false, false},
		"moved":                       {all{machine("m", "annotations: {"+upstream.MovedAnnotation+": ''}"), plain}, false, false},
		"drain excluded":              {all{machine("m", "annotations: {"+upstream.SkipDrainAnnotation+": ''}"), plain}, false, true},
		"pre-drain hook":              {all{machine("m", "annotations: {"+upstream.PreDrainHookPrefix+"/x: ''}"), plain}, false, true},
		"no Node":                     {all{object(t, upstream.Machine, "namespace: ns, name: m", "spec: {clusterName: c}"), plain}, false, false},
	} {
		got := NodeDuty(covering([]schema.GroupKind{upstream.Machine, upstream.Cluster, kind}, c.objects...), c.objects[0])
		if got.Drain != c.drain || got.Delete != c.remove || got.Why == "" {
			t.Errorf("%s: got %+v, want drain=%t delete=%t", name, got, c.drain, c.remove)
		}
	}
	if got := NodeDuty(covering([]schema.GroupKind{upstream.Cluster}, plain), worker); got.Drain || got.Delete {
		t.Errorf("with Machines unread: got %+v, want no duty", got)
	}
}
