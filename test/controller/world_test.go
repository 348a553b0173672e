package controller_test

import (
	"crypto/tls"
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/record"
	"github.com/teardown/teardown/test/controlplane"
	"github.com/teardown/teardown/test/fixture"
	"github.com/teardown/teardown/test/kinds"
	"github.com/teardown/teardown/test/standin"
	"github.com/teardown/teardown/test/standin/provider"
)

const enforcing = "rbac.enforce=true"

var (
	policyKind = v1alpha1.GroupVersion.WithKind("TeardownPolicy")
	recordKind = v1alpha1.GroupVersion.WithKind(record.Kind)
	forbidden  = provider.Behaviour{Mode: provider.Forbidden}
)

// ours puts a cluster into the release's shard.
func (r *release) ours(spec fixture.Spec) fixture.Spec {
	labels := map[string]string{"shard": r.name}
	maps.Copy(labels, spec.Labels)
	spec.Namespace, spec.Labels = r.name, labels
	return spec
}

func (r *release) hosted(spec fixture.Spec) *fixture.Cluster { return r.env.Hosted(r, r.ours(spec)) }

// stuck makes an Azure cluster whose machines have failed to delete for an hour,
// and whose controllers are dead, so that whatever changes is the product's doing.
func (r *release) stuck(spec fixture.Spec) *fixture.Cluster {
	spec.Static, spec.Provider, spec.Machines = true, forbidden, max(spec.Machines, 1)
	c := r.hosted(spec)
	c.MarkDeleting(r)
	c.Age(r, time.Hour)
	return c
}

// testHold keeps an object until the controller has seen what the test is about.
const testHold = "example.com/hold"

func policyObject(t fixture.T, name, spec string) *standin.Object {
	o := standin.New(policyKind, "", name)
	var fields map[string]any
	fixture.Must(t, yaml.Unmarshal([]byte("{"+spec+"}"), &fields))
	o.Object["spec"] = fields
	return o
}

// policy creates one that is limited to the release's shard.
func (r *release) policy(spec string) fixture.Ref {
	r.Helper()
	o := policyObject(r, r.env.Name("policy"), spec)
	standin.Set(o, r.name, "spec", "selector", "matchLabels", "shard")
	fixture.Must(r, r.env.Client.Create(r.Context(), o, client.FieldValidation("Strict")))
	return fixture.RefOf(o)
}

func (r *release) set(ref fixture.Ref, value any, path ...string) {
	r.env.Edit(r, ref, func(o *standin.Object) { standin.Set(o, value, path...) })
}

func recordOf(c *fixture.Cluster) fixture.Ref {
	t := c.Target
	return fixture.Ref{Kind: recordKind, Name: record.Name(v1alpha1.Ref{Kind: t.Kind.Kind, Namespace: t.Namespace, Name: t.Name, UID: t.UID})}
}

// await waits until the cluster's record has the condition, given as Type=Status/Reason or a prefix of that.
func (r *release) await(c *fixture.Cluster, want string) (found *record.Record) {
	r.Helper()
	fixture.Eventually(r, func() error {
		o := r.env.Find(r, recordOf(c))
		if o == nil {
			return fmt.Errorf("%s has no record", c.Target)
		}
		found = convert[record.Record](r.T, o)
		for _, c := range found.Status.Conditions {
			if strings.HasPrefix(fmt.Sprintf("%s=%s/%s", c.Type, c.Status, c.Reason), want) {
				return nil
			}
		}
		return fmt.Errorf("the record of %s lacks %s: %+v\n%+v", c.Target, want, found.Status.Conditions, found.Status.Blockers)
	})
	return found
}

func message(r *record.Record, conditionType string) string {
	return meta.FindStatusCondition(r.Status.Conditions, conditionType).Message
}

// assertAccounts fails unless the record names one release per machine, and exactly their resources as leaks.
func (r *release) assertAccounts(c *fixture.Cluster, got *record.Record, grounds v1alpha1.Grounds) {
	r.Helper()
	var want, released []string
	for _, machine := range c.InfraMachines {
		want = append(want, fmt.Sprint(machine.UID, grounds))
	}
	for _, release := range got.Status.Releases {
		released = append(released, fmt.Sprint(release.Object.UID, release.Grounds))
	}
	if diff := cmp.Diff(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(released))); diff != "" {
		r.Errorf("releases (-want +got):\n%s", diff)
	}
	r.assertLeaks(got, c.Resources())
}

func (r *release) assertLeaks(got *record.Record, want []string) {
	r.Helper()
	var leaks []string
	for _, leak := range record.Leaks(got, false) {
		leaks = append(leaks, leak.ID)
	}
	fold := func(ids []string) []string {
		return slices.Sorted(slices.Values(strings.Fields(strings.ToLower(strings.Join(ids, " ")))))
	}
	if diff := cmp.Diff(fold(want), fold(leaks)); diff != "" || got.Status.Leaks != len(want) {
		r.Errorf("status.leaks is %d; leaks (-want +got):\n%s", got.Status.Leaks, diff)
	}
}

func (r *release) assertHeld(c *fixture.Cluster) {
	r.Helper()
	r.env.AssertHeld(r, kinds.ProviderFinalizer(c.Platform.Machine()), c.InfraMachines...)
}

func (r *release) requests() []controlplane.Request {
	requests, err := r.env.Requests(r.account.Name)
	fixture.Must(r, err)
	return requests
}

// changes lists the controller's attempts to write anything but its own objects.
func (r *release) changes() (changes []controlplane.Request) {
	for _, request := range r.requests() {
		own := request.Group == "teardown.dev" || request.Resource == "events" || request.Resource == "leases" || strings.HasSuffix(request.Resource, "reviews")
		if request.IsWrite() && !own {
			changes = append(changes, request)
		}
	}
	return changes
}

func (r *release) awaitEvent(on fixture.Ref, reason, text string) {
	r.Helper()
	fixture.Eventually(r, func() error {
		var events corev1.EventList
		fixture.Must(r, r.env.Client.List(r.Context(), &events, client.MatchingFields{"involvedObject.name": on.Name, "reason": reason}))
		if slices.ContainsFunc(events.Items, func(e corev1.Event) bool { return strings.Contains(e.Message, text) }) {
			return nil
		}
		return fmt.Errorf("%s has no %s event with %q: %v", on, reason, text, events.Items)
	})
}

// scraping lets the controller's own account read its metrics.
const scraping = "metrics.readers[0].name=$NAME,metrics.readers[0].namespace=$NAME"

func (r *release) awaitMetrics(p *process, lines ...string) {
	r.Helper()
	fixture.Eventually(r, func() error {
		code, body := get("https://"+p.metrics+"/metrics", r.account.Config.BearerToken)
		have := slices.DeleteFunc(strings.Split(body, "\n"), func(line string) bool { return !strings.HasPrefix(line, "teardown_") })
		for _, line := range lines {
			if !slices.Contains(have, line) {
				return fmt.Errorf("/metrics (%d) lacks %s:\n%s", code, line, strings.Join(have, "\n"))
			}
		}
		return nil
	})
}

// The controller under test signs its own certificate.
var browser = &http.Client{Timeout: 20 * time.Second, Transport: &http.Transport{TLSClientConfig: &tls.Config{InsecureSkipVerify: true}}}

func get(url, token string) (code int, body string) {
	request, err := http.NewRequest(http.MethodGet, url, nil)
	if err != nil {
		return 0, err.Error()
	}
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := browser.Do(request)
	if err != nil {
		return 0, err.Error()
	}
	defer response.Body.Close()
	data, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(data)
}
