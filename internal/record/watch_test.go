package record_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/catalog"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/internal/waitgraph"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

// vary replaces pairs of old and new text.
func vary(text string, pairs ...string) string { return strings.NewReplacer(pairs...).Replace(text) }

func reporting(reason string) string {
	return vary(machine, "status: {}", `status: {conditions: [{type: InstanceReady, status: "False", reason: `+reason+`}]}`)
}

func TestAFinalizerThatGoesWithoutUs(t *testing.T) {
	const (
		presumed, abandoned = v1alpha1.BasisPresumed, v1alpha1.BasisAbandoned
		unverified          = v1alpha1.BasisUnverified
		controlPlane        = `HostedControlPlane c-h/h {status: {conditions: [{type: ValidAWSIdentityProvider, status: "True"}]}}` + "\n"
	)
	failing, trying, deleted := reporting("DeletingFailed"), reporting("Deleting"), reporting("Deleted")
	old := func(text string) string {
		return vary(text, "age: 2m", "age: 2h, owners: [Machine/m]") + "\nMachine c-h/m {age: 2h, cluster: i}"
	}
	distrusted := vary(cluster, `Provider, status: "True"`, `Provider, status: "Unknown"`)
	down := vary(cluster, "status: {availableReplicas: 1}", "spec: {replicas: 0}")
	paused := vary(machine, "annotations: {}", "annotations: {cluster.x-k8s.io/paused: ''}")
	const plain = "Cluster c-h/i {age: 1m}\n"

	for name, c := range map[string]struct {
		// looks show the machine, and after shows the cluster without it. went is its final state.
		looks, after []string
		went         string
		want         v1alpha1.Basis
	}{
		"a healthy provider deleted it": {looks: []string{cluster + machine}, want: presumed},
		"it was at work":                {looks: []string{cluster + trying}, want: presumed},

		"it was failing":              {looks: []string{cluster + failing}, want: abandoned},
		"it failed at the last":       {looks: []string{cluster + trying}, went: failing, want: abandoned},
		"it failed, and tried again":  {looks: []string{cluster + failing, cluster + trying}, want: unverified},
		"it failed, and then did not": {looks: []string{cluster + failing, cluster + machine}, want: presumed},
		"it failed, and finished":     {looks: []string{cluster + failing}, went: deleted, want: presumed},

		"it was stuck in silence":  {looks: []string{cluster + old(machine)}, want: abandoned},
		"it was slow and finished": {looks: []string{cluster + old(machine)}, went: old(deleted), want: presumed},

		"its provider was down":   {looks: []string{down + machine}, after: []string{down}, want: abandoned},
		"went down at the last":   {looks: []string{cluster + machine}, after: []string{down}, want: abandoned},
		"was down and came back":  {looks: []string{down + old(machine), cluster + old(machine)}, want: presumed},
		"went with the cluster":   {looks: []string{cluster + machine}, after: []string{vary(cluster, "capi-provider", "other")}, want: presumed},
		"was never seen":          {looks: []string{plain + machine}, after: []string{plain}, want: unverified},
		"was never seen, but did": {looks: []string{plain + machine}, after: []string{plain}, went: deleted, want: presumed},

		"it was paused":         {looks: []string{cluster + paused}, want: abandoned},
		"and not yet deleting":  {looks: []string{cluster + vary(paused, "age: 2m, ", "")}, want: abandoned},
		"and was then unpaused": {looks: []string{cluster + old(paused), cluster + old(machine)}, want: presumed},

		"HyperShift had no faith in its credentials": {looks: []string{distrusted + machine}, after: []string{distrusted}, want: abandoned},
		"lost it in the step that strips":            {looks: []string{cluster + machine}, after: []string{distrusted}, want: abandoned},
		"which only the control plane shows":         {looks: []string{cluster + machine}, after: []string{cluster + vary(controlPlane, "True", "Unknown")}, want: abandoned},
		"which shows only a moment later":            {looks: []string{cluster + machine}, after: []string{cluster, distrusted}, want: abandoned},
		"lost it when the control plane had gone":    {looks: []string{cluster + machine}, after: []string{distrusted}, went: controlPlane, want: presumed},
		"had it back": {looks: []string{distrusted + machine, cluster + machine}, want: presumed},
	} {
		t.Run(name, func(t *testing.T) {
			book := open()
			for _, text := range c.looks {
				if observe(t, book, text); !only(t, book).IsPending() {
					t.Fatalf("it is settled while its machine still exists: %+v", only(t, book))
				}
			}
			if c.after == nil {
				c.after = []string{cluster}
			}
			for _, text := range c.after {
				observeAfter(t, book, text, c.went)
			}
			r := only(t, book)
			if r.Basis != c.want || r.IsLeak() != (c.want == abandoned) || r.IsPresumed() != (c.want == presumed) {
				t.Errorf("got %+v, want %s", r, c.want)
			}
			book.Finish(graphtest.Now)
			if got := record.Clean(record.Merge(nil, book.Record())); got != (c.want == presumed) {
				t.Errorf("clean is %t", got)
			}
		})
	}
}

func TestOnlyAMarkSaysThatAMachineWasMoved(t *testing.T) {
	paused := vary(machine, "age: 2m, ", "", "annotations: {}", "annotations: {cluster.x-k8s.io/paused: ''}")
	moved := vary(paused, "annotations: {", "annotations: {clusterctl.cluster.x-k8s.io/delete-for-move: '', ")
	for went, want := range map[string]v1alpha1.ResourceState{paused: v1alpha1.ResourceUnknown, moved: v1alpha1.ResourceRetained} {
		book := open()
		observe(t, book, cluster+paused)
		observeAfter(t, book, cluster, went)
		// Either way no sweep may reach it.
		if r := only(t, book); r.State != want || (r.IsLeak() && !book.Record().Spec.MayHaveMoved) {
			t.Errorf("got %+v and %+v, want %s", r, book.Record().Spec, want)
		}
	}
}

func TestAWatcherKnowsBetterThanAReader(t *testing.T) {
	for text, leak := range map[string]bool{machine: false, reporting("DeletingFailed"): true} {
		watcher := open()
		observe(t, watcher, cluster+text)
		reader := record.Open(watcher.Record().DeepCopy(), false)
		if observe(t, reader, cluster); only(t, reader).Basis != v1alpha1.BasisUnwatched || !only(t, reader).IsLeak() {
			t.Fatalf("a reader got %+v", only(t, reader))
		}
		overtaken := watcher.Clone()
		overtaken.Saved(reader.Record().DeepCopy())
		for _, book := range []*record.Ledger{watcher, overtaken} {
			observe(t, book, cluster)
			for _, merged := range []*record.Record{record.Merge(reader.Record(), book.Record()), record.Merge(book.Record(), reader.Record())} {
				if got := merged.Status.Resources[0]; got.IsLeak() != leak || got.Basis == v1alpha1.BasisUnwatched {
					t.Errorf("got %+v, want a leak: %t", got, leak)
				}
			}
		}
	}
}

func TestAServiceThatWentUnwatchedIsALeakOnlyIfItWasStuck(t *testing.T) {
	const service = "Service n/s {age: AGE, finalizers: [service.kubernetes.io/load-balancer-cleanup], status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}}"
	for age, leak := range map[string]bool{"1m": false, "1h": true} {
		book := open()
		book.Diagnose(observe(t, book, vary(service, "AGE", age)).Deletion)
		book = record.Open(book.Record(), false)
		book.LookAfter(waitgraph.Unrooted(graphtest.Live(nil), graphtest.Rules(t)), record.Past{}, graphtest.Now)
		book.Finish(graphtest.Now)
		if r := record.Merge(nil, book.Record()); (r.Status.Leaks == 1) != leak || record.Clean(r) {
			t.Errorf("after %s: %+v", age, r.Status)
		}
	}
}

func TestTheLastTraceIsKept(t *testing.T) {
	const (
		owner    = `Machine c-h/m {age: 2m, cluster: i, spec: {providerID: "aws:///z/i-0abc", infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachine, name: m}}}` + "\n"
		endpoint = `AWSEndpointService c-h/e {age: 2m, finalizers: [hypershift.openshift.io/hypershift-operator-finalizer], status: {endpointID: vpce-1}}` + "\n"
		acme     = `AcmeMachine.infrastructure.cluster.x-k8s.io c-h/m {age: 2h, cluster: i, finalizers: [acme.test/cleanup], spec: {providerID: "acme://1"}}`
	)
	group := vary(cluster, "status: {conditions: [", "status: {platform: {aws: {defaultWorkerSecurityGroupID: sg-1}}, conditions: [")
	for name, c := range map[string]struct {
		looks []string
		want  []string
	}{
		"a Machine without its provider's":   {[]string{cluster + owner}, []string{"i-0abc"}},
		"whose provider's has no finalizer":  {[]string{cluster + owner + vary(machine, "age: 2m", "finalizers: []")}, []string{"i-0abc"}},
		"whose provider's was seen to go":    {[]string{cluster + owner + machine, cluster + vary(owner, "age: 2m", "age: 3m")}, nil},
		"whose provider's gains a finalizer": {[]string{cluster + owner + vary(machine, "age: 2m", "finalizers: []"), cluster + owner + machine}, nil},
		"of any provider":                    {[]string{cluster + vary(owner, "aws:///z/i-0abc", "gce://p/z/m", "AWSMachine", "GCPMachine")}, []string{"gce://p/z/m"}},
		"that was moved":                     {[]string{cluster + vary(owner, "cluster: i,", "cluster: i, annotations: {clusterctl.cluster.x-k8s.io/delete-for-move: ''},")}, nil},
		"a finalizer of any name":            {[]string{cluster + acme}, []string{"acme://1"}},
		"a finalizer that was stripped":      {[]string{cluster + endpoint}, []string{"vpce-1"}},
		"but for a stranger's":               {[]string{cluster + vary(machine, "age: 2m", "age: 2m, finalizers: [acme.test/audit]")}, []string{"i-0abc"}},
		"the default security group":         {[]string{group}, []string{"sg-1"}},
		"that HyperShift says it deleted":    {[]string{vary(group, "conditions: [", `conditions: [{type: AWSDefaultSecurityGroupDeleted, status: "True"}, `)}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			book := open()
			for _, text := range append(c.looks, cluster) {
				observe(t, book, text)
			}
			book.Finish(graphtest.Now)
			var got []string
			for _, leak := range record.Leaks(book.Record(), false) {
				got = append(got, leak.ID)
			}
			if !slices.Equal(got, c.want) {
				t.Errorf("got the leaks %v, want %v", got, c.want)
			}
		})
	}
}

func TestATraceIsNoLeakWhileItsObjectLives(t *testing.T) {
	book := open()
	observe(t, book, cluster+`Machine c-h/m {cluster: i, spec: {providerID: "aws:///z/i-0abc", infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachine, name: m}}}`)
	if r := only(t, book); !r.IsPending() {
		t.Errorf("a sweep could reach the instance of a Machine that is still there: %+v", r)
	}
}

func TestARuleThatFailsIsAGapWithoutARelease(t *testing.T) {
	const rules = `apiVersion: teardown.dev/v1alpha1
kind: Rules
provider: Acme
kinds:
  - kind: Widget.acme.test
    finalizers:
      - name: acme.test/f
        guards:
          - {type: Thing, ids: "object.texts('spec.ids')[0]"}
`
	c, err := catalog.Load(catalog.File{Name: "acme.yaml", Text: []byte(rules)})
	if err != nil {
		t.Fatal(err)
	}
	for ids, fails := range map[string]bool{"[]": true, "[one]": false} {
		book := open()
		widgets := graphtest.Objects(t, "Widget.acme.test n/w {finalizers: [acme.test/f], spec: {ids: "+ids+"}}")
		book.LookAfter(waitgraph.Unrooted(graphtest.Live(widgets), c), record.Past{Earlier: widgets}, graphtest.Now)
		if gaps := strings.Join(book.Record().Status.Gaps, ""); strings.Contains(gaps, "acme.yaml:9") != fails {
			t.Errorf("with the ids %s, the gaps are %q", ids, gaps)
		}
	}
}

func TestARecordKeepsItsLastCause(t *testing.T) {
	book := open()
	for _, cause := range []v1alpha1.Cause{v1alpha1.CausePaused, v1alpha1.CauseCredentialsInvalid, v1alpha1.CauseUnknown} {
		book.Diagnose(v1alpha1.Deletion{State: v1alpha1.StateStuck, Blockers: []v1alpha1.Blocker{{Cause: cause}}})
	}
	book.Diagnose(v1alpha1.Deletion{State: v1alpha1.StateProgressing})
	book.Finish(graphtest.Now)
	if got := record.Merge(nil, book.Record()).Status.Cause; got != v1alpha1.CauseCredentialsInvalid {
		t.Errorf("got %q", got)
	}
}
