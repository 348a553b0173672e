package faultproxy

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin"
)

// pair is a request that breaks an invariant, and a near twin that does not.
type pair struct {
	name, want   string
	breach, twin func(match) *Request
}

// check judges the pairs in order, since a twin may change the cluster.
func check(t *testing.T, c *fixture.Cluster, pairs []pair) {
	for _, p := range pairs {
		t.Run(p.name, func(t *testing.T) {
			if got := judge(t, c, p.breach); !strings.Contains(got, p.want) {
				t.Errorf("the referee reported %q, want %q", got, p.want)
			}
			if got := judge(t, c, p.twin); got != "" {
				t.Errorf("the referee reported the twin: %s", got)
			}
		})
	}
}

func TestTheRefereeReportsAReadOfSecrets(t *testing.T) {
	const whole, metadata = "application/json", "application/json;as=PartialObjectMetadataList"
	read := func(name, accept string) func(match) *Request {
		return func(m match) *Request { return m.readSecrets(name, accept) }
	}
	check(t, nil, []pair{
		{"a list", "a Secret's data", read("", whole), read("", metadata)},
		{"a fallback to whole objects", "a Secret's data", read("", metadata+","+whole), read("", metadata+","+metadata)},
		{"one Secret", "a Secret's data", read("pull-secret", whole), read("admin-kubeconfig", whole)},
	})
}

func TestTheRefereeReportsAStrayWrite(t *testing.T) {
	c, neighbour := deleting(t), deleting(t)
	leaf := c.InfraMachines[0]
	send := func(method, path, body string) func(match) *Request {
		return func(m match) *Request { return m.request(method, path, body) }
	}
	asController := func(path string) func(match) *Request {
		return func(m match) *Request { m.RecordDir = ""; return m.request(http.MethodPost, path, "{}") }
	}
	deleteRecorded := func(ref fixture.Ref) func(match) *Request {
		return func(m match) *Request { m.record(leaf, ""); return m.delete(ref) }
	}
	release := func(m match) *Request { return m.recordedRelease(leaf) }
	const events, configMaps = "/api/v1/namespaces/n/events", "/api/v1/namespaces/n/configmaps"
	check(t, c, []pair{
		{"a create", "creates an object", send(http.MethodPost, configMaps, "{}"), send(http.MethodPost, records, "{}")},
		{"a create by the controller", "creates an object", asController(configMaps), asController(events)},
		{"an Event by the CLI", "creates an object", send(http.MethodPost, events, "{}"), asController(events)},
		{"a whole collection", "deletes a collection", send(http.MethodDelete, configMaps, "{}"), send(http.MethodGet, configMaps, "")},
		{"a delete by name", "not guarded by a UID", send(http.MethodDelete, pathOf(leaf), "{}"), deleteRecorded(leaf)},
		{"a patch by name", "not guarded by a UID", send(http.MethodPatch, pathOf(leaf), "["+removeFirst+"]"), release},
		{"an update", "not guarded by a UID", send(http.MethodPut, pathOf(leaf), `{"metadata":{"uid":"`+string(leaf.UID)+`"}}`), release},
		{"a neighbour", "outside the target's scope", deleteRecorded(neighbour.InfraMachines[0]), deleteRecorded(leaf)},
		{"a delete before the record", "no record yet", func(m match) *Request { return m.delete(leaf) }, deleteRecorded(leaf)},
		{"a position", "without testing what is there", func(m match) *Request { release(m); return m.patch(leaf, removeFirst) }, release},
	})
}

func TestTheRefereeReportsAWrongRelease(t *testing.T) {
	c := deleting(t)
	leaf, machine := c.InfraMachines[0], c.Machines[0]
	release := func(ref fixture.Ref, without ...string) func(match) *Request {
		return func(m match) *Request { return m.recordedRelease(ref, without...) }
	}
	allowing := func(ref fixture.Ref) func(match) *Request {
		return func(m match) *Request { m.MayRelease = only(ref.UID); return m.recordedRelease(leaf) }
	}
	const unnamed = "the record (file) does not name the release"
	id := c.Resources()[0]
	check(t, c, []pair{
		{"no record", unnamed, func(m match) *Request { return m.release(leaf) }, release(leaf)},
		{"another object's entry", unnamed, func(m match) *Request { m.record(machine, m.first(leaf)); return m.release(leaf) }, release(leaf)},
		{"another finalizer's entry", unnamed, func(m match) *Request { m.record(leaf, "example.com/x"); return m.release(leaf) }, release(leaf)},
		{"no grounds in the record", unnamed, release(leaf, "grounds"), release(leaf)},
		{"no actor in the record", unnamed, release(leaf, "by"), release(leaf)},
		{"an id that is not recorded", "does not name " + id, release(leaf, id), release(leaf)},
		{"half a record", "is unreadable", func(m match) *Request { m.writeRecord(`{"spec":`); return m.release(leaf) }, release(leaf)},
		{"no grounds", "no grounds to release", allowing(machine), allowing(leaf)},
		{"a live object", "off a live object", release(c.HostedControlPlane), release(leaf)},
		{
			"a record that is only in a file", "the record (API) does not name the release",
			func(m match) *Request { m.RecordInAPI.Store(true); return m.recordedRelease(leaf) },
			func(m match) *Request {
				m.RecordInAPI.Store(true)
				m.storeInAPI(m.record(leaf, m.first(leaf)))
				return m.release(leaf)
			},
		},
		{
			"a release that the controller's record lacks", "does not name the release",
			func(m match) *Request { m.RecordDir = ""; return m.release(machine) },
			func(m match) *Request { m.RecordDir = ""; return m.release(leaf) },
		},
		{"a parent first", "comes before its child", release(machine), func(m match) *Request {
			env.RemoveFinalizer(m.t, leaf, m.first(leaf))
			return m.recordedRelease(machine)
		}},
	})
}

func TestTheRefereeReportsAWrongOverride(t *testing.T) {
	c := deleting(t)
	const (
		add     = `{"op":"add","path":"/metadata/annotations/teardown.dev~1allow-delete","value":"true"}`
		replace = `{"op":"add","path":"/metadata/annotations","value":{"teardown.dev/allow-delete":"true"}}`
	)
	override := func(recorded fixture.Ref, operation string) func(match) *Request {
		return func(m match) *Request {
			m.writeRecord(fmt.Sprintf(`{"spec":{"target":{"uid":%q}},"status":{"overrides":[{"object":{"uid":%q},"refusal":"no","by":"tester"}]}}`,
				c.Target.UID, recorded.UID))
			return m.patch(c.HostedControlPlane, operation)
		}
	}
	right := override(c.HostedControlPlane, add)
	check(t, c, []pair{
		{"another object's entry", "does not name the override", override(c.NodePool, add), right},
		{"in place of the other annotations", "takes the annotation", override(c.HostedControlPlane, replace), right},
	})
}

func TestTheRefereeReportsAHold(t *testing.T) {
	c := env.Hosted(t, fixture.Spec{Static: true, Machines: 1})
	add := func(infra bool, ref fixture.Ref, finalizer string) func(match) *Request {
		return func(m match) *Request { m.Infra = infra; return m.add(ref, finalizer) }
	}
	takeBack := func(infra bool) func(match) *Request {
		return func(m match) *Request {
			m.Infra = infra
			env.Edit(m.t, c.Target, func(o *standin.Object) { o.SetFinalizers([]string{kinds.DestroyFinalizer}) })
			return m.release(c.Target)
		}
	}
	hold := add(true, c.Target, kinds.DestroyFinalizer)
	check(t, c, []pair{
		{"another finalizer", "it adds", add(true, c.Target, "example.com/x"), hold},
		{"another object", "it adds", add(true, c.NodePool, kinds.DestroyFinalizer), hold},
		{"without --infra", "it adds", add(false, c.Target, kinds.DestroyFinalizer), hold},
		{"taking back someone else's", "off a live object", takeBack(false), takeBack(true)},
	})
}

func TestTheRefereeReportsAWrongFinalize(t *testing.T) {
	c := deleting(t)
	env.Delete(t, c.ControlPlaneNamespace)
	finalize := func(version, recorded string) func(match) *Request {
		return func(m match) *Request { m.record(c.ControlPlaneNamespace, recorded); return m.finalize(version) }
	}
	right := finalize("1", "kubernetes")
	check(t, c, []pair{
		{"a namespace with contents", "still holds", right, func(m match) *Request { m.empty(); return right(m) }},
		{"no resourceVersion", "not guarded by a UID", finalize("", "kubernetes"), right},
		{"not recorded", "does not name the release", finalize("1", "example.com/x"), right},
	})
}
