package dump

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/internal/snapshot"
)

func TestDuplicatesMergeInAnyOrder(t *testing.T) {
	copyOf := func(version, resourceVersion string) string {
		return object("x.io/"+version, "Thing", "a/t", `  resourceVersion: "`+resourceVersion+`"`)
	}
	for want, copies := range map[string][2]string{
		"v1beta1 10": {copyOf("v1", "9"), copyOf("v1beta1", "10")},
		"v1 10":      {copyOf("v1", "10"), copyOf("v1beta1", "10")},
	} {
		for _, text := range []string{copies[0] + copies[1], copies[1] + copies[0]} {
			got := objectsOf(read(t, "-", text).Clusters[0])
			if len(got) != 1 || got[0].Version+" "+got[0].ResourceVersion != want {
				t.Errorf("want only %s, got %v", want, contentOf(read(t, "-", text).Clusters[0]))
			}
		}
	}
}

func TestEventsOfBothAPIsAreOneKind(t *testing.T) {
	event := func(id string) string {
		return object("events.k8s.io/v1", "Event", id, "note: denied", "regarding: {name: m}", "deprecatedCount: 2")
	}
	c := read(t, "-", event("a/e1")+event("a/e2")+object("v1", "Event", "a/e2")).Clusters[0]
	o, _ := get(c, "Event a/e1")
	if got := names(c); len(got) != 2 || o.Text("message")+o.Text("involvedObject.name")+o.Text("count") != "deniedm2" {
		t.Errorf("got %v, %s", got, o.Body())
	}
}

func TestOwnersAreJoinedByNameOnlyWhereAUIDIsLacking(t *testing.T) {
	child := func(name, owner, uid string) string {
		return object("v1", "Pod", "a/"+name, "  ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: "+owner+", uid: '"+uid+"'}]")
	}
	text := strings.Replace(machine("a/bare"), "  uid: uid-bare\n", "", 1) + machine("a/whole") +
		child("p1", "bare", "") + child("p2", "bare", "old") + child("p3", "whole", "") + child("p4", "whole", "a-namesake")
	c := read(t, "-", text).Clusters[0]
	for name, want := range map[string]int{"bare": 2, "whole": 1} {
		owner, _ := get(c, machineKind+"a/"+name)
		again, _ := get(read(t, "-", text).Clusters[0], machineKind+"a/"+name)
		if dependents, _ := c.Snapshot.Dependents(owner); len(dependents) != want || owner.UID == "" || owner.UID != again.UID {
			t.Errorf("%s has UID %q, then %q, and dependents %v", name, owner.UID, again.UID, dependents)
		}
	}
}

func TestCRDsNameKindsAndLoseTheirSchemas(t *testing.T) {
	text := list(crd("x.io", "Octopus", "octopi", "Cluster"), object("x.io/v1", "Octopus", "o"))
	for _, text := range []string{text, asJSON(text)} {
		c, kind := read(t, "-", text).Clusters[0], schema.GroupKind{Group: "x.io", Kind: "Octopus"}
		if diff := cmp.Diff(snapshot.Resource{Kind: kind, Plural: "octopi", ShortNames: []string{"short"}}, c.Snapshot.API().Resources[kind]); diff != "" {
			t.Error(diff)
		}
		o, _ := get(c, snapshot.CRD.String()+" octopi.x.io")
		if strings.Contains(o.Body(), "schema") || o.Text("spec.conversion.strategy")+o.Text("spec.versions.0.name") != "Webhookv1" {
			t.Errorf("kept %s", o.Body())
		}
	}
}

func TestGuestsStaySeparate(t *testing.T) {
	node := func(name string) string { return object("v1", "Node", name) }
	for name, test := range map[string]struct {
		files files
		want  []string
	}{
		"hypershift": {files{
			"namespaces/clusters/cluster.x-k8s.io/machines/m.yaml":        machine("clusters/m"),
			"namespaces/hostedcluster-x/core/secrets/s.yaml":              secret("hostedcluster-x/s"),
			"hostedcluster-g/cluster-scoped-resources/core/nodes/n1.yaml": node("n1"),
		}, []string{": " + machineKind + "clusters/m, Secret hostedcluster-x/s", "g: Node n1"}},
		"Cluster API's artifacts": {files{
			"clusters/a-guest/resources/Node/n1.yaml":         node("n1"),
			"clusters/kind/resources/clusters/Cluster/c.yaml": object("cluster.x-k8s.io/v1beta2", "Cluster", "clusters/c"),
		}, []string{"kind: Cluster.cluster.x-k8s.io clusters/c", "a-guest: Node n1"}},
	} {
		var got []string
		for _, c := range test.files.read(t).Clusters {
			got = append(got, c.Name+": "+strings.Join(names(c), ", "))
		}
		if diff := cmp.Diff(test.want, got); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestTimeIsTheDumpsOwn(t *testing.T) {
	const at, future = `"2026-01-02T03:04:05Z"`, `"2030-01-01T00:00:00Z"`
	for name, fs := range map[string]files{
		"timestamp file": {
			"timestamp": "2026-01-02 03:00:00.1 +0000 UTC m=+0.01\n2026-01-02 04:04:05 +0100 CET m=+9.5\n",
			"a.yaml":    machine("a/m", "  creationTimestamp: "+future), "hostedcluster-g/timestamp": "2030-01-01T00:00:00Z",
		},
		"lease":          {"timestamp": "junk", "a.yaml": object("coordination.k8s.io/v1", "Lease", "a/l", "spec: {renewTime: "+at+"}")},
		"event":          {"a.yaml": typedList("v1", "Event", object("v1", "Event", "a/e", "lastTimestamp: "+at))},
		"condition":      {"a.json": indented(machine("a/m", "status: {conditions: [{lastTransitionTime: "+at+"}]}"))},
		"managed fields": {"a.yaml": machine("a/m", "  managedFields: [{time: "+at+"}]", "spec: {time: "+future+", expiryTime: "+future+"}")},
		"a Pod's grace":  {"a.yaml": object("v1", "Pod", "a/p", `  deletionTimestamp: "2026-01-02T04:04:05Z"`, "  deletionGracePeriodSeconds: 3600")},
		"unknown grace":  {"a.yaml": object("v1", "Pod", "a/p", "  deletionTimestamp: "+future, "  creationTimestamp: "+at)},
	} {
		c := fs.read(t).Clusters[0]
		if got := `"` + c.CapturedAt.Format(time.RFC3339) + `"`; got != at || c.TimeStated != (name == "timestamp file") {
			t.Errorf("%s: got %s, stated: %t", name, got, c.TimeStated)
		}
	}
}
