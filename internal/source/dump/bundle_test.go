package dump

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/teardown/teardown/internal/snapshot"
)

const mask = "***HIDDEN***"

// checkMasked reads a Machine, live and deleting, and wants spec.a to be as given and its neighbours unharmed.
func checkMasked(t *testing.T, file, text, want string) {
	t.Helper()
	for _, field := range []string{"creationTimestamp", "deletionTimestamp"} {
		d := files{"b/cluster-resources/custom-resources/machines.cluster.x-k8s.io/" + file: strings.Replace(text, "WHEN", field, 1)}.read(t)
		o, _ := get(d.Clusters[0], machineKind+"a/m")
		if o == nil || len(d.Gaps) > 0 {
			t.Fatalf("got %v with the gaps %q", o, d.Gaps)
		}
		if got := o.Field("spec.a").Raw; got != want || o.Text("spec.z") != "kept" || o.Text("status.phase") != "Running" {
			t.Errorf("spec.a is %s, want %s, in %s", got, want, o.Body())
		}
	}
}

func TestMasksInJSON(t *testing.T) {
	for name, test := range map[string][2]string{
		"in a string":          {`"a": "x \" M:443",`, `"x \" M:443"`},
		"for a value":          {`"a": M,`, `"M"`},
		"in a number":          {`"a": 1M0,`, `"1M0"`},
		"for items":            {`"a": [M, 1, M],`, `["M",1,"M"]`},
		"for an item's line":   {"\"a\": [\n\"x\",\nM\n\"y\"\n],", `["x","M","y"]`},
		"for a key":            {`"a": {M: 1},`, `{"M":1}`},
		"for a member":         {"\"a\": 1,\nM,", `1`},
		"for the only member":  {"\"a\": {\nM\n},", `{"M":null}`},
		"for a whole line":     {"\"a\": 1,\nM", `1`},
		"with the comma":       {`"a": M`, `"M"`},
		"with the last quote":  {`"a": "password=M`, `"password=M"`},
		"with the first quote": {`"a": M.test",`, `"M.test"`},
		"as a token":           {`"a": ***TOKEN_PASSWORD_A1B2***,`, `"***TOKEN_PASSWORD_A1B2***"`},
		"other stars":          {`"a": "*** x *",`, `"*** x *"`},
	} {
		t.Run(name, func(t *testing.T) {
			// The padding moves the mask across the end of what is repaired at once.
			for _, padding := range []int{0, 31<<10 - 190, 31<<10 - 180, 32<<10 - 190, 32<<10 - 180, 70 << 10} {
				checkMasked(t, "a.json", `[{"apiVersion": "cluster.x-k8s.io/v1beta2", "kind": "Machine", "pad": "`+strings.Repeat("x", padding)+"\",\n"+
					`"metadata": {"name": "m", "namespace": "a", "WHEN": "2026-01-02T03:04:05Z"}, "spec": {`+"\n"+strings.ReplaceAll(test[0], "M", mask)+
					"\n"+`"z": "kept"}, "status": {"phase": "Running", "pad": "`+strings.Repeat("x", padding)+`"}}]`, strings.ReplaceAll(test[1], "M", mask))
			}
		})
	}
}

func TestMasksInYAML(t *testing.T) {
	for name, test := range map[string][2]string{
		"for a value":      {"a: M", `"M"`},
		"starting a value": {"a: M:6443", `"M:6443"`},
		"quoted":           {"a: 'M'", `"M"`},
		"for items":        {"a:\n  - M\n  - M/24", `["M","M/24"]`},
		"in brackets":      {"a: [M, {b: M}]", `["M",{"b":"M"}]`},
		"for keys":         {"a:\n    M: 1\n    M: 1", `{"M":1}`},
		"in a block":       {"a: |\n    M and\n    more", `"M and\nmore\n"`},
		"for a whole line": {"a: 1\n  M", `1`},
		"for a bare line":  {"a: 1\nM", `1`},
	} {
		t.Run(name, func(t *testing.T) {
			text := machine("a/m", `  WHEN: "2026-01-02T03:04:05Z"`) + "spec:\n  " + strings.ReplaceAll(test[0], "M", mask) + "\n  z: kept\nstatus:\n  phase: Running\n"
			checkMasked(t, "a.yaml", text, strings.ReplaceAll(test[1], "M", mask))
			checkMasked(t, "a.yaml", strings.ReplaceAll(sequence(text), "\n  "+mask+"\n", "\n"+mask+"\n"), strings.ReplaceAll(test[1], "M", mask))
		})
	}
}

func hide(text string) string { return strings.ReplaceAll(text, "HIDE", mask) }

func TestBundlesProveNoMoreThanTheyHold(t *testing.T) {
	const kit = "b/yamls/namespaced/a/v1/"
	runCoverageTests(t, map[string]coverageTest{
		"empty archives and files": {
			files: files{
				"b/a.yaml": second, "b/copy/none.tar": "", "b/copy/archive.tar": files{}.tar(), "b/copy/archive.tar.gz": gzipped(files{}.tar()),
				"b/copy/none.tgz": gzipped(""), "b/nodes/n.zip": files{}.zip(), "b/cluster-resources/license.json": "",
				"b/cluster-resources/pods/a.json": `{"kind": "PodList", "apiVersion": "v1", "metadata": {}, "items": null}`,
			},
			want: answers{machineKind + "a/x": absent, "Pod a/x": absent},
		},
		"an archive that only starts empty": {files: files{"a.yaml": second, "a.tar": files{}.tar() + "x"}, gap: "named like an archive"},
		"a list that failed":                {files: files{"a.yaml": second, "b/cluster-resources/nodes.json": ""}, gap: "it is empty"},
		"a hidden name is not missing": {
			files: files{"a.yaml": second + object("v1", "Node", "n")},
			want:  answers{machineKind + "a/" + mask: unknown, machineKind + mask + "/x": unknown, "Node ip-" + mask: unknown, "Node x": absent},
		},
		"an object with a hidden name may be any": {
			files: files{"a.yaml": second + hide(machine("a/HIDE")) + machine("b/m")},
			want:  answers{machineKind + "a/two": present, machineKind + "a/x": unknown, machineKind + "a/" + mask: unknown, machineKind + "b/x": absent},
		},
		"in a hidden namespace, it may be anywhere": {
			files: files{"a.yaml": second + hide(machine("HIDE/m"))},
			want:  answers{machineKind + "a/x": unknown},
		},
		"unless its path says where": {
			files: files{"b/cluster-resources/custom-resources/machines.cluster.x-k8s.io/a.yaml": hide(machine("HIDE/m"))},
			want:  answers{machineKind + "a/m": present, machineKind + "a/x": absent},
		},
		"Rancher's kit picks among the Secrets": {
			files: files{kit + "secrets.yaml": list(secret("a/s")), kit + "pods.yaml": list(object("v1", "Pod", "a/p"))},
			want:  answers{"Secret a/s": present, "Secret a/x": unknown, "Pod a/x": absent},
		},
	})
}

func TestHiddenNamesAndUIDsJoinNothing(t *testing.T) {
	d := files{"a.yaml": hide(object("v1", "Node", "ip-HIDE", "  uid: u1") + object("v1", "Node", "ip-HIDE", "  uid: u2") +
		machine("a/one", "  uid: HIDE") + machine("a/two", "  uid: HIDE") +
		object("apps/v1", "Deployment", "a/d", "status: {availableReplicas: HIDE}"))}.read(t)
	uids := map[string]bool{}
	for _, o := range objectsOf(d.Clusters[0]) {
		uids[string(o.UID)] = true
	}
	if len(uids) != 5 || uids[mask] {
		t.Errorf("the UIDs are %v, want five real ones", uids)
	}
	if o, _ := get(d.Clusters[0], "Deployment.apps a/d"); o.Field("status.availableReplicas").Int() != 1 {
		t.Errorf("a hidden count reads as none: %s", o.Body())
	}
}

func TestRanchersKitSpellsNothingAsNull(t *testing.T) {
	text := list(machine("a/m", "spec:", `  providerID: "null"`, "  groups:", `  - "null"`))
	for file, want := range map[string]string{"b/yamls/namespaced/a/cluster.x-k8s.io/v1beta2/machines.yaml": "", "machines.yaml": "null"} {
		o, _ := get(files{file: text}.read(t).Clusters[0], machineKind+"a/m")
		if diff := cmp.Diff([]string{want, want}, append(o.Strings("spec.groups"), o.Text("spec.providerID"))); diff != "" {
			t.Errorf("%s: %s", file, diff)
		}
	}
}

func TestANamespaceWithoutItsSpecKeepsItsFinalizer(t *testing.T) {
	const deleting = `  deletionTimestamp: "2026-01-02T03:04:05Z"`
	for text, want := range map[string]int{
		object("v1", "Namespace", "a", deleting):                        1,
		terminating("pods. has 1 resource instances"):                   1,
		object("v1", "Namespace", "a", deleting, "spec: {}"):            0,
		object("v1", "Namespace", "a", deleting, "  finalizers: [a/b]"): 0,
	} {
		o, _ := files{"a.yaml": text}.read(t).Clusters[0].Snapshot.Get(snapshot.Namespace, "", "a")
		if got := o.Strings("spec.finalizers"); len(got) != want {
			t.Errorf("spec.finalizers is %q, want %d of them, for\n%s", got, want, text)
		}
	}
}
