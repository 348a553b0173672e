package dump

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
)

// storedCapture was written by the first release. Never write it again.
const storedCapture = "testdata/capture-v1alpha1.json"

var capturedAt = time.Date(2026, 1, 2, 4, 0, 0, 0, time.UTC)

func liveSnapshot() *snapshot.Snapshot {
	decode := func(text string) []*snapshot.Object {
		return []*snapshot.Object{must(snapshot.Decode(asJSON(text), schema.GroupVersionKind{}))}
	}
	partial := decode(object("v1", "Service", "c/svc"))
	partial[0].Partial = true
	api := snapshot.API{Complete: true, Broken: map[string]string{"metrics.k8s.io": "503"}, Resources: map[schema.GroupKind]snapshot.Resource{}}
	for _, kind := range []schema.GroupKind{upstream.Machine, snapshot.Secret, snapshot.Service, snapshot.Pod, snapshot.Node, snapshot.Event} {
		api.Resources[kind] = snapshot.Resource{Kind: kind, Version: "v1", Plural: guessResource(kind).Plural, Namespaced: kind != snapshot.Node}
	}
	return snapshot.New(api, []*snapshot.List{
		snapshot.NewList(snapshot.Query{Kind: upstream.Machine, Namespace: "a"}, decode(first)),
		snapshot.NewList(snapshot.Query{Kind: snapshot.Secret, Namespace: "b", MetadataOnly: true}, decode(third)),
		snapshot.NewList(snapshot.Query{Kind: snapshot.Service, MetadataOnly: true}, partial),
		snapshot.NewList(snapshot.Query{Kind: snapshot.Node, Name: "gone"}, nil),
		snapshot.NewList(snapshot.Query{Kind: snapshot.Event, Namespace: "z"}, decode(object("v1", "Event", "z/unasked"))),
		{Query: snapshot.Query{Kind: snapshot.Pod, Namespace: "a"}, Failure: "forbidden"},
	})
}

func interview(s *snapshot.Snapshot) (said []string) {
	for _, ref := range []string{
		machineKind + "a/one", machineKind + "a/x", machineKind + "b/x", "Secret b/three", "Service c/svc", "Service d/x",
		"Node gone", "Node other", "Pod a/p", "NotInstalled.x.io a/x", "PodMetrics.metrics.k8s.io a/x",
	} {
		o, presence := get(&Cluster{Snapshot: s}, ref)
		if said = append(said, fmt.Sprint(ref, presence)); o != nil {
			said = append(said, fmt.Sprint(o.Partial, o.UID, o.Deleted.Unix(), o.Finalizers, o.Managers, o.Text("status.message")))
		}
	}
	said = append(said, fmt.Sprint(s.Survey("a")), fmt.Sprint(s.List(upstream.Machine, "")))
	return append(said, s.Gaps()...)
}

func write(s *snapshot.Snapshot) string {
	var out strings.Builder
	check(Write(&out, s, capturedAt, Subject{}))
	return out.String()
}

func TestCaptureGivesTheSameAnswersAndGaps(t *testing.T) {
	damaged := files{"a.yaml": list(first, third), "b.yaml": "apiVersion: v1\nkind: Machine\nmetadata: ["}.read(t)
	for name, s := range map[string]*snapshot.Snapshot{"live": liveSnapshot(), "a damaged dump": damaged.Clusters[0].Snapshot} {
		want, text := interview(s), write(s)
		if strings.Contains(text, "unasked") || strings.Contains(text, "hunter2") {
			t.Errorf("%s: the capture holds too much: %s", name, text)
		}
		for _, text := range []string{text, string(must(yaml.JSONToYAML([]byte(text)))), strings.Replace(text, "02T04:00:00Z", "02 04:00:00+0000", 1)} {
			c := read(t, "-", text).Clusters[0]
			if diff := cmp.Diff(want, interview(c.Snapshot)); diff != "" || !c.CapturedAt.Equal(capturedAt) {
				t.Errorf("%s, at %s: %s", name, c.CapturedAt, diff)
			}
			if diff := cmp.Diff(s.API(), c.Snapshot.API(), cmpopts.EquateEmpty()); diff != "" {
				t.Errorf("%s: %s", name, diff)
			}
		}
	}
}

func TestStoredCaptureStillReads(t *testing.T) {
	if diff := cmp.Diff(interview(liveSnapshot()), interview(read(t, storedCapture, "").Clusters[0].Snapshot)); diff != "" {
		t.Error(diff)
	}
}

func TestCaptureIsNotMergedWithOtherInput(t *testing.T) {
	d := files{"a.yaml": second, "capture.json": string(must(os.ReadFile(storedCapture)))}.read(t)
	if len(d.Clusters) != 2 || len(names(d.Clusters[0])) != 1 || len(d.Gaps) != 1 {
		t.Errorf("got %d clusters, gaps %q", len(d.Clusters), d.Gaps)
	}
}
