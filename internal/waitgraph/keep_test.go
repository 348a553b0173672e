package waitgraph_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestAControlPlaneNamespaceNeedsProof(t *testing.T) {
	const labelled = `Namespace a-b-c {labels: {hypershift.openshift.io/hosted-control-plane: "true"}}` + "\n"
	for name, test := range map[string]struct{ objects, want string }{
		"the name alone":                      {"Secret a-b-c/secret\nImage.openstack.k-orc.cloud a-b-c/image", "b-c"},
		"the label":                           {labelled + "Secret a-b-c/secret", "a-b-c b-c secret"},
		"its own objects, with etcd's claim":  {"Cluster a-b-c/id\nPersistentVolumeClaim a-b-c/data-etcd-0", "a-b-c b-c data-etcd-0 id"},
		"its own objects, with another claim": {"Cluster a-b-c/id\nPersistentVolumeClaim a-b-c/orders", "b-c id"},
		"the label, with a chart's claim":     {labelled + "PersistentVolumeClaim a-b-c/orders {labels: {app.kubernetes.io/managed-by: Helm}}", "b-c"},
		"the label, with a bare claim":        {labelled + "PersistentVolumeClaim a-b-c/orders", "b-c"},
		"the label, with a network's claim":   {labelled + "PersistentVolumeClaim a-b-c/db {labels: {app: ovnkube-master}}", "a-b-c b-c db"},
		"the label, with something marked":    {labelled + `Secret a-b-c/secret {annotations: {teardown.dev/protect: "true"}}`, "b-c"},
	} {
		if diff := cmp.Diff(test.want, names(build(t, hostedCluster+test.objects).Nodes, inScope)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestWhatAWorkOrphansStays(t *testing.T) {
	const (
		rule = "selectivelyOrphans: {orphaningRules: [{group: hypershift.openshift.io, resource: hostedclusters, namespace: a, name: c}]}"
		work = "ManifestWork local-cluster/work {age: 1h, spec: {deleteOption: {OPTION}, workload: {manifests: [" +
			"{apiVersion: v1, kind: Namespace, metadata: {name: a}}, {apiVersion: v1, kind: Secret, metadata: {namespace: a, name: s}}, " +
			"{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, metadata: {namespace: a, name: c}}]}}}\n"
		anchor = "AppliedManifestWork hash-work {age: 1h, finalizers: [foregroundDeletion], spec: {manifestWorkName: work}}\n"
		owned  = " {owners: [AppliedManifestWork/hash-work]}\n"
		made   = "Namespace a" + owned + "Secret a/s" + owned + "HostedCluster a/c" + owned
	)
	for option, test := range map[string]struct {
		want  string
		stays bool
	}{
		"propagationPolicy: Orphan":                                                     {"", true},
		"propagationPolicy: SelectivelyOrphan, " + rule:                                 {"s", true},
		"propagationPolicy: SelectivelyOrphan, " + strings.Replace(rule, "c}", "d}", 1): {"a c s", false},
		"propagationPolicy: Foreground, " + rule:                                        {"a c s", false},
	} {
		work := strings.Replace(work, "OPTION", option, 1)
		for _, objects := range []string{work + anchor + made, anchor + work + made} {
			g := build(t, objects)
			if got := names(g.Nodes[1:], inScope); got != test.want {
				t.Errorf("%s, from %s: in scope are %q", option, g.Target.Object, got)
			}
			if said := strings.Contains(strings.Join(g.Notes, "\n"), "HostedCluster a/c stays"); said != test.stays {
				t.Errorf("%s, from %s: the notes are %q", option, g.Target.Object, g.Notes)
			}
		}
		g := build(t, anchor+work+made)
		if held, _ := g.OrphanHeldBy(g.Target.Object); (held != nil) != test.stays {
			t.Errorf("%s: the collector would take %v with the anchor", option, held)
		}
	}
}
