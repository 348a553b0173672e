package diagnose_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/diagnose"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

var options = diagnose.Options{Now: graphtest.Now, StuckAfter: 10 * time.Minute}

const (
	up   = " {status: {availableReplicas: 1}}\n"
	down = " {status: {conditions: [{type: Available, status: 'False', lastTransitionTime: '@30m'}]}}\n"
	capi = "\nDeployment capi-system/capi-controller-manager" + up
	capz = "\nDeployment capz-system/capz-controller-manager" + up

	azureCluster = `
		Cluster n/c {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AzureCluster, name: c}}}
		Machine n/m {cluster: c}
		AzureCluster n/c {cluster: c, spec: {identityRef: {name: id}}}
		AzureClusterIdentity n/id {finalizers: [], spec: {type: ServicePrincipal, clientSecret: {name: login, namespace: 'n'}}}
	`
	login        = "Secret n/login\n"
	azureMachine = "AzureMachine n/m {age: 1h, cluster: c, owners: [Machine/m]"
	box          = "Box.acme.test n/box {age: 1h, finalizers: [acme.test/box]}\n"
	hook         = `ValidatingWebhookConfiguration.admissionregistration.k8s.io w {webhooks: [{name: w.test, clientConfig: {service: {namespace: x, name: hook}}, ` +
		`rules: [{apiGroups: [acme.test], resources: [boxes, boxs], operations: [UPDATE]}]`
)

func failing(message, age string) string {
	return azureMachine + ", status: {conditions: [{type: VMRunning, status: 'False', reason: DeletionFailed, lastTransitionTime: '@" + age + "', message: '" + message + "'}]}}"
}

func machine(rest string) string { return "Machine n/m {age: 1h, cluster: c, " + rest + "}" + capi }

func deleting(reason string) string {
	return "status: {conditions: [{type: Deleting, status: 'True', reason: " + reason + ", lastTransitionTime: '@1h'}]}"
}

func event(kind, name, reason, message, age string) string {
	return "\nEvent n/e {type: Warning, involvedObject: {kind: " + kind + ", name: " + name + "}, reason: " + reason + ", message: '" + message + "', lastTimestamp: '@" + age + "'}\n"
}

func summarize(blockers []v1alpha1.Blocker) string {
	var all []string
	for _, b := range blockers {
		all = append(all, b.Object.Kind+":"+string(b.Cause))
	}
	return strings.Join(all, " ")
}

// The first object is the target. A name that starts with "dump:" is read as a dump.
func TestCauses(t *testing.T) {
	for name, test := range map[string][2]string{
		"a lock":                    {failing("RESPONSE 409 ERROR CODE: ScopeLocked", "1m") + azureCluster + login + capz, "AzureMachine:CloudDependency"},
		"throttling":                {failing("RESPONSE 429: Too Many Requests", "1m") + azureCluster + login + capz, "AzureMachine:ProviderDeletionFailed"},
		"a login that times out":    {failing("authentication failed: dial tcp: i/o timeout", "1m") + azureCluster + login + capz, "AzureMachine:ProviderDeletionFailed"},
		"a failure, then an outage": {failing("403", "50m") + azureCluster + login + "Deployment capz-system/capz-controller-manager" + down, "AzureMachine:ControllerAbsent"},
		"a failure since the outage": {failing("refused", "1m") + azureCluster + login + "Deployment capz-system/capz-controller-manager" + down,
			"AzureMachine:ProviderDeletionFailed"},
		"the identity's Secret is gone": {azureMachine + "}" + azureCluster + "Secret other/login" + capz, "AzureMachine:DependencyMissing"},
		"the Secret is there":           {azureMachine + "}" + azureCluster + login + capz, "AzureMachine:Unknown"},
		"dump: Secrets not captured":    {azureMachine + "}" + azureCluster + "Secret other/login" + capz, "AzureMachine:Unknown"},
		"the Cluster is gone":           {azureMachine + "}\nMachine n/m\nCluster n/other" + capz, "AzureMachine:DependencyMissing"},
		"the owner is gone":             {azureMachine + "}\nMachine n/other\nCluster n/c" + capz, "AzureMachine:DependencyMissing"},
		"dump: an event says so":        {azureMachine + "}" + event("AzureMachine", "m", "AzureCluster unavailable", "", "5m"), "AzureMachine:DependencyMissing"},
		"an event from before":          {azureMachine + "}" + azureCluster + login + capz + event("AzureMachine", "m", "Error deleting AzureMachine", "x", "2h"), "AzureMachine:Unknown"},
		"the provider is nowhere":       {azureMachine + "}" + azureCluster + login + capi, "AzureMachine:ControllerAbsent"},
		"the provider has another name": {azureMachine + "}" + azureCluster + login +
			"Deployment x/y {labels: {cluster.x-k8s.io/provider: infrastructure-azure}, status: {availableReplicas: 1}}", "AzureMachine:Unknown"},
		"dump: only core was captured": {azureMachine + "}" + capi, "AzureMachine:Unknown"},
		"dump: all Deployments were":   {azureMachine + "}" + capi + "Deployment shop/web" + up, "AzureMachine:ControllerAbsent"},
		"a ready provider with a stale Lease": {azureMachine + "}" + azureCluster + login + capz +
			"Lease capz-system/controller-leader-election-capz {spec: {renewTime: '@20m', leaseDurationSeconds: 15}}", "AzureMachine:ControllerAbsent"},
		"dump: a Lease as old as the dump": {azureMachine + "}" + capz +
			"Lease capz-system/controller-leader-election-capz {spec: {renewTime: '@20m', leaseDurationSeconds: 15}}", "AzureMachine:Unknown"},
		"another shard's object": {azureMachine + "}" + azureCluster + login +
			"Deployment capz-system/capz-controller-manager {spec: {template: {spec: {containers: [{args: [--watch-filter=a]}]}}}, status: {availableReplicas: 1}}", "AzureMachine:ControllerAbsent"},
		"Service Operator below a managed cluster": {"AzureManagedControlPlane n/c {age: 1h}\nManagedCluster.containerservice.azure.com n/c {age: 1h, owners: [AzureManagedControlPlane/c], " +
			"finalizers: [serviceoperator.azure.com/finalizer], status: {conditions: [{type: Ready, status: 'False', severity: Error, reason: ScopeLocked, lastTransitionTime: '@1m'}]}}",
			"ManagedCluster:CloudDependency"},
		"an identity whose user was forced": {"AzureClusterIdentity n/id {age: 1h}\nAzureCluster n/other" + capz, "AzureClusterIdentity:DependencyMissing"},
		"an identity in use":                {"AzureClusterIdentity n/id {age: 1h}\nAzureCluster n/c {spec: {identityRef: {name: id}}}" + capz, "AzureClusterIdentity:InUse"},
		"externally managed":                {"AzureCluster n/c {age: 1h, annotations: {cluster.x-k8s.io/managed-by: x}}" + capz, "AzureCluster:ControllerAbsent"},

		"a pre-drain hook":            {machine("annotations: {pre-drain.delete.hook.machine.cluster.x-k8s.io/a: b}") + "Cluster n/c", "Machine:LifecycleHook"},
		"which a dying cluster skips": {machine("annotations: {pre-drain.delete.hook.machine.cluster.x-k8s.io/a: b}") + "Cluster n/c {age: 1h}", "Machine:Unknown"},
		"a drain before a later hook": {machine("annotations: {pre-terminate.delete.hook.machine.cluster.x-k8s.io/a: b}, "+deleting("DrainingNode")) + "Cluster n/c", "Machine:DrainBlocked"},
		"a drain within its limit":    {machine("spec: {deletion: {nodeDrainTimeoutSeconds: 7200}}, "+deleting("DrainingNode")) + "Cluster n/c", ""},
		"a drain past its limit":      {machine("spec: {nodeDrainTimeout: 20m}, "+deleting("DrainingNode")) + "Cluster n/c", "Machine:DrainBlocked"},
		"volumes":                     {machine(deleting("WaitingForVolumeDetach")) + "Cluster n/c", "Machine:VolumeAttached"},
		"volumes, with the guest down": {machine(deleting("WaitingForVolumeDetach")) + "Cluster n/c {status: {conditions: [{type: RemoteConnectionProbe, status: 'False'}]}}",
			"Machine:GuestUnreachable"},
		"a forced MachineSet": {machine("owners: [MachineSet/gone]") + "Cluster n/c", "Machine:DependencyMissing"},
		"the provider's CRD is gone": {machine("spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AcmeMachine, name: m}}") +
			"Cluster n/c\nCustomResourceDefinition other", "Machine:DependencyMissing"},
		"a missing ClusterClass": {"Cluster n/c {age: 1h, spec: {topology: {classRef: {name: gone}}}}" + capi, "Cluster:DependencyMissing"},
		"BeforeClusterDelete":    {"Cluster n/c {age: 1h, spec: {topology: {class: k}}, " + deleting("WaitingForBeforeDeleteHook") + "}\nClusterClass n/k" + capi, "Cluster:LifecycleHook"},
		"a labelled stray":       {"Cluster n/c {age: 1h}\nMachine n/m {cluster: c}" + capi, "Cluster:DependencyMissing"},
		"Metal3 wiping a host": {"Metal3Machine n/m {age: 1h, status: {conditions: [{type: KubernetesNodeReady, status: 'False', reason: DeletionFailed, message: failed to delete, lastTransitionTime: '@1m'}]}}\n" +
			"Deployment capm3-system/capm3-controller-manager" + up, "Metal3Machine:Unknown"},
		"an OpenStack server": {"OpenStackMachine n/m {age: 1h}\nOpenStackServer n/m {age: 1h, status: {conditions: [{type: InstanceReady, status: 'False', reason: InstanceDeleteFailed, lastTransitionTime: '@1m'}]}}",
			"OpenStackServer:ProviderDeletionFailed"},

		"a paused NodePool": {"NodePool a/p {age: 1h, spec: {clusterName: c}}\n" +
			"MachineDeployment a-c/p {age: 1h, annotations: {hypershift.openshift.io/nodePool: a/p, cluster.x-k8s.io/paused: ''}}", "MachineDeployment:Paused"},
		"the operator is down": {"HostedCluster a/c {age: 1h}\nDeployment hypershift/operator {spec: {replicas: 0}}", "HostedCluster:ControllerAbsent"},
		"a grace period": {"HostedCluster a/c {age: 1h, annotations: {hypershift.openshift.io/destroy-grace-period: 2h}, " +
			"status: {conditions: [{type: HostedClusterDestroyed, status: 'True', lastTransitionTime: '@50m'}]}}", ""},
		"one that does not parse": {"HostedCluster a/c {age: 1h, annotations: {hypershift.openshift.io/destroy-grace-period: soon}}\nDeployment hypershift/operator" + up, "HostedCluster:LifecycleHook"},
		"no link service left": {"HostedControlPlane a-c/c {age: 1h, finalizers: [hypershift.openshift.io/azure-pls-endpoint-cleanup]}\nDeployment a-c/control-plane-operator" + up,
			"HostedControlPlane:DependencyMissing"},
		"a stranger's finalizer makes no cycle": {`Cluster a-c/id {age: 1h, spec: {controlPlaneRef: {apiGroup: hypershift.openshift.io, kind: HostedControlPlane, name: c}}}
			HostedControlPlane a-c/c {age: 1h, finalizers: [example.test/a]}
			Deployment a-c/cluster-api {age: 1h, owners: [HostedControlPlane/c], finalizers: [hypershift.openshift.io/component-finalizer]}`, "HostedControlPlane:Unknown"},

		"an unlisted operator that is down": {box + "Deployment acme-system/controller-manager" + down, "Box:ControllerAbsent"},
		"one that runs":                     {box + "Deployment acme-system/controller-manager" + up, "Box:Unknown"},
		"only its application is down":      {box + "Deployment shop/acme-web" + down, "Box:Unknown"},
		"one of which there is no trace":    {box + "Deployment shop/web" + up, "Box:ControllerAbsent"},
		"a stranger's finalizer":            {"ConfigMap n/c {age: 1h, finalizers: [acme.test/box]}\nDeployment shop/web" + up, "ConfigMap:Unknown"},
		"a dead webhook":                    {box + hook + "}]}", "Box:WebhookBlocked"},
		"one that fails open":               {box + hook + ", failurePolicy: Ignore}]}", "Box:Unknown"},
		"one for other objects":             {box + hook + ", objectSelector: {matchLabels: {a: b}}}]}", "Box:Unknown"},
		"one with a server": {box + hook + "}]}\nService x/hook\nEndpointSlice.discovery.k8s.io x/hook {labels: {kubernetes.io/service-name: hook}, endpoints: [{conditions: {ready: true}}]}",
			"Box:Unknown"},
		"a cycle": {"ConfigMap n/a {age: 1h, finalizers: [foregroundDeletion], owners: [Secret/b]}\nSecret n/b {age: 1h, finalizers: [foregroundDeletion], owners: [ConfigMap/a]}",
			"Secret:Deadlock"},
		"an object whose namespace is gone": {"ConfigMap vanished/a {age: 1h, finalizers: [a/b]}\nNamespace other", "ConfigMap:Stranded"},
		"an emptied namespace":              {"Namespace n {age: 1h, finalizers: [example.test/a], spec: {}}", "Namespace:Unknown"},
		"a dead API and stuck content": {"Namespace n {age: 1h, status: {conditions: [{type: NamespaceDeletionDiscoveryFailure, status: 'True'}]}}\n" + box,
			"Namespace:APIUnavailable Box:Unknown"},
		"a Pod within its grace period": {"Pod n/p {age: 1h, grace: 2h, spec: {nodeName: gone}}", ""},
		"a Pod whose Node is gone":      {"Pod n/p {age: 1h, grace: 30s, spec: {nodeName: gone}}\nNode other", "Pod:NodeUnreachable"},
		"a load balancer": {"Service n/s {age: 1h, finalizers: [service.kubernetes.io/load-balancer-cleanup]}" + event("Service", "s", "SyncLoadBalancerFailed", "AccessDenied", "1m"),
			"Service:CredentialsInvalid"},
		"an uninstalled CSI driver": {"PersistentVolume v {age: 1h, finalizers: [external-provisioner.volume.kubernetes.io/finalizer], spec: {csi: {driver: acme.test}}}\nCSIDriver.storage.k8s.io other",
			"PersistentVolume:ControllerAbsent"},
		"a work for a lost cluster": {"ManagedCluster spoke {age: 1h, status: {conditions: [{type: ManagedClusterConditionAvailable, status: Unknown}]}}\nManifestWork spoke/w {age: 1h}",
			"ManifestWork:GuestUnreachable"},
	} {
		t.Run(name, func(t *testing.T) {
			objects := graphtest.Objects(t, test[0])
			s := graphtest.Live(objects)
			if strings.HasPrefix(name, "dump:") {
				s = graphtest.Dump(objects)
			}
			d := explain(t, s, objects[0])
			if got := summarize(d.Blockers); got != test[1] {
				t.Errorf("got %q, want %q\n%+v", got, test[1], d.Blockers)
			}
		})
	}
}

func explain(t testing.TB, s *snapshot.Snapshot, target *snapshot.Object) v1alpha1.Deletion {
	return diagnose.Explain(waitgraph.Build(s, graphtest.Rules(t), target), options)
}

func TestWhatIsForbiddenIsNotMissing(t *testing.T) {
	objects := graphtest.Objects(t, azureMachine+"}"+azureCluster+"Secret other/login"+capi)
	s := graphtest.Live(objects, "Secret", "Deployment")
	if got := summarize(explain(t, s, objects[0]).Blockers); got != "AzureMachine:Unknown" {
		t.Errorf("got %s", got)
	}
	if gaps := strings.Join(s.Gaps(), "\n"); !strings.Contains(gaps, "Secret") || !strings.Contains(gaps, "Deployment") {
		t.Errorf("gaps are %q", gaps)
	}
}

func TestWouldBlock(t *testing.T) {
	objects := graphtest.Objects(t, `Cluster n/c {spec: {paused: true}}
		Machine n/hooked {cluster: c, annotations: {pre-terminate.delete.hook.machine.cluster.x-k8s.io/backup: a}}
		Machine n/routine {cluster: c, annotations: {pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''}}
		Machine n/skipped {cluster: c, annotations: {pre-drain.delete.hook.machine.cluster.x-k8s.io/a: b}}
		Secret n/plain {owners: [Cluster/c]}`+capi)
	d := explain(t, graphtest.Live(objects), objects[0])
	if got := summarize(d.WouldBlock); d.State != v1alpha1.StateNotDeleting || got != "Cluster:Paused Machine:LifecycleHook" || len(d.Tree) != 4 {
		t.Errorf("state %s, would block %q, tree %v", d.State, got, d.Tree)
	}
}

func TestAbove(t *testing.T) {
	objects := graphtest.Objects(t, `HostedCluster a/c
		ManagedCluster c {age: 1h}
		ManagedCluster other {age: 1h}
		ManagedClusterAddOn c/policy {age: 1h, status: {conditions: [{type: HookManifestCompleted, status: 'False'}]}}`)
	if got := summarize(explain(t, graphtest.Live(objects), objects[0]).Above); got != "ManagedCluster:LifecycleHook" {
		t.Errorf("got %q", got)
	}
}

func TestSilentlySkippedGuestCleanup(t *testing.T) {
	const asked = "HostedCluster a/c {annotations: {hypershift.openshift.io/cleanup-cloud-resources: 'true'}}\n"
	for want, objects := range map[string]string{
		"unless the annotation": "HostedCluster a/c",
		"without a word":        asked + "HostedControlPlane a-c/c {status: {conditions: [{type: ValidAWSIdentityProvider, status: Unknown}]}}",
		"gave up":               asked + "HostedControlPlane a-c/c {status: {conditions: [{type: CloudResourcesDestroyed, status: 'False', reason: CloudResourcesDeletionTimedOut}]}}",
		"":                      asked + "HostedControlPlane a-c/c",
	} {
		parsed := graphtest.Objects(t, objects)
		got := strings.Join(explain(t, graphtest.Live(parsed), parsed[0]).Notes, " ")
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("notes are %q, want %q", got, want)
		}
	}
}

func TestALoginInAURLIsNotQuoted(t *testing.T) {
	objects := graphtest.Objects(t, failing("proxyconnect https://ci:hunter2@proxy.test:3128 refused", "1m")+capz+azureCluster)
	got := fmt.Sprint(explain(t, graphtest.Live(objects), objects[0]).Blockers)
	if strings.Contains(got, "hunter2") || !strings.Contains(got, "https://proxy.test:3128 refused") {
		t.Errorf("got %s", got)
	}
}
