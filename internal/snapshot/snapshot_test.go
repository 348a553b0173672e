package snapshot

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

func decode(t *testing.T, text string) *Object {
	t.Helper()
	o, err := Decode(text, schema.GroupVersionKind{})
	if err != nil {
		t.Fatal(err)
	}
	return o
}

func TestGoneForbiddenAndUnreadDiffer(t *testing.T) {
	api := API{Complete: true, Broken: map[string]string{"metrics.k8s.io": "stale"}, Resources: map[schema.GroupKind]Resource{
		Pod: {Kind: Pod, Namespaced: true}, Service: {Kind: Service, Namespaced: true},
	}}
	s := New(api, []*List{
		NewList(Query{Kind: Pod, Namespace: "read"}, []*Object{{Kind: Pod, Namespace: "read", Name: "here"}}),
		{Query: Query{Kind: Pod, Namespace: "denied"}, Failure: "forbidden"},
		// An older, wider list must not answer for a read that has since failed.
		NewList(Query{Kind: Service, MetadataOnly: true}, nil),
		{Query: Query{Kind: Service, Namespace: "denied"}, Failure: "forbidden"},
	})
	for _, tc := range []struct {
		kind            schema.GroupKind
		namespace, name string
		want            Presence
	}{
		{Pod, "read", "here", Present},
		{Pod, "read", "gone", Absent},
		{Pod, "denied", "x", Unknown},
		{Pod, "unread", "x", Unknown},
		{Service, "unread", "x", Absent},
		{Service, "denied", "x", Unknown},
		{schema.GroupKind{Group: "cluster.x-k8s.io", Kind: "Machine"}, "read", "not-installed", Absent},
		{schema.GroupKind{Group: "metrics.k8s.io", Kind: "PodMetrics"}, "read", "x", Unknown},
	} {
		if _, got := s.Get(tc.kind, tc.namespace, tc.name); got != tc.want {
			t.Errorf("%v %s/%s: presence is %d, want %d", tc.kind, tc.namespace, tc.name, got, tc.want)
		}
	}
	if gaps := strings.Join(s.Gaps(), "\n"); !strings.Contains(gaps, "Pod, Service in denied: forbidden") || strings.Contains(gaps, "Pod in read") {
		t.Errorf("the gaps are:\n%s", gaps)
	}
}

func TestOnlyAFinalFailureAnswersForEachNamespace(t *testing.T) {
	api := API{Complete: true, Resources: map[schema.GroupKind]Resource{Pod: {Kind: Pod, Namespaced: true}}}
	for _, final := range []bool{false, true} {
		s := New(api, []*List{{Query: Query{Kind: Pod, MetadataOnly: true}, Failure: "forbidden", Final: final}})
		if _, presence := s.Get(Pod, "n", "p"); presence != Unknown {
			t.Errorf("final %t: presence is %d", final, presence)
		}
		if answered := len(s.Failed()) == 1; answered != final {
			t.Errorf("final %t: the failed questions are %v", final, s.Failed())
		}
	}
}

func TestMetadataDoesNotAnswerForContent(t *testing.T) {
	api := API{Complete: true, Resources: map[schema.GroupKind]Resource{Pod: {Kind: Pod, Namespaced: true}}}
	s := New(api, []*List{NewList(Query{Kind: Pod, MetadataOnly: true}, []*Object{{Kind: Pod, Namespace: "n", Name: "p", Partial: true}})})
	if _, covered := s.ListMetadata(Pod, "n"); !covered {
		t.Error("the metadata is not covered")
	}
	if _, covered := s.List(Pod, "n"); covered {
		t.Error("metadata passed for whole objects")
	}
	if unanswered := s.Unanswered()[0]; unanswered.Query != (Query{Kind: Pod, Namespace: "n"}) || unanswered.Answer != nil {
		t.Errorf("the first question is %+v, want the unanswered list", unanswered)
	}
}

func TestDecodeDropsSecrets(t *testing.T) {
	for _, text := range []string{
		`{"apiVersion":"v1","kind":"Secret","metadata":{"name":"s","annotations":{"a":"canary"}},"data":{"k":"canary"},"stringData":{"k":"canary"}}`,
		`{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"c"},"data":{"k":"canary"}}`,
		`{"apiVersion":"v1","kind":"Pod","metadata":{"name":"p","annotations":{"` + lastApplied + `":"canary"}}}`,
	} {
		if kept, err := json.Marshal(decode(t, text)); err != nil || strings.Contains(string(kept), "canary") {
			t.Errorf("kept %s (%v)", kept, err)
		}
	}
}

func TestDecodeKeepsASecretsOverride(t *testing.T) {
	for annotations, want := range map[string]map[string]string{
		`{"teardown.dev/allow-delete":"true","a":"canary"}`: {"teardown.dev/allow-delete": "true"},
		`{"a":"canary"}`: {},
		`null`:           nil,
	} {
		o := decode(t, `{"apiVersion":"v1","kind":"Secret","metadata":{"name":"s","annotations":`+annotations+`}}`)
		if diff := cmp.Diff(want, o.Annotations); diff != "" {
			t.Errorf("%s: %s", annotations, diff)
		}
	}
}

func TestEncodeRoundTrips(t *testing.T) {
	o := decode(t, `{"apiVersion":"a.io/v1","kind":"K","spec":{"x":"é\n"},"metadata":{"name":"n","namespace":"ns","uid":"u","labels":{"a":"b"},
		"creationTimestamp":"2026-01-01T00:00:00Z","deletionTimestamp":"2026-01-02T00:00:30Z","deletionGracePeriodSeconds":30,"finalizers":["f"],
		"ownerReferences":[{"apiVersion":"v1","kind":"Pod","name":"p","uid":"o","controller":true}],
		"managedFields":[{"manager":"m","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"f\"":{}}}}}]}}`)
	if o.Managers["f"] != "m" || o.DeletingSince().Second() != 0 || o.Text("spec.x") != "é\n" {
		t.Errorf("decoded %+v", o)
	}
	text, err := json.Marshal(o)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(o, decode(t, string(text)), cmp.AllowUnexported(Object{}), cmpopts.IgnoreFields(Object{}, "conditions")); diff != "" {
		t.Error(diff)
	}
}

func TestADamagedTimestampIsAnError(t *testing.T) {
	if _, err := Decode(`{"kind":"Pod","metadata":{"name":"p","deletionTimestamp":"yesterday"}}`, schema.GroupVersionKind{}); err == nil {
		t.Error("a deleting object passed for a live one")
	}
}

// countedBody is a LazyBody that counts its reads.
type countedBody struct {
	json string
	read int
}

func (b *countedBody) Mentions(word string) bool { return strings.Contains(b.json, word) }

func (b *countedBody) JSON() string {
	b.read++
	return b.json
}

func TestALazyBodyIsMadeOnlyWhenRead(t *testing.T) {
	body := &countedBody{json: `{"spec":{"a":"b"}}`}
	o := decode(t, `{"kind":"Box","metadata":{"name":"n"}}`).WithLazyBody(body)
	if !o.Mentions("spec") || o.Mentions("status") || body.read != 0 {
		t.Errorf("Mentions gives %t and %t, and the body was made %d times", o.Mentions("spec"), o.Mentions("status"), body.read)
	}
	if replaced := o.WithBody(""); replaced.Body() != "{}" || body.read != 0 {
		t.Errorf("the replaced body is %s, and the lazy one was made %d times", replaced.Body(), body.read)
	}
	if got := o.Text("spec.a"); got != "b" {
		t.Errorf("read %q", got)
	}
}
