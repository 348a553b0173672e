package engine_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/assess"
	"github.com/teardown/teardown/internal/plan"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/upstream"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

const (
	group   = "/subscriptions/s/resourceGroups/g/providers/"
	azure   = "apiGroup: infrastructure.cluster.x-k8s.io, kind: Azure"
	failing = `{type: VMRunning, status: "False", reason: DeletionFailed, severity: Error, message: "RESPONSE 403: AuthorizationFailed"}`
	up      = "{status: {availableReplicas: 1, replicas: 1}}"
	down    = `{status: {conditions: [{type: Available, status: "False", lastTransitionTime: "@1h"}]}}`
)

// machineIn is a Machine of the Cluster i, with its AzureMachine. age is a field, or nothing for one that is live.
func machineIn(namespace, name, age, condition string) string {
	return strings.NewReplacer("NS", namespace, "NAME", name, "AGE", age).Replace(`
		Machine NS/NAME {AGE cluster: i, owners: [Cluster/i], spec: {clusterName: i, infrastructureRef: {` + azure + `Machine, name: NAME}}, status: {nodeRef: {name: NAME}}}
		AzureMachine NS/NAME {AGE cluster: i, owners: [Machine/NAME], spec: {providerID: "azure://` + group + `Microsoft.Compute/virtualMachines/NAME"}, status: {conditions: [` + condition + `]}}`)
}

func newScene(t *testing.T, objects string) scene {
	return scene{cluster: cluster{now: graphtest.Now, objects: graphtest.Objects(t, objects), pace: map[string]time.Duration{}}}
}

// brisk returns options whose periods are short, since every 15 seconds of a wait cost a decision.
func brisk() assess.Options {
	return assess.Options{StuckAfter: 20 * time.Second, FailedAfter: 20 * time.Second, Settle: 5 * time.Second, GracePeriod: new(30 * time.Second)}
}

// dice make a scene and a request from a seed.
type dice struct {
	*rand.Rand
	// age is that of the target and of what its deletion has reached.
	age  string
	pace map[string]time.Duration
}

func (d *dice) oneIn(n int) bool { return d.IntN(n) == 0 }

func pick[T any](d *dice, choices ...T) T { return choices[d.IntN(len(choices))] }

// controller makes the controller of some kinds healthy, slow or dead, and returns its Deployment's fields.
func (d *dice) controller(kinds ...string) string {
	pace := pick(d, 0, 0, time.Second, time.Second, 12*time.Second)
	if pace == 0 {
		return down
	}
	for _, kind := range kinds {
		d.pace[kind] = pace
	}
	return up
}

// machines are those of the Cluster i, with the controllers of Cluster API.
func (d *dice) machines(namespace string) string {
	provider, condition := down, ""
	switch d.IntN(4) {
	case 0:
		provider, condition = up, failing
	case 1, 2:
		provider = d.controller("AzureMachine")
	}
	text := fmt.Sprintf(`
		AzureCluster %[1]s/i {cluster: i, finalizers: [], owners: [Cluster/i], spec: {subscriptionID: s, resourceGroup: g}}
		Deployment %[1]s/capi-provider %[2]s
		Deployment %[1]s/cluster-api %[3]s`, namespace, provider, d.controller("Cluster", "Machine"))
	for i := range 1 + d.IntN(2) {
		text += machineIn(namespace, fmt.Sprint("m", i), pick(d, d.age, d.age, ""), condition)
	}
	return text
}

func (d *dice) hosted() string {
	annotation := pick(d, "", "", upstream.CleanupAnnotation+`: "true"`, upstream.CleanupAnnotation+`: "false"`)
	d.controller("HostedCluster")
	return fmt.Sprintf(`
		HostedCluster c/h {%[1]s annotations: {%[2]s}, spec: {infraID: i, platform: {type: Azure, azure: {subscriptionID: s, resourceGroup: g, location: l}}}, status: {conditions: [%[3]s]}}
		Cluster c-h/i {%[1]s annotations: {hypershift.openshift.io/cluster: c/h}, spec: {infrastructureRef: {`+azure+`Cluster, name: i}}}
		Namespace c-h {labels: {hypershift.openshift.io/hosted-control-plane: "true"}}
		HostedControlPlane c-h/h {owners: [Cluster/i], annotations: {%[2]s}}
		Deployment c-h/control-plane-operator %[4]s
		Secret c/made {labels: {`+upstream.MadeForLabel+`: i}}`,
		d.age, annotation, pick(d, "", "", `{type: ValidOIDCConfiguration, status: "False"}`), d.controller("HostedControlPlane"),
	) + d.machines("c-h")
}

func (d *dice) plain() string {
	const line = "Cluster n/i {%s spec: {paused: %t, infrastructureRef: {" + azure + "Cluster, name: i}}}"
	return fmt.Sprintf(line, d.age, d.oneIn(8)) + d.machines("n")
}

// widgets are of a foreign kind, with shared dependents and cycles.
func (d *dice) widgets() string {
	d.controller("Widget")
	text := fmt.Sprintf("\nWidget.example.test n/w0 {%s finalizers: [example.test/a]}", d.age)
	n := 1 + d.IntN(4)
	for i := 1; i <= n; i++ {
		const line = "\nWidget.example.test n/w%d {owners: [Widget.example.test/w%d, Widget.example.test/w%d], finalizers: [%s]}"
		text += fmt.Sprintf(line, i, d.IntN(i), (i+1+d.IntN(n))%(n+1), pick(d, "", "example.test/a", "example.test/a, example.test/b"))
	}
	return text
}

func (d *dice) namespace() string {
	fields := pick(d, "spec: {finalizers: [kubernetes]}", "finalizers: [example.test/n]")
	if d.age != "" && d.oneIn(2) {
		fields = "spec: {finalizers: []}"
	}
	return fmt.Sprintf("Namespace n {%s %s}\nSecret n/s\n%s", d.age, fields, pick(d, "", "Pod n/p {age: 2h, grace: 1h}")) + d.widgets()
}

func (d *dice) request(target v1alpha1.Ref) plan.Request {
	r := plan.Request{Target: target, Destroy: d.oneIn(3) || (d.age == "" && !d.oneIn(8)), Options: brisk()}
	r.Options.Force = !d.oneIn(3)
	r.Options.GracePeriod = pick(d, new(time.Duration(0)), r.Options.GracePeriod)
	r.Options.OrphanAfter = pick(d, nil, nil, new(10*time.Second))
	if d.oneIn(6) {
		r.Options.Grounds = []v1alpha1.Grounds{v1alpha1.GroundsGone, pick(d, v1alpha1.GroundsForced, v1alpha1.GroundsProviderFailed)}
	}
	if target.GroupKind() == upstream.HostedCluster && d.oneIn(2) {
		r.Infra = &plan.Infra{}
	}
	if r.Infra != nil || d.oneIn(2) {
		r.Clouds = []string{v1alpha1.ProviderAzure}
	}
	r.Workload = plan.Workload{Cleanup: pick(d, nil, nil, new(true), new(true), new(false)), Ourselves: d.oneIn(6), NoAccess: d.oneIn(10)}
	return r
}

// roll makes a scene, and a request for one of its objects.
func (d *dice) roll(t *testing.T) (scene, plan.Request) {
	d.age, d.pace = pick(d, "", "age: 1h,"), map[string]time.Duration{}
	d.controller("Namespace")
	text := pick(d, d.hosted, d.hosted, d.hosted, d.plain, d.plain, d.namespace, d.namespace, d.widgets)()
	s := newScene(t, text)
	s.pace, s.collects, s.lagging = d.pace, !d.oneIn(4), d.oneIn(3)
	s.reachable, s.machines = !d.oneIn(4), pick(d, v1alpha1.ResourcePresent, v1alpha1.ResourcePresent, v1alpha1.ResourceAbsent)
	s.volumes, s.infra = []string{group + "Microsoft.Compute/disks/data"}, []string{group + "Microsoft.Network/virtualNetworks/net"}
	if d.oneIn(12) {
		s.sign = pick(d, v1alpha1.ElsewhereRestored, v1alpha1.ElsewhereSelf)
	}
	if d.oneIn(5) {
		o := pick(d, s.objects...)
		*pick(d, &s.unlisted, &s.denied, &s.ignored) = o.Kind.Kind
		// A kind without objects is not served, so a bystander keeps the fault from mending itself.
		other := &snapshot.Object{Kind: o.Kind, Version: o.Version, Namespace: lo.Ternary(o.Namespace == "", "", "other"), Name: "other", UID: "other"}
		s.objects = append(s.objects, other)
	}
	target := s.objects[0]
	if d.oneIn(5) {
		target = pick(d, s.objects...)
	}
	request := d.request(target.Ref())
	t.Logf("objects: %s\nscene: %+v\nrequest: %+v", text, s, request)
	return s, request
}
