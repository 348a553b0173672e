package diagnose_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/teardown/teardown/api/v1alpha1"
	"github.com/teardown/teardown/internal/snapshot"
	"github.com/teardown/teardown/internal/waitgraph/graphtest"
)

// repairRow varies some objects, and wants the first blocker's repair, or else words in a remedy that needs a person.
type repairRow struct {
	change       []string
	repair, says string
}

func checkRepairs(t *testing.T, text string, rows map[string]repairRow) {
	t.Helper()
	for name, row := range rows {
		t.Run(name, func(t *testing.T) { checkRepair(t, graphtest.Vary(t, text, row.change...), row) })
	}
}

func checkRepair(t *testing.T, objects []*snapshot.Object, row repairRow) {
	t.Helper()
	d := explain(t, graphtest.Live(slices.Clone(objects)), objects[0])
	blockers := slices.Concat(d.Blockers, d.Awaiting, d.WouldBlock)
	if len(blockers) == 0 {
		t.Fatal("there is no blocker")
	}
	remedy, got := blockers[0].Remedy, ""
	if r := remedy.Repair; r != nil {
		got = strings.TrimSpace(strings.Join([]string{string(r.Action), r.Object.Kind + "/" + r.Object.Name, r.Key, r.Value}, " "))
	}
	if got != row.repair || !strings.Contains(remedy.Summary, row.says) || row.says != "" && remedy.Effect == v1alpha1.EffectChanges {
		t.Errorf("the remedy is %+v with the repair %q, want %q and the words %q", remedy, got, row.repair, row.says)
	}
}

const (
	pausedPlain = `
	Cluster n/c {age: 1h, labels: {}, annotations: {}, spec: {paused: true, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AzureCluster, name: c}}}
	AzureCluster n/c {cluster: c, owners: [Cluster/c]}
	MachineSet n/set {cluster: c, owners: [Cluster/c], status: {replicas: 1}}
	Machine n/m {cluster: c, owners: [MachineSet/set], spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AzureMachine, name: m}}}
	AzureMachine n/m {cluster: c, owners: [Machine/m]}`
	moveMark  = "annotations: {clusterctl.cluster.x-k8s.io/delete-for-move: ''}"
	pauseMark = "annotations: {cluster.x-k8s.io/paused: ''}"
	restored  = "labels: {velero.io/restore-name: r}"
)

func TestAManagedResourceIsUnpausedOnlyIfItsResourceStays(t *testing.T) {
	const bucket = "Bucket.s3.aws.upbound.io b {age: 1h, finalizers: [finalizer.managedresource.crossplane.io], " +
		"annotations: {crossplane.io/paused: 'true'}, spec: {deletionPolicy: Orphan}}"
	checkRepairs(t, bucket, map[string]repairRow{
		"orphaned": {repair: "Unpause Bucket/b crossplane.io/paused"},
		"deleted":  {change: []string{"Orphan", "Delete"}, says: "another control plane"},
		"in use":   {change: []string{"Orphan", "Delete", "finalizers: [", "finalizers: [in-use.crossplane.io, "}, says: "another control plane"},
	})
}

func TestOnlyAPlainPauseIsRepaired(t *testing.T) {
	const unpause = "Unpause Cluster/c"
	checkRepairs(t, pausedPlain, map[string]repairRow{
		"paused, then deleted": {repair: unpause},
		"by the annotation":    {change: []string{"paused: true", "paused: false", "annotations: {}", pauseMark}, repair: unpause + " cluster.x-k8s.io/paused"},
		"midway":               {change: []string{"AzureCluster n/c {", "AzureCluster n/c {age: 50m, ", "paused: true,", "paused: true, controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: c},"}, repair: unpause},
		"not ready for a move": {change: []string{"AzureMachine n/m {", "AzureMachine n/m {annotations: {clusterctl.cluster.x-k8s.io/block-move: 'true'}, "}, repair: unpause},
		"live":                 {change: []string{"age: 1h, ", ""}},
		"moved":                {change: []string{"annotations: {}", moveMark}},
		"a part was moved":     {change: []string{"AzureMachine n/m {", "AzureMachine n/m {" + moveMark + ", "}, says: "AzureMachine n/m bears the mark"},
		"a machine is half":    {change: []string{"AzureMachine n/m {cluster: c, owners: [Machine/m]}", "AzureMachine n/other"}, says: "has lost its AzureMachine"},
		"a pool is empty":      {change: []string{"owners: [MachineSet/set]", "owners: [Cluster/c]"}, says: "has lost its Machines"},
		"no infrastructure":    {change: []string{"AzureCluster n/c {cluster: c, owners: [Cluster/c]}", "AzureCluster n/other"}, says: "has lost its AzureCluster"},
		"restored from backup": {change: []string{"labels: {}", restored}, says: "restored from a backup"},
		"paused by HyperShift": {change: []string{"annotations: {}", "annotations: {hypershift.openshift.io/cluster: c/h}"}, says: "pausedUntil"},
	})
	for manager, row := range map[string]repairRow{"kubectl-patch": {repair: unpause}, "clusterctl": {says: "clusterctl paused"}} {
		objects := graphtest.Objects(t, pausedPlain)
		objects[0].PausedBy = manager
		checkRepair(t, objects, row)
	}
}

func TestAPartIsUnpausedOnlyByItself(t *testing.T) {
	const own = "Unpause Machine/m cluster.x-k8s.io/paused"
	checkRepairs(t, "Machine n/m {age: 1h, cluster: c, "+pauseMark+"}\nCluster n/c {spec: {paused: false}}\nNodePool c/p {spec: {pausedUntil: 'true'}}", map[string]repairRow{
		"its own pause":         {repair: own},
		"a live Cluster's":      {change: []string{pauseMark, "annotations: {}", "paused: false", "paused: true"}, says: "is live"},
		"a deleting Cluster's":  {change: []string{pauseMark, "annotations: {}", "{spec: {paused: false", "{age: 1h, spec: {paused: true"}, says: "does not belong to Machine"},
		"OpenShift's mirror":    {change: []string{"Machine n/", "Machine openshift-cluster-api/"}, says: "machine API"},
		"a live NodePool's":     {change: []string{"annotations: {", "annotations: {hypershift.openshift.io/nodePool: c/p, "}, says: "would pause it again"},
		"a deleting NodePool's": {change: []string{"annotations: {", "annotations: {hypershift.openshift.io/nodePool: c/p, ", "c/p {", "c/p {age: 1h, "}, repair: own},
	})
	checkRepairs(t, "Machine.machine.openshift.io n/m {age: 1h, finalizers: [machine.machine.openshift.io], status: {authoritativeAPI: ClusterAPI}}",
		map[string]repairRow{"handed over": {says: "migration"}})
	checkRepairs(t, "Bucket.s3.example.io n/b {age: 1h, labels: {}, finalizers: [finalizer.example.io], annotations: {example.io/paused: 'true'}}", map[string]repairRow{
		"an operator's own": {repair: "Unpause Bucket/b example.io/paused"},
		"on a restored one": {change: []string{"labels: {}", restored}, says: "restored"},
	})
}

func TestAPartOfWhatWasRestoredIsNotRepaired(t *testing.T) {
	checkRepairs(t, "Stack.example.io n/s {age: 1h, labels: {}, finalizers: [foregroundDeletion]}\n"+
		"Bucket.example.io n/b {age: 1h, owners: [Stack/s], finalizers: [finalizer.example.io], annotations: {example.io/paused: 'true'}}", map[string]repairRow{
		"an ordinary owner": {repair: "Unpause Bucket/b example.io/paused"},
		"a restored owner":  {change: []string{"labels: {}", restored}, says: "Stack n/s was restored"},
	})
}

func TestAWebhooksServerIsStartedOnlyIfItIsTheOnlyOne(t *testing.T) {
	const (
		server = "Deployment x/guard {finalizers: [], spec: {replicas: 0, template: {metadata: {labels: {app: guard}}}}}"
		other  = "Deployment x/next {finalizers: [], spec: {replicas: 2, template: {metadata: {labels: {app: other}}}}}"
	)
	checkRepairs(t, `
	ConfigMap n/c {age: 1h, finalizers: [example.io/x]}
	ValidatingWebhookConfiguration.admissionregistration.k8s.io v {webhooks: [{name: w.test, clientConfig: {service: {namespace: x, name: hook}}, rules: [{apiGroups: [""], operations: [UPDATE], resources: [configmaps]}]}]}
	Service x/hook {finalizers: [], spec: {selector: {app: guard}}}
	EndpointSlice.discovery.k8s.io x/hook {labels: {kubernetes.io/service-name: hook}, endpoints: []}
	`+server+"\n"+other, map[string]repairRow{
		"the only one":               {repair: "Start Deployment/guard"},
		"retired for one that fails": {change: []string{"app: other", "app: guard"}},
		"one of two that stopped":    {change: []string{"app: other", "app: guard", "replicas: 2", "replicas: 0"}},
	})
}

func TestAPauseThatARuleNamesIsRepaired(t *testing.T) {
	checkRepairs(t, "ClusterDeployment.hive.openshift.io n/c {age: 1h, finalizers: [hive.openshift.io/deprovision], annotations: {hive.openshift.io/reconcile-pause: 'true'}}\n"+
		"Deployment hive/hive-controllers {status: {availableReplicas: 1}}", map[string]repairRow{
		"paused":            {repair: "Unpause ClusterDeployment/c hive.openshift.io/reconcile-pause"},
		"paused and moving": {change: []string{"annotations: {", "annotations: {hive.openshift.io/relocate: east/outgoing, "}, says: "Let the move end"},
	})
}

func TestOnlyAKnownControllerIsStarted(t *testing.T) {
	checkRepairs(t, `
	AzureMachine c-h/m {age: 1h, cluster: i}
	HostedCluster c/h {age: 1h, spec: {infraID: i}}
	Namespace c-h {labels: {hypershift.openshift.io/hosted-control-plane: "true"}}
	Cluster c-h/i {age: 1h, annotations: {hypershift.openshift.io/cluster: c/h}}
	Deployment c-h/capi-provider {spec: {replicas: 0}}
	Deployment c-h/kube-apiserver {spec: {replicas: 2}}`, map[string]repairRow{
		"scaled to zero":          {repair: "Start Deployment/capi-provider"},
		"crashing":                {change: []string{"replicas: 0", "replicas: 1"}},
		"being deleted":           {change: []string{"capi-provider {", "capi-provider {age: 1h, "}, says: "starts no Pod"},
		"a terminating namespace": {change: []string{"Namespace c-h {", "Namespace c-h {age: 1h, "}},
		"a live control plane":    {change: []string{"c/h {age: 1h, ", "c/h {"}, says: "HyperShift sets the size"},
		"a paused HostedCluster":  {change: []string{"infraID: i", "infraID: i, pausedUntil: 'true'"}, says: "is paused"},
		"all of it scaled down":   {change: []string{"replicas: 2", "replicas: 0"}, says: "after a migration"},
		"a restored cluster":      {change: []string{"c/h {", "c/h {" + restored + ", "}, says: "restored"},
	})
	checkRepairs(t, "Widget.acme.io n/w {age: 1h, finalizers: [acme.io/cleanup]}\nDeployment tools/acme-operator {spec: {replicas: 0}}",
		map[string]repairRow{"known by its name alone": {says: "Make sure"}})
	checkRepairs(t, "AcmeCluster.infrastructure.cluster.x-k8s.io n/c {age: 1h, finalizers: [acmecluster.infrastructure.cluster.x-k8s.io]}\n"+
		"Deployment tools/x {labels: {cluster.x-k8s.io/provider: infrastructure-acme}, spec: {replicas: 0}}",
		map[string]repairRow{"known by its provider label": {repair: "Start Deployment/x"}})
}

func TestAGracePeriodKeepsItsEvidentIntent(t *testing.T) {
	rows := map[string]repairRow{}
	for value, meant := range map[string]string{
		"600": "10m", "10 min": "10m", "10 Minutes": "10m", "1d": "24h", "1.5 hours": "1h30m", "1h 30m": "1h30m", "1d12h": "36h", "PT90S": "1m30s", "10m ": "10m",
		"banana": "", "10 months": "", "-5": "", "5-10m": "", "10m or so": "", "999999w": "", " ": "", "NaN": "",
	} {
		rows[value] = repairRow{change: []string{"VALUE", value}, repair: strings.TrimSpace("CorrectGracePeriod HostedCluster/h hypershift.openshift.io/destroy-grace-period " + meant)}
	}
	for _, value := range []string{"forever", "Never", "infinite", "do-not-delete", "-1"} {
		rows[value] = repairRow{change: []string{"VALUE", value}, says: "keep the cluster"}
	}
	rows["paused"] = repairRow{change: []string{"VALUE", "600", "spec: {}", "spec: {pausedUntil: 'true'}"}, says: "is paused"}
	checkRepairs(t, "HostedCluster c/h {age: 1h, spec: {}, annotations: {hypershift.openshift.io/destroy-grace-period: 'VALUE'}}", rows)
}
