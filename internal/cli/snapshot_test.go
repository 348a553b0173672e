package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/catalog/rulefile"
	"github.com/teardown/teardown/internal/explain"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/snapshot/redact"
	"github.com/teardown/teardown/internal/source/dump"
	"github.com/teardown/teardown/internal/targeting"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

const planted = "hunter2"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sourceOf(s *snapshot.Snapshot, c *catalog.Catalog, namespace string, now time.Time) *source {
	return &source{
		Explainer: &explain.Explainer{Source: &dump.Cluster{Snapshot: s}, Catalog: c, Options: assess.Defaults(), Now: func() time.Time { return now }},
		namespace: namespace,
	}
}

// take returns the text that the snapshot command would write.
func take(t *testing.T, from *source, targets ...string) string {
	t.Helper()
	captured := must(from.Capture(t.Context(), from.named(must(targeting.Parse(targets))), outlines))
	var text bytes.Buffer
	if err := dump.Write(&text, captured.Snapshot, captured.At, captured.Subject); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

// shown is the diagnosis and the plans, with and without force.
func shown(t *testing.T, from *source, targets ...string) string {
	t.Helper()
	var all []any
	for _, force := range []bool{false, true} {
		from.Options.Force = force
		report := must(from.Diagnose(t.Context(), from.named(must(targeting.Parse(targets)))))
		all = append(all, report.Diagnosis, outlines(report.Assessments[0]))
	}
	from.Options.Force = false
	return string(must(json.MarshalIndent(all, "", " ")))
}

// plant returns the objects, each with secrets in the usual places and under random keys at every depth.
func plant(random *rand.Rand, objects []*snapshot.Object) []*snapshot.Object {
	var into func(value any, key string)
	into = func(value any, key string) {
		switch value := value.(type) {
		case []any:
			for _, item := range value {
				into(item, key)
			}
		case map[string]any:
			for name, member := range value {
				into(member, name)
			}
			// These maps leave whole, or are shown whole as evidence.
			if !slices.Contains([]string{"labels", "matchLabels", "selector", "securityGroupOverrides", "firewallRules", "apiServerInstanceGroups",
				"rolesRef", "preDrain", "preTerminate", "resourceClaims", "namespaceSelector", "objectSelector"}, key) {
				value[fmt.Sprint("k", random.Uint32())] = planted
				value["userData"], value["token"] = planted, planted
				value["files"] = []any{map[string]any{"name": planted, "content": planted}}
			}
			if key == "containers" {
				args, _ := value["args"].([]any)
				env, _ := value["env"].([]any)
				value["args"], value["command"] = append(args, "--token="+planted, "--password", planted), []any{planted}
				value["env"] = append(env, map[string]any{"name": "TOKEN", "value": planted})
			}
		}
	}
	var all []*snapshot.Object
	for _, o := range objects {
		var body map[string]any
		if err := json.Unmarshal([]byte(o.Body()), &body); err != nil {
			panic(err)
		}
		into(body, "")
		o = o.WithBody(string(must(json.Marshal(body))))
		o.Labels, o.Annotations = with(o.Labels, "example.com/token"), with(o.Annotations, "example.com/config")
		all = append(all, o)
	}
	return all
}

func with(old map[string]string, key string) map[string]string {
	grown := map[string]string{key: planted}
	for k, v := range old {
		grown[k] = v
	}
	return grown
}

// Each case is captured as a cluster that holds its objects and secrets besides, and every tenth also as the dump that it is.
func TestSnapshotOfEveryCaseGivesItsAnswerAndNoSecret(t *testing.T) {
	files := must(filepath.Glob("../../testdata/cases/*/expect.json"))
	if len(files) == 0 {
		t.Fatal("no cases")
	}
	rules := graphtest.Rules(t)
	for seed, file := range files {
		t.Run(filepath.Base(filepath.Dir(file)), func(t *testing.T) {
			t.Parallel()
			var want expectation
			if err := json.Unmarshal(must(os.ReadFile(file)), &want); err != nil {
				t.Fatal(err)
			}
			now := must(time.Parse(time.RFC3339, want.Now))
			dumped := must(dump.Read([]string{filepath.Join(filepath.Dir(file), "dump")}, nil)).Clusters[0].Snapshot
			var objects []*snapshot.Object
			for _, list := range dumped.Lists() {
				objects = append(objects, list.Objects...)
			}
			served := graphtest.Live(plant(rand.New(rand.NewPCG(1, uint64(seed))), objects)) //nolint:gosec // seeded on purpose
			forms := map[string]*snapshot.Snapshot{"dump": dumped, "cluster": served}
			name := must(targeting.Parse([]string{want.Target}))[0]
			if target, _ := sourceOf(served, rules, want.Namespace, now).find(served, name); target.Object == nil {
				// The target is a vanished Namespace, which graphtest.Live makes up.
				delete(forms, "cluster")
			} else if seed%10 != 0 {
				delete(forms, "dump")
			}
			for form, s := range forms {
				from := sourceOf(s, rules, want.Namespace, now)
				text := take(t, from, want.Target)
				if i := strings.Index(text, planted); i >= 0 {
					t.Errorf("%s: a secret left: %s", form, text[max(0, i-200):i+len(planted)])
				}
				reread := must(dump.Read([]string{"-"}, strings.NewReader(text))).Clusters[0]
				saved := sourceOf(reread.Snapshot, rules, "", reread.CapturedAt)
				saved.dumped = reread
				if diff := cmp.Diff(shown(t, from, want.Target), shown(t, saved)); diff != "" || reread.Subject.Inexact {
					t.Errorf("%s: the answers differ; does catalog/shareable.yaml lack a field? (-cluster +snapshot):\n%s", form, diff)
				}
				if strings.Contains(text, redact.Withheld) {
					t.Errorf("%s: the diagnosis read a value that catalog/shareable.yaml lacks:\n%s", form, text[max(0, strings.Index(text, redact.Withheld)-200):][:220])
				}
			}
		})
	}
}

const fleet = `
	HostedCluster clusters/larch {age: 1h, spec: {infraID: larch-1, platform: {type: None}}}
	NodePool clusters/larch-a {age: 1h, spec: {clusterName: larch}}
	Secret clusters/birch-pull
	HostedCluster clusters/birch {age: 1h, spec: {infraID: birch-1}}
	NodePool clusters/birch-a {age: 1h, spec: {clusterName: birch}}
	Event clusters/about-pool {involvedObject: {kind: NodePool, name: larch-a}, type: Warning, reason: Stuck, message: "no answer from https://me:hunter2@host/x", lastTimestamp: "@1m"}
	Event clusters/about-birch {involvedObject: {kind: NodePool, name: birch-a}, type: Warning, message: hunter2, lastTimestamp: "@1m"}
	Deployment hypershift/operator {status: {availableReplicas: 1}}
	ManifestWork local-cluster/w {spec: {workload: {manifests: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, metadata: {namespace: clusters, name: larch}, spec: {infraID: hunter2}}, {apiVersion: v1, kind: Secret, metadata: {name: s}, stringData: {name: hunter2}}]}}}
	ManifestWork local-cluster/birch {spec: {workload: {manifests: [{apiVersion: v1, kind: Namespace, metadata: {name: birch}}]}}}`

func TestSnapshotIsOfItsTargetAlone(t *testing.T) {
	text := take(t, sourceOf(graphtest.Live(graphtest.Objects(t, fleet)), graphtest.Rules(t), "clusters", graphtest.Now), "hc/larch")
	if strings.Contains(text, "birch") || strings.Contains(text, planted) || strings.Contains(text, `"inexact"`) || !strings.Contains(text, "https://host/x") {
		t.Errorf("want larch's event, and no neighbour or secret: %s", text)
	}
	file := write(t, "larch.json", text)

	for _, command := range []string{"explain", "scan", "scan -A", "explain hc/larch"} {
		var got v1alpha1.Diagnosis
		decode(t, invoke(t, append(strings.Fields(command), "-f", file, "-o", "json")...), &got)
		if len(got.Deletions) != 1 || got.Deletions[0].Target.Name != "larch" || len(got.Gaps) > 0 {
			t.Errorf("%s: want larch alone and no gap, got %+v", command, got)
		}
	}
	for command, want := range map[string]string{
		"explain nodepool/larch-a":                "holds only what the diagnosis of",
		"explain hc/birch -n clusters":            "not captured; the snapshot is of HostedCluster clusters/larch",
		"finish hc/birch -n clusters --dry-run":   "not captured",
		"explain deployment/operator":             "holds too little of",
		"finish deployment/operator --dry-run":    "holds too little of",
		"explain manifestwork/w -n local-cluster": "holds too little of",
	} {
		got := invoke(t, append(strings.Fields(command), "-f", file)...)
		if !strings.Contains(strings.Join(strings.Fields(got.stdout+got.stderr), " "), want) {
			t.Errorf("%s: got %+v, want %q", command, got, want)
		}
	}

	s := must(dump.Read([]string{file}, nil)).Clusters[0].Snapshot
	for _, id := range []snapshot.ID{
		{Kind: upstream.HostedCluster, Namespace: "clusters", Name: "birch"}, {Kind: snapshot.Secret, Namespace: "clusters", Name: "birch-pull"},
		{Kind: snapshot.Namespace, Name: "local-cluster"},
	} {
		if _, presence := s.Get(id.Kind, id.Namespace, id.Name); presence != snapshot.Unknown {
			t.Errorf("%v was left out, so it must be unknown; got %v", id, presence)
		}
	}
}

func TestOnlyASnapshotNamesATarget(t *testing.T) {
	for _, file := range []string{"../../testdata/cases/hs-stuck-neighbour/dump", "../source/dump/testdata/capture-v1alpha1.json"} {
		if got := invoke(t, "explain", "-f", file); got.code != ExitUsage || !strings.Contains(got.stderr, "name a target") {
			t.Errorf("%s: got %+v, want a usage error", file, got)
		}
	}
}

func TestSnapshotUnderAUsersRules(t *testing.T) {
	const widget = `Widget.example.com a/w {age: 1h, finalizers: [example.com/f], annotations: {example.com/key: hunter2}, ` +
		`spec: {mode: locked, password: hunter2, values: {admin: hunter2}}, status: {state: busy, kubeconfig: hunter2}}`
	for when, inexact := range map[string]bool{
		`object.text('spec.mode') == 'locked'`:                     false,
		`object.text('spec.password') != ''`:                       false,
		`object.isSet('spec.password') && object.isSet('spec')`:    false,
		`object.annotation('example.com/key') != ''`:               false,
		`object.annotations().exists(k, k.startsWith('example.'))`: false,
		`object.text('spec') != ''`:                                false,
		`object.texts('spec.values.@values').size() == 1`:          false,
		`object.text('spec').contains('hunter')`:                   true,
		`object.dict('spec.values').exists(k, v, v == 'hunter2')`:  true,
	} {
		rules := must(rulefile.Load(write(t, "rules.yaml", fmt.Sprintf(`{apiVersion: teardown.dev/v1alpha1, kind: Rules, provider: p, controller: varies,
  kinds: [{kind: Widget.example.com, finalizers: [{name: example.com/f, signs: [{when: %q, field: status.state, cause: Paused, summary: It is locked., fix: Unlock it.}]}]}]}`, when))))
		text := take(t, sourceOf(graphtest.Live(graphtest.Objects(t, widget)), rules, "a", graphtest.Now), "widget/w")
		reread := must(dump.Read([]string{"-"}, strings.NewReader(text))).Clusters[0]
		w, _ := reread.Snapshot.Get(schema.GroupKind{Group: "example.com", Kind: "Widget"}, "a", "w")
		if strings.Contains(text, planted) || reread.Subject.Inexact != inexact || (!inexact && w.Text("status.state") != "busy") {
			t.Errorf("%s: want no secret, the evidence, and inexact %t: %s", when, inexact, text)
		}
	}
}

func TestSnapshotKeepsOfANeighbourOnlyWhatTheAnswerNeeds(t *testing.T) {
	const users = `
		Secret clusters/pull {age: 1h, finalizers: [example.com/f]}
		HostedCluster clusters/birch {spec: {infraID: hunter2, pullSecret: {name: pull}, platform: {type: hunter2}}}
		HostedCluster clusters/alder {spec: {infraID: hunter2, pullSecret: {name: hunter2}}}`
	from := sourceOf(graphtest.Live(graphtest.Objects(t, users)), graphtest.Rules(t), "clusters", graphtest.Now)
	text := take(t, from, "secret/pull")
	compact := strings.Join(strings.Fields(text), "")
	if !strings.Contains(compact, `"spec":{"pullSecret":{"name":"pull"}}`) || strings.Contains(text, "alder") || strings.Contains(text, planted) {
		t.Errorf("want the Secret's one user, with only its reference: %s", text)
	}
	if got := invoke(t, "finish", "secret/pull", "--force", "--dry-run", "-f", write(t, "pull.json", text)); !strings.Contains(got.stdout+got.stderr, "birch") {
		t.Errorf("the plan does not name the user that it spares: %+v", got)
	}
}
