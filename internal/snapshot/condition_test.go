package snapshot

import "testing"

func TestKeptConditionsFollowTheBody(t *testing.T) {
	o := decode(t, `{"kind":"K","metadata":{"name":"n","deletionTimestamp":"2026-01-02T00:00:00Z"},
		"status":{"conditions":[{"type":"Ready","status":"False"}]}}`)
	const ready = `{"status":{"v1beta2":{"conditions":[{"type":"Ready","status":true}]}}}`
	if !o.Condition("Ready").False() {
		t.Fatalf("read %+v", o.Conditions())
	}
	for _, other := range []*Object{o.WithBody(ready), o.WithLazyBody(&countedBody{json: ready})} {
		if !other.Condition("Ready").True() || !o.Condition("Ready").False() {
			t.Errorf("another body has %+v, and the first %+v", other.Conditions(), o.Conditions())
		}
	}
	trace := NewTrace(New(API{}, []*List{NewList(Query{Kind: o.Kind}, []*Object{o})}))
	traced, _ := trace.Snapshot().List(o.Kind, "")
	if traced[0].Conditions(); len(trace.Fields(o.ID())) != len(conditionPaths) {
		t.Errorf("a trace noted only %v", trace.Fields(o.ID()))
	}
}
