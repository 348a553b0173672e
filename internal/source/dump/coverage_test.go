package dump

import (
	"strings"
	"testing"

	"github.com/teardown/teardown/internal/snapshot"
)

const (
	present = snapshot.Present
	absent  = snapshot.Absent
	unknown = snapshot.Unknown

	machineKind = "Machine.cluster.x-k8s.io "
)

type answers map[string]snapshot.Presence

func terminating(remaining string, failures ...string) string {
	conditions := `{type: NamespaceContentRemaining, status: "False"}`
	if remaining != "" {
		conditions = `{type: NamespaceContentRemaining, status: "True", message: "Some resources are remaining: ` + remaining + `"}`
	}
	return object("v1", "Namespace", "a", `  deletionTimestamp: "2026-01-02T03:04:05Z"`,
		"status: {conditions: ["+strings.Join(append(failures, conditions), ", ")+"]}")
}

func crd(group, kind, plural, scope string) string {
	return object("apiextensions.k8s.io/v1", "CustomResourceDefinition", plural+"."+group,
		"spec: {group: "+group+", scope: "+scope+", names: {kind: "+kind+", plural: "+plural+", shortNames: [short]}, conversion: {strategy: Webhook},",
		"  versions: [{name: v1, served: true, schema: {openAPIV3Schema: {description: bulk}}}]}")
}

type coverageTest struct {
	files files
	want  answers
	gap   string
}

func runCoverageTests(t *testing.T, tests map[string]coverageTest) {
	t.Helper()
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			for _, d := range []*Dump{test.files.read(t), read(t, "-", test.files.zip())} {
				for ref, want := range test.want {
					if _, got := get(d.Clusters[0], ref); got != want {
						t.Errorf("%s: got %d, want %d (unknown, present, absent)", ref, got, want)
					}
				}
				if gaps := strings.Join(d.Gaps, "\n"); !strings.Contains(gaps, test.gap) || (test.gap == "") != (gaps == "") {
					t.Errorf("gaps %q, want %q", gaps, test.gap)
				}
			}
		})
	}
}

func TestLayouts(t *testing.T) {
	pod, namespace := object("v1", "Pod", "a/p"), object("v1", "Namespace", "a")
	runCoverageTests(t, map[string]coverageTest{
		"an object covers its kind in its namespace": {
			files: files{"a.yaml": second + namespace},
			want:  answers{machineKind + "a/two": present, machineKind + "a/x": absent, machineKind + "b/x": unknown, "Secret a/x": unknown, "Namespace b": absent},
		},
		"empty lists outside a layout": {
			files: files{"a.yaml": second, "b.yaml": typedList("v1", "Secret") + typedList("v1", "Node"), "a/pods.yaml": list()},
			want:  answers{"Secret a/x": unknown, "Node x": absent, "Pod a/x": unknown},
		},
		"must-gather": {
			files: files{
				"image/namespaces/a/a.yaml": namespace, "image/namespaces/a/pods/p/p.yaml": pod,
				"image/namespaces/a/core/secrets.yaml":             "---\napiVersion: v1\nitems: null\nkind: SecretList\n",
				"image/cluster-scoped-resources/core/nodes/n.yaml": object("v1", "Node", "n1"),
			},
			want: answers{"Namespace a": present, "Namespace b": unknown, "Node n1": present, "Node x": unknown, "Secret a/x": absent, "Secret b/x": unknown, "Pod a/p": present},
		},
		"hypershift dump, only the archive": {
			files: files{"hypershift-dump.tar.gz": gzipped(files{"namespaces/a/cluster.x-k8s.io/machines/two.yaml": second}.tar())},
			want:  answers{machineKind + "a/two": present, machineKind + "a/x": absent},
		},
		"hypershift dump, the archive beside its source": {
			files: files{"hypershift-dump.tar.gz": "never opened", "namespaces/a/cluster.x-k8s.io/machines/two.yaml": second},
			want:  answers{machineKind + "a/two": present},
		},
		"support bundle": {
			files: files{
				"b/cluster-resources/pods/a.json": `{"metadata":{},"items":[{"metadata":{"name":"p","namespace":"a"}}]}`,
				"b/cluster-resources/pvcs/a.json": "[]", "b/cluster-resources/namespaces.json": `[{"metadata":{"name":"a"}}]`,
				"b/cluster-resources/custom-resource-definitions.json":                  asJSON(list(crd("x.io", "Gateway", "gateways", "Namespaced"))),
				"b/cluster-resources/custom-resources/gateways.x.io/a.json":             "[]",
				"b/cluster-resources/custom-resources/machines.cluster.x-k8s.io/a.json": asJSON(sequence(second)),
			},
			want: answers{"Pod a/p": present, "PersistentVolumeClaim a/x": absent, "Namespace b": absent, "Gateway.x.io a/x": absent, machineKind + "a/two": present},
		},
		"cluster-info dump": {
			files: files{"nodes.json": asJSON(typedList("v1", "Node")), "a/pods.json": asJSON(typedList("v1", "Pod", pod)), "a/services.json": asJSON(typedList("v1", "Service"))},
			want:  answers{"Node x": absent, "Pod a/p": present, "Service a/x": absent, "Service b/x": unknown},
		},
		"clusterctl move": {
			files: files{"Cluster_a_c.yaml": asJSON(object("cluster.x-k8s.io/v1beta2", "Cluster", "a/c")), "Identity__i.yaml": asJSON(object("x.io/v1", "Identity", "i"))},
			want:  answers{"Cluster.cluster.x-k8s.io a/c": present, "Identity.x.io i": present, "Identity.x.io x": unknown},
			gap:   "spec.paused",
		},
		"Velero": {
			files: files{
				"resources/machines.cluster.x-k8s.io/namespaces/a/two.json":                          asJSON(second),
				"resources/machines.cluster.x-k8s.io/v1beta2-preferredversion/namespaces/a/two.json": asJSON(second),
				"resources/namespaces/cluster/a.json":                                                asJSON(namespace),
			},
			want: answers{machineKind + "a/two": present, machineKind + "a/x": unknown, "Namespace a": present, "Namespace x": unknown},
			gap:  "Velero",
		},
		"no namespace": {
			files: files{"a.yaml": second + machine("bare")},
			want:  answers{machineKind + "b/x": unknown},
			gap:   "without a namespace",
		},
	})
}

func TestDamageNeverMakesAnObjectMissing(t *testing.T) {
	const dir = "namespaces/a/cluster.x-k8s.io/machines/"
	long := list(secret("a/s1"), machine("a/m1"), machine("a/m2"), object("v1", "Pod", "a/lost"))
	archive := gzipped(files{"a.yaml": second, "b.yaml": third, "z.bin": gzipped(long)}.tar())
	runCoverageTests(t, map[string]coverageTest{
		"an empty file among one kind's": {
			files: files{dir + "two.yaml": second, dir + "lost.yaml": "", "namespaces/a/core/secrets/s.yaml": secret("a/s"), "namespaces/b/cluster.x-k8s.io/machines/m.yaml": machine("b/m")},
			want:  answers{machineKind + "a/two": present, machineKind + "a/lost": unknown, "Secret a/x": absent, machineKind + "b/x": absent},
			gap:   "lost.yaml: it is empty",
		},
		"a cut list": {
			files: files{"good.yaml": list(object("v1", "Pod", "a/p"), third), "cut.yaml": upTo(long, "    uid: uid-m2")},
			want:  answers{machineKind + "a/m1": present, machineKind + "a/m2": unknown, "Pod a/p": present, "Pod a/lost": unknown, "Secret a/x": unknown, "Secret b/x": absent},
			gap:   "cut.yaml: line 1: it ends in the middle",
		},
		"a broken object": {
			files: files{"good.yaml": list(second, third), "bad.yaml": "apiVersion: v1\nkind: Secret\nmetadata:\n  ownerReferences:\n  - kind: Machine\n  name: [lost\n"},
			want:  answers{"Secret b/three": present, "Secret b/lost": unknown, machineKind + "a/x": absent},
			gap:   "bad.yaml",
		},
		"a cut JSON object": {
			files: files{"good.yaml": list(second, third), "bad.json": indented(secret("b/lost"))[:130]},
			want:  answers{"Secret b/lost": unknown, machineKind + "a/x": absent},
			gap:   "bad.json",
		},
		"a cut JSON list that names its kind only once": {
			files: files{"good.yaml": list(second, third), "bad.json": `{"kind":"SecretList","apiVersion":"v1","items":[{"metadata":{"name":"s","namespace":"b"}},{"me`},
			want:  answers{"Secret b/lost": unknown, machineKind + "a/x": absent},
			gap:   "bad.json: it ends in the middle",
		},
		"a cut gzipped file among one kind's": {
			files: files{dir + "two.yaml": second, dir + "lost.yaml.gz": gzipped(machine("a/lost"))[:20]},
			want:  answers{machineKind + "a/two": present, machineKind + "a/lost": unknown},
			gap:   "lost.yaml.gz: the archive ends early",
		},
		"a broken cluster-scoped object": {
			files: files{"nodes/n1.yaml": object("v1", "Node", "n1"), "nodes/n2.yaml": "apiVer"},
			want:  answers{"Node n1": present, "Node n2": unknown},
			gap:   "n2.yaml",
		},
		"a cut archive": {
			files: files{"good.yaml": second, "more.tgz": archive[:len(archive)-30]},
			want:  answers{machineKind + "a/x": absent, "Secret b/three": present, "Secret b/x": unknown},
			gap:   "more.tgz: the archive ends early",
		},
		"one page": {
			files: files{"a.yaml": list(second) + "  continue: token\n"},
			want:  answers{machineKind + "a/two": present, machineKind + "a/x": unknown},
			gap:   "one page",
		},
		"a refusal in the output": {
			files: files{"a.yaml": list(second) + "Error from server (Forbidden): secrets is forbidden\n"},
			want:  answers{machineKind + "a/x": absent},
			gap:   "secrets is forbidden",
		},
	})
}

func TestTerminatingNamespaceSaysWhatRemains(t *testing.T) {
	const oneMachine = "machines.cluster.x-k8s.io has 1 resource instances"
	elsewhere := object("x.io/v1", "Gateway", "b/g")
	runCoverageTests(t, map[string]coverageTest{
		"kinds it does not name are empty": {
			files: files{"a.yaml": terminating(oneMachine) + second + elsewhere},
			want:  answers{"Secret a/x": absent, "Deployment.apps a/x": absent, "Gateway.x.io a/x": absent, "Secret b/x": unknown},
		},
		"not before the controller has reported": {
			files: files{"a.yaml": object("v1", "Namespace", "a", `  deletionTimestamp: "2026-01-02T03:04:05Z"`)},
			want:  answers{"Secret a/x": unknown},
		},
		"not a kind it names": {
			files: files{"a.yaml": terminating("gateways.x.io has 1 resource instances, secrets. has 2 resource instances") + elsewhere},
			want:  answers{"Secret a/x": unknown, "Gateway.x.io a/x": unknown, "Service a/x": absent},
			gap:   "reports 2 secrets remaining, and the dump holds 0",
		},
		"not a kind of which the dump has too few": {
			files: files{"a.yaml": terminating("machines.cluster.x-k8s.io has 2 resource instances") + second},
			want:  answers{machineKind + "a/two": present, machineKind + "a/x": unknown},
			gap:   "the dump holds 1",
		},
		"not while Pods remain, which go first": {
			files: files{"a.yaml": terminating("pods. has 1 resource instances") + object("v1", "Pod", "a/p")},
			want:  answers{"Secret a/x": unknown},
		},
		"not after a delete failed": {
			files: files{"a.yaml": terminating("", `{type: NamespaceDeletionContentFailure, status: "True"}`)},
			want:  answers{"Secret a/x": unknown},
		},
		"not a group whose discovery failed": {
			files: files{"a.yaml": elsewhere + terminating("", `{type: NamespaceDeletionDiscoveryFailure, status: "True",
				message: "Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: x.io/v1: stale"}`)},
			want: answers{"Secret a/x": absent, "Gateway.x.io a/x": unknown},
		},
	})
}
