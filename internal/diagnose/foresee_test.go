package diagnose_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/diagnose"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
	"github.com/teardown/teardown/internal/workload"
)

// liveCluster is healthy. Each row adds to it, or replaces a word in capitals, which is otherwise left out.
const liveCluster = `
	Cluster n/c {spec: {CLUSTER infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AzureCluster, name: c}}, status: {PROBE}}
	Machine n/m {cluster: c, annotations: {HOOKS}, spec: {LIMIT clusterName: c, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AzureMachine, name: m}}, status: {nodeRef: {name: node}}}
	Machine n/cp {cluster: c, labels: {cluster.x-k8s.io/control-plane: ''}, spec: {clusterName: c}, status: {nodeRef: {name: cp}}}
	AzureMachine n/m {cluster: c, owners: [Machine/m], status: {MACHINE}}
	AzureCluster n/c {cluster: c, spec: {identityRef: {name: id}}, status: {INFRA}}
	AzureClusterIdentity n/id {finalizers: [azurecluster.infrastructure.cluster.x-k8s.io/a], spec: {type: ServicePrincipal, clientSecret: {name: login, namespace: vault}}}
	Secret vault/login
	Namespace n` + capi + capz

var blanks = strings.NewReplacer("CLUSTER", "", "PROBE", "", "HOOKS", "", "LIMIT", "", "MACHINE", "", "INFRA", "")

type forecastRow struct {
	// target is Cluster n/c unless it is set.
	target string
	change []string
	more   string
	// want lists the findings, with a ? after each that is only likely. says is in the first one's fault, summary or fix.
	want, says string
}

func (row forecastRow) graph(t *testing.T, text string) *waitgraph.Graph {
	t.Helper()
	objects := graphtest.Objects(t, blanks.Replace(strings.NewReplacer(row.change...).Replace(text))+"\n"+row.more)
	target, ok := lo.Find(objects, func(o *snapshot.Object) bool { return o.String() == lo.CoalesceOrEmpty(row.target, "Cluster n/c") })
	if !ok {
		t.Fatalf("there is no %s", row.target)
	}
	return waitgraph.Build(graphtest.Live(objects), graphtest.Rules(t), target)
}

func checkForecasts(t *testing.T, text string, rows map[string]forecastRow) {
	t.Helper()
	for name, row := range rows {
		t.Run(name, func(t *testing.T) {
			blockers := diagnose.Explain(row.graph(t, text), options).WouldBlock
			got := lo.Map(blockers, func(b v1alpha1.Blocker, _ int) string {
				return b.Object.Kind + ":" + string(b.Cause) + lo.Ternary(b.Likely, "?", "")
			})
			slices.Sort(got)
			if got := strings.Join(got, " "); got != row.want {
				t.Fatalf("got %q, want %q: %+v", got, row.want, blockers)
			}
			for _, b := range blockers {
				checkForeseen(t, b)
			}
			b := lo.FirstOrEmpty(blockers)
			if said := fmt.Sprint("fault ", lo.FromPtr(b.Fault), ". ", b.Summary, " ", b.Remedy.Summary, " $ ", b.Remedy.Command); !strings.Contains(said, row.says) {
				t.Errorf("%q lacks %q", said, row.says)
			}
		})
	}
}

func notReady(message string) string {
	return "conditions: [{type: Ready, status: 'False', reason: Failed, lastTransitionTime: '@3h', message: \"" + message + "\"}]"
}

const expired = "AADSTS7000222: The provided client secret keys for app 'a' are expired."

func TestForeseeFailingCredentials(t *testing.T) {
	says := func(message string) []string { return []string{"MACHINE", notReady(message)} }
	denied := func(action string) []string {
		return says("failed to create or update resource: RESPONSE 403 ERROR CODE: AuthorizationFailed: no authorization to perform action 'Microsoft.Compute/virtualMachines/" +
			action + "'. If access was recently granted, please refresh your credentials.")
	}
	const machine = "AzureMachine:CredentialsInvalid"
	checkForecasts(t, liveCluster, map[string]forecastRow{
		"healthy":                        {},
		"an expired secret":              {change: says(expired), want: machine, says: "fault AzureClusterIdentity n/id"},
		"on the infrastructure cluster":  {change: []string{"INFRA", notReady(expired)}, want: "AzureCluster:CredentialsInvalid"},
		"there, for one of its machines": {target: "Machine n/m", change: []string{"INFRA", notReady(expired)}, want: machine},
		"in a failure field":             {change: []string{"MACHINE", `failureMessage: "` + expired + `"`}, want: machine + "?"},
		"in an event":                    {more: event("AzureMachine", "m", "ReconcileError", "RESPONSE 401", "5m"), want: machine},
		"in an old event":                {more: event("AzureMachine", "m", "ReconcileError", "RESPONSE 401", "30m")},
		"in an event before a recovery": {
			change: []string{"MACHINE", "conditions: [{type: Ready, status: 'True', lastTransitionTime: '@2m'}]"},
			more:   event("AzureMachine", "m", "ReconcileError", "RESPONSE 401", "5m"),
		},
		"it may not read":         {change: denied("read"), want: machine},
		"it may not create":       {change: denied("write")},
		"it may not launch":       {change: says("UnauthorizedOperation: not authorized to perform: ec2:RunInstances")},
		"a policy forbids a size": {change: says("RESPONSE 403 ERROR CODE: RequestDisallowedByPolicy")},
		"a quota":                 {change: says("RESPONSE 403: the quota is exceeded")},
		"a lasting outage":        {change: says("authentication failed: dial tcp: i/o timeout"), want: "AzureMachine:ProviderDeletionFailed?"},
		"a new one":               {change: []string{"MACHINE", strings.Replace(notReady("dial tcp: i/o timeout"), "3h", "1m", 1)}},
		"other data is missing":   {change: says(`secrets \"bootstrap\" not found`)},
		"the Secret is gone":      {change: []string{"Secret vault/login", "Secret vault/other"}, want: "AzureCluster:DependencyMissing AzureMachine:DependencyMissing", says: "fault Secret vault/login"},
	})
	checkForecasts(t, "Deployment hypershift/operator"+up, map[string]forecastRow{
		"a hosted cluster's identity": {
			target: "HostedCluster a/c", want: "HostedCluster:CredentialsInvalid",
			more: "HostedCluster a/c {spec: {platform: {type: AWS}}, status: {conditions: [{type: ValidAWSIdentityProvider, status: 'False'}]}}",
		},
		"not yet checked": {target: "HostedCluster a/c", more: "HostedCluster a/c {spec: {platform: {type: AWS}}, status: {conditions: [{type: ValidAWSIdentityProvider, status: Unknown}]}}"},
		"an operator without rules": {
			target: "Box n/box", more: "Box.acme.test n/box {finalizers: [acme.test/box], status: {" + notReady("401 Unauthorized") + "}}", want: "Box:CredentialsInvalid?",
		},
		"a fetch": {
			target: "GitRepository n/r",
			more:   "GitRepository.source.toolkit.fluxcd.io n/r {finalizers: [finalizers.fluxcd.io], status: {" + notReady("authentication required") + "}}\nDeployment flux-system/source-controller" + up,
		},
	})
}

func TestForeseeAStoppedController(t *testing.T) {
	const both = "AzureCluster:ControllerAbsent AzureMachine:ControllerAbsent"
	lease := func(age string) string {
		return "Lease capz-system/controller-leader-election-capz {spec: {holderIdentity: a, leaseDurationSeconds: 15, renewTime: '@" + age + "'}}"
	}
	checkForecasts(t, liveCluster, map[string]forecastRow{
		"scaled to zero":   {change: []string{capz, "\nDeployment capz-system/capz-controller-manager {spec: {replicas: 0}}"}, want: both, says: "--replicas=1"},
		"uninstalled":      {change: []string{capz, ""}, want: "AzureCluster:ControllerAbsent? AzureMachine:ControllerAbsent?", says: "before the deletion"},
		"its leader hangs": {more: lease("1h"), want: both, says: "rollout restart"},
		"its leader leads": {more: lease("1s")},
	})
	const box = `Box.acme.test n/box {finalizers: [acme.test/box]}
		CustomResourceDefinition boxs.acme.test {finalizers: [], labels: {operators.coreos.com/crate: ''}}
		Deployment ops/acme {labels: {operators.coreos.com/crate: ''}, spec: {replicas: 0}}`
	checkForecasts(t, box, map[string]forecastRow{
		"an operator that its package names": {target: "Box n/box", want: "Box:ControllerAbsent", says: "fault Deployment ops/acme"},
		"which runs":                         {target: "Box n/box", change: []string{"spec: {replicas: 0}", "status: {availableReplicas: 1}"}},
		"one that only its name suggests":    {target: "Box n/box", change: []string{"labels: {operators.coreos.com/crate: ''}, spec", "spec"}, want: "Box:ControllerAbsent?"},
		"a stranger's finalizer":             {target: "Box n/box", change: []string{"[acme.test/box]", "[audit.example/log]", "ops/acme", "ops/audit"}},
		"one that may run under any name":    {target: "Box n/box", change: []string{"ops/acme {labels: {operators.coreos.com/crate: ''},", "ops/other {"}},
	})
}

func TestALeaseThatWasDumpedEarlyIsNoFinding(t *testing.T) {
	for lease, want := range map[string]string{
		"holderIdentity: a, renewTime: '@10m'": "",
		"holderIdentity: a, renewTime: '@2h'":  "Cluster:ControllerAbsent",
		"renewTime: '@10m'":                    "Cluster:ControllerAbsent",
	} {
		objects := graphtest.Objects(t, "Cluster n/c"+capi+"Lease x/last {spec: {renewTime: '@1s'}}\nLease capi-system/controller-leader-election-capi {spec: {"+lease+"}}")
		if got := summarize(explain(t, graphtest.Dump(objects), objects[0]).WouldBlock); got != want {
			t.Errorf("%s: got %q, want %q", lease, got, want)
		}
	}
}

func TestForeseeHooks(t *testing.T) {
	hook := func(key, owner string) []string {
		return []string{"HOOKS", key + ": '" + owner + "'"}
	}
	const (
		terminate = "pre-terminate.delete.hook.machine.cluster.x-k8s.io/"
		drain     = "pre-drain.delete.hook.machine.cluster.x-k8s.io/a"
		kubeadm   = "Deployment capi-kubeadm-control-plane-system/capi-kubeadm-control-plane-controller-manager"
		extension = "ExtensionConfig.runtime.cluster.x-k8s.io e {spec: {clientConfig: {service: {namespace: x, name: hook}}}, status: {handlers: [{requestHook: {hook: BeforeClusterDelete}}]}}"
	)
	classy := []string{"CLUSTER", "topology: {version: v1},"}
	checkForecasts(t, liveCluster, map[string]forecastRow{
		"nobody's":                     {change: hook(terminate+"a", "keeper"), want: "Machine:LifecycleHook", says: "It would wait for the hook"},
		"its owner runs":               {change: hook(terminate+"a", "keeper"), more: "Deployment ops/keeper" + up},
		"its owner is down":            {change: hook(terminate+"a", "keeper"), more: "Deployment ops/keeper" + down, want: "Machine:LifecycleHook", says: "fault Deployment ops/keeper"},
		"kubeadm's":                    {change: hook(terminate+"kcp-cleanup", ""), more: kubeadm + up},
		"kubeadm's, which is down":     {change: hook(terminate+"kcp-cleanup", ""), more: kubeadm + down, want: "Machine:ControllerAbsent"},
		"pre-drain, of a Machine":      {target: "Machine n/m", change: hook(drain, "keeper"), want: "Machine:LifecycleHook"},
		"pre-drain, of a cluster":      {change: hook(drain, "keeper")},
		"pre-drain, of a namespace":    {target: "Namespace n", change: hook(drain, "keeper")},
		"before the Cluster's delete":  {change: classy, more: extension, want: "Cluster:LifecycleHook", says: "fault ExtensionConfig e"},
		"an extension that fails open": {change: classy, more: strings.Replace(extension, "{requestHook", "{failurePolicy: Ignore, requestHook", 1)},
		"a Cluster without a class":    {more: extension},
	})
	const annotated = "Cluster n/c {annotations: {before-cluster-delete.hook.cluster.cluster.x-k8s.io/a: keeper}, spec: {topology: {version: v1}}}" + capi
	checkForecasts(t, annotated, map[string]forecastRow{
		"a Cluster's annotation": {want: "Cluster:LifecycleHook", says: "cluster.x-k8s.io/a-"},
		"whose owner runs":       {more: "Deployment ops/keeper" + up},
	})
}

func TestForeseeAPause(t *testing.T) {
	hosted := hostedCluster("a", "", 0) + "Deployment hypershift/operator" + up + "Deployment clusters-a/cluster-api" + up
	pausedCluster := []string{"clusters/a}}", "clusters/a}, spec: {paused: true}}"}
	checkForecasts(t, hosted, map[string]forecastRow{
		"healthy":                 {target: "HostedCluster clusters/a"},
		"HyperShift will lift it": {target: "HostedCluster clusters/a", change: pausedCluster},
		"but not for a NodePool":  {target: "NodePool clusters/a", change: pausedCluster, want: "MachineDeployment:Paused MachineSet:Paused"},
		"a NodePool's own": {
			target: "HostedCluster clusters/a", want: "MachineDeployment:Paused", says: `"pausedUntil":null`,
			change: []string{"{clusterName: a}", "{clusterName: a, pausedUntil: 'true'}", "clusters/a}, owners: [Cluster/id]}", "clusters/a, cluster.x-k8s.io/paused: ''}, owners: [Cluster/id]}"},
		},
	})
	checkForecasts(t, "Cluster n/c {spec: {paused: true}, labels: {}}"+capi, map[string]forecastRow{
		"a restored copy": {change: []string{"{}", "{velero.io/restore-name: r}"}, want: "Cluster:Paused", says: "does not live on elsewhere"},
	})
}

func webhookFor(group, resource, operation, namespace string) string {
	return fmt.Sprintf("ValidatingWebhookConfiguration.admissionregistration.k8s.io w {webhooks: [{name: w.test, clientConfig: {service: {namespace: %s, name: hook}}, "+
		"rules: [{apiGroups: ['%s'], resources: [%s], operations: [%s]}]}]}\n", namespace, group, resource, operation)
}

func served(namespace string) string {
	return "Service " + namespace + "/hook\nEndpointSlice.discovery.k8s.io " + namespace + "/hook {labels: {kubernetes.io/service-name: hook}, endpoints: [{conditions: {ready: true}}]}\n"
}

func aggregated(namespace, available string) string {
	return "APIService.apiregistration.k8s.io v1.m.test {spec: {service: {namespace: " + namespace + ", name: api}}, status: {conditions: [{type: Available, status: '" + available + "'}]}}\n"
}

func TestForeseeDeadMachinery(t *testing.T) {
	machines := func(operation string) string {
		return webhookFor("infrastructure.cluster.x-k8s.io", "azuremachines", operation, "x")
	}
	const (
		conversion = "CustomResourceDefinition azuremachines.infrastructure.cluster.x-k8s.io {finalizers: [], labels: {cluster.x-k8s.io/v1beta1: a}, " +
			"spec: {versions: [{name: a}, {name: b}], conversion: {webhook: {clientConfig: {service: {namespace: x, name: hook}}}}}}\n"
		settings = "ConfigMap n/a {owners: [Cluster/c]}\nConfigMap n/b\n"
		pod      = "Pod n/p {spec: {nodeName: a}, status: {phase: Running}}\nNode a {status: {conditions: [{type: Ready, status: Unknown}]}}"
	)
	checkForecasts(t, liveCluster, map[string]forecastRow{
		"the removal of a finalizer": {more: machines("UPDATE"), want: "AzureMachine:WebhookBlocked", says: "fault ValidatingWebhookConfiguration w"},
		"the delete":                 {more: machines("DELETE"), want: "AzureMachine:WebhookBlocked"},
		"only a create":              {more: machines("CREATE")},
		"with a server":              {more: machines("UPDATE") + served("x")},
		"failing open":               {more: strings.Replace(machines("UPDATE"), "rules", "failurePolicy: Ignore, rules", 1)},
		"for other objects":          {more: strings.Replace(machines("UPDATE"), "rules", "objectSelector: {matchLabels: {a: b}}, rules", 1)},
		"conversion":                 {more: conversion, want: "AzureMachine:WebhookBlocked", says: "conversion webhook"},
		"conversion with a server":   {more: conversion + served("x")},
		"what is only collected":     {more: settings + webhookFor("", "configmaps", "DELETE", "x")},
		"a namespace's content":      {target: "Namespace n", more: settings + webhookFor("", "configmaps", "DELETE", "x"), want: "ConfigMap:WebhookBlocked"},
		"which is never updated":     {target: "Namespace n", more: settings + webhookFor("", "configmaps", "UPDATE", "x")},
		"an API, for a namespace":    {target: "Namespace n", more: aggregated("x", "False"), want: "Namespace:APIUnavailable", says: "fault APIService v1.m.test"},
		"an API that is up":          {target: "Namespace n", more: aggregated("x", "True")},
		"an API, for a Cluster":      {more: aggregated("x", "False")},
		"a namespace that is gone":   {target: "ConfigMap vanished/a", more: "ConfigMap vanished/a {finalizers: [keep]}", want: "ConfigMap:Stranded"},
		"a Pod on a silent Node":     {target: "Namespace n", more: pod, want: "Pod:NodeUnreachable", says: "fault Node a"},
		"which has ended":            {target: "Namespace n", more: strings.Replace(pod, "Running", "Succeeded", 1)},
	})
	checkForecasts(t, hostedCluster("a", "", 0)+"Deployment hypershift/operator"+up+"Deployment clusters-a/cluster-api"+up, map[string]forecastRow{
		"an API, for a control plane's namespace": {target: "HostedCluster clusters/a", more: aggregated("x", "False"), want: "Namespace:APIUnavailable"},
	})
}

func TestForeseeWhatANamespaceTakes(t *testing.T) {
	inside := []string{"namespace: vault", "namespace: 'n'", "Secret vault/login", "Secret n/login"}
	const both = "AzureCluster:DependencyMissing AzureMachine:DependencyMissing"
	checkForecasts(t, liveCluster, map[string]forecastRow{
		"credentials elsewhere":   {target: "Namespace n"},
		"credentials in it":       {target: "Namespace n", change: inside, want: both, says: "Delete Cluster n/c first"},
		"which a finalizer keeps": {target: "Namespace n", change: []string{"namespace: vault", "namespace: 'n'", "Secret vault/login", "Secret n/login {finalizers: [keep]}"}},
		"only the Cluster goes":   {change: inside},
		"the controller": {
			target: "Namespace n", change: []string{"capz-system/capz", "n/capz"}, says: "fault Deployment n/capz-controller-manager",
			want: "AzureCluster:ControllerAbsent AzureClusterIdentity:ControllerAbsent AzureMachine:ControllerAbsent",
		},
		"a webhook's server": {target: "Namespace n", more: "ConfigMap n/a\n" + webhookFor("", "configmaps", "DELETE", "'n'") + served("n"), want: "ConfigMap:WebhookBlocked"},
		"an API's server":    {target: "Namespace n", more: aggregated("'n'", "True"), want: "Namespace:APIUnavailable"},
		"an identity that another namespace uses": {
			target: "Namespace n", more: "AzureCluster other/c {spec: {identityRef: {name: id, namespace: 'n'}}}", want: "AzureClusterIdentity:InUse",
		},
	})
	checkForecasts(t, hostedCluster("a", "", 0)+"Deployment hypershift/operator"+up+"Deployment clusters-a/cluster-api"+up, map[string]forecastRow{
		"a control plane's": {
			target: "Namespace clusters-a", says: "Delete HostedCluster clusters/a first",
			want: "Cluster:ControllerAbsent MachineDeployment:ControllerAbsent MachineSet:ControllerAbsent",
		},
		"a HostedCluster's own": {target: "Namespace clusters", more: "Namespace clusters"},
	})
}

func TestForeseeADrain(t *testing.T) {
	budget := v1alpha1.Evidence{Object: v1alpha1.Ref{Kind: "PodDisruptionBudget", Namespace: "db", Name: "one"}, Field: "status.disruptionsAllowed", Text: "none"}
	refused := workload.Drain{Refusals: []workload.EvictionRefusal{{Evidence: budget}}}
	const worker = "Machine n/m"
	for name, test := range map[string]struct {
		forecastRow
		drain     *workload.Drain
		unchecked string
	}{
		"a Machine":                   {forecastRow: forecastRow{target: worker, want: "Machine:DrainBlocked"}, drain: &refused},
		"nothing refuses":             {forecastRow: forecastRow{target: worker}, drain: &workload.Drain{}},
		"not asked":                   {forecastRow: forecastRow{target: worker}, unchecked: "Cluster n/c: not read"},
		"no answer":                   {forecastRow: forecastRow{target: worker}, drain: &workload.Drain{Unread: "forbidden"}, unchecked: "forbidden"},
		"the whole cluster":           {drain: &refused},
		"its namespace":               {forecastRow: forecastRow{target: "Namespace n"}, drain: &refused},
		"with a time-out":             {forecastRow: forecastRow{target: worker, change: []string{"LIMIT", "nodeDrainTimeout: 5m,"}}, drain: &refused},
		"excluded":                    {forecastRow: forecastRow{target: worker, change: []string{"HOOKS", "machine.cluster.x-k8s.io/exclude-node-draining: ''"}}, drain: &refused},
		"no control plane would stay": {forecastRow: forecastRow{target: "Machine n/cp"}},
		"Cluster API has lost the cluster": {
			forecastRow: forecastRow{target: worker, change: []string{"PROBE", "conditions: [{type: RemoteConnectionProbe, status: 'False'}]"}, want: "Machine:GuestUnreachable"},
			drain:       &workload.Drain{},
		},
		"a stuck drain, which the cluster's deletion ends": {forecastRow: forecastRow{more: "Machine n/old {age: 1h, cluster: c, " + deleting("DrainingNode") + "}"}},
	} {
		o := options
		if test.drain != nil {
			o.Drains = workload.Drains{graphtest.UID("Machine", "n", "m"): *test.drain}
		}
		d := diagnose.Explain(test.graph(t, liveCluster), o)
		unchecked := strings.Join(d.Unchecked, "; ")
		if got := summarize(d.WouldBlock); got != test.want || !strings.Contains(unchecked, test.unchecked) || test.unchecked == "" && unchecked != "" {
			t.Errorf("%s: got %q with %q unchecked, want %q with %q", name, got, unchecked, test.want, test.unchecked)
		}
	}
}

// BenchmarkForecast is the deciding half of check -A.
func BenchmarkForecast(b *testing.B) {
	objects := graphtest.Objects(b, "Deployment hypershift/operator"+up+webhookFor("cluster.x-k8s.io", "machines", "UPDATE", "x")+served("x")+event("Pod", "p", "Pulled", "", "1m"))
	failure := regexp.MustCompile(`status: .False., reason: DeletionFailed[^}]*}`)
	for i := range 500 {
		name := fmt.Sprint("c", i)
		healthy := failure.ReplaceAllString(hostedCluster(name, "", 10), "status: 'True'}")
		objects = append(objects, graphtest.Objects(b, healthy+"Deployment clusters-"+name+"/cluster-api"+up)...)
	}
	fleet, rules := graphtest.Live(objects), graphtest.Rules(b)
	for b.Loop() {
		s := snapshot.New(fleet.API(), fleet.Lists())
		for _, o := range objects {
			if o.Kind.Kind == "HostedCluster" && len(diagnose.Explain(waitgraph.Build(s, rules, o), options).WouldBlock) > 0 {
				b.Fatalf("%s would hang", o)
			}
		}
	}
}

func TestALoginThatGoesWithItsClustersOwner(t *testing.T) {
	const application = `
		ConfigMap n/app {APP}
		Secret n/cloud {owners: [ConfigMap/app]}
		Cluster n/c {owners: [ConfigMap/app], spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: OpenStackCluster, name: c}}}
		OpenStackCluster n/c {cluster: c, owners: [Cluster/c], spec: {identityRef: {name: cloud}}}
		Deployment capo-system/capo-controller-manager {status: {availableReplicas: 1}}` + capi
	const app, secret = "ConfigMap n/app", "n/cloud {owners: [ConfigMap/app]"
	checkForecasts(t, application, map[string]forecastRow{
		"both go at once":           {target: app, change: []string{"APP", ""}, want: "OpenStackCluster:DependencyMissing", says: "fault Secret n/cloud"},
		"the owner may keep order":  {target: app, change: []string{"APP", "finalizers: [example.test/f]"}, want: "OpenStackCluster:DependencyMissing?"},
		"the cluster goes alone":    {change: []string{"APP", ""}},
		"the Secret has no owner":   {target: app, change: []string{"APP", "", secret, "n/cloud {"}},
		"the cluster owns it too":   {target: app, change: []string{"APP", "", secret, "n/cloud {owners: [ConfigMap/app, Cluster/c]"}},
		"a finalizer keeps it back": {target: app, change: []string{"APP", "", secret, secret + ", finalizers: [example.test/f]"}},
	})
}

func TestACauseHidesNoOtherFault(t *testing.T) {
	noSecret := []string{"Secret vault/login", "Secret vault/other"}
	paused := []string{"AzureCluster n/c {", "AzureCluster n/c {annotations: {cluster.x-k8s.io/paused: ''}, "}
	checkForecasts(t, liveCluster, map[string]forecastRow{
		"a pause alone": {change: paused, want: "AzureCluster:Paused"},
		"a missing Secret behind it": {change: slices.Concat(paused, noSecret),
			want: "AzureCluster:DependencyMissing AzureCluster:Paused AzureMachine:DependencyMissing"},
	})
}
